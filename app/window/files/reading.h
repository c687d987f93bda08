#pragma once

#include "app/window/files/scene_files.h"

namespace carom {

struct ReadFile {
    Origin origin;
    Result<Scene, FileError> scene;
    bool wasRelinked = false; // so that it is no longer as the file has it
};

/// Reads a scene or a level as a long task. If a scene's level is gone, and the window is up, it
/// asks where that is now. None if it was cancelled.
std::optional<ReadFile> readForWindow(QWidget& window, const QString& path,
                                      const QStringList& solid = {}, const QString& level = {});

} // namespace carom
