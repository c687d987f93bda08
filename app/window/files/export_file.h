#pragma once

#include "core/geometry/result.h"
#include "core/io/file_error.h"
#include "ui/document/long_task.h"

#include <QList>

namespace carom {

class MainWindow;

struct FileType {
    QString name;
    QString extension;
};

/// Returns what to tell the person. It owns all that it uses, and writes nothing once cancelled.
using FileWriter =
    std::function<Result<QString, FileError>(const QString& path, const ProgressReport&)>;

/// Asks where to write something made from the scene, and reports how that went. The name that is
/// suggested is the scene's, and then `suffix`.
bool exportFile(MainWindow& window, const QString& title, const QList<FileType>& types,
                const QString& suffix, const FileWriter& write);

} // namespace carom
