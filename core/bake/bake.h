#pragma once

#include "core/checks/engines.h"
#include "core/io/file_error.h"
#include "core/level/level.h"
#include "core/model/scene.h"

namespace carom {

struct BakeOptions {
    /// The scene's own file, if it has one. It is never written, nor are its levels' files.
    QString scenePath;
    const Engine* engine = nullptr;
    std::optional<double> pixelsPerMetre;
    /// Writes each outline as a thin loop, with nothing solid inside.
    bool chains = false;
    LevelProgress progress;
};

struct BakeSummary {
    std::size_t shapes = 0;
    std::size_t segments = 0;
    QStringList notes; // what was changed or left out, for people
};

/// Such as "tmx".
QStringList bakeExtensions();

/// Writes the scene's walls, merged and with no seams, in the format that the extension names.
/// Replaces the file whole, or not at all; cancelling is an error. Safe on any thread.
Result<BakeSummary, FileError> bakeScene(const Scene& scene, const QString& path,
                                         const BakeOptions& options);

} // namespace carom
