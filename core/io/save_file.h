#pragma once

#include "core/io/file_error.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <optional>

namespace carom {

/// Replaces the file with what write(QIODevice&) gives it: whole, or not at all.
template <class Write>
[[nodiscard]] std::optional<FileError> saveFile(const QString& path, Write&& write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // QSaveFile commits even if the last buffer cannot be flushed.
        if (file.flush() && file.commit())
            return std::nullopt;
    }
    return FileError{
        path,
        {},
        QCoreApplication::translate("SaveFile", "cannot be saved: %1").arg(file.errorString())};
}

} // namespace carom
