#pragma once

#include "core/io/file_error.h"
#include "core/level/level.h"

#include <functional>
#include <memory>

namespace carom {

struct LevelOptions {
    QStringList solid; // `--solid`; none for the automatic choice
    QString level;     // `--level`; empty for the first
    bool withArt = false;
    /// Makes a level with nothing solid a result and no error, so that its layers can be offered.
    bool mayBeEmpty = false;
    /// Called now and then with the part done, 0 to 1. Returning false cancels.
    std::function<bool(double)> progress;
};

/// By its extension.
bool isLevelFile(const QString& path);
/// Such as "tmx".
QStringList levelExtensions();

/// What the file says, before any merging.
Result<LevelSource, FileError> readLevelSource(const QString& path, const LevelOptions& options);

/// Safe on any thread.
Result<std::shared_ptr<const Level>, FileError> loadLevel(const QString& path,
                                                          const LevelOptions& options);

} // namespace carom
