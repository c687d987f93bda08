#pragma once

#include "core/io/file_error.h"
#include "core/io/level/level_file.h"
#include "core/model/linked_level.h"
#include "core/model/scene.h"

#include <QIODevice>

namespace carom {

inline constexpr int sceneFormatVersion = 1;
inline constexpr qint64 largestSceneFile = qint64(2) << 30; // bytes

/// Takes the absolute path that a scene gives for a level, and returns the one to read.
using FindLevel = std::function<QString(const QString&)>;

/// A scene file, or a level file as a scene of one `level` object. The options' `solid` and
/// `level` are for the latter; the rest apply to every level that is read.
Result<Scene, FileError> loadScene(const QString& path, const LevelOptions& options = {},
                                   const FindLevel& find = {});
/// `name` is what messages call the source, and levels are found from its folder.
Result<Scene, FileError> readScene(QIODevice& device, const QString& name,
                                   const LevelOptions& options = {}, const FindLevel& find = {});
/// The link's own `solid` and `level` replace those of the options.
Result<LevelRef, FileError> readLinkedLevel(const LevelLink& link, LevelOptions options);

/// What the paths in a scene file are relative to. Links are followed, as `..` follows them.
QString folderOf(const QString& scenePath);

/// Whether one of the scene's levels is read from that file.
bool isLevelSource(const Scene& scene, const QString& path);

/// The paths of levels are relative to `folder`, or absolute if it is empty. Returns false if
/// `progress` stopped it.
bool writeScene(const Scene& scene, QIODevice& device, const QString& folder = {},
                const LevelProgress& progress = {});
/// Replaces the file whole, or not at all.
[[nodiscard]] std::optional<FileError> saveScene(const Scene& scene, const QString& path,
                                                 const LevelProgress& progress = {});

} // namespace carom
