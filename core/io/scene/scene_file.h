#pragma once

#include "core/io/file_error.h"
#include "core/model/scene.h"

#include <QIODevice>

namespace carom {

inline constexpr int sceneFormatVersion = 1;
inline constexpr qint64 largestSceneFile = qint64(2) << 30; // bytes

/// `name` is what messages call the source.
Result<Scene, FileError> readScene(QIODevice& device, const QString& name);
Result<Scene, FileError> loadScene(const QString& path);

void writeScene(const Scene& scene, QIODevice& device);
/// Replaces the file whole, or not at all.
[[nodiscard]] std::optional<FileError> saveScene(const Scene& scene, const QString& path);

} // namespace carom
