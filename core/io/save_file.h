#pragma once

#include "core/io/file_error.h"
#include "core/io/signal_delay.h"
#include "core/io/whole_file.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <optional>

namespace carom {

/// Whether saving there would replace one of the files, under whatever name.
inline bool isAmongFiles(const QString& path, const QStringList& files)
{
    const QFileInfo target(path);
    return target.exists() && std::ranges::any_of(files, [&](const QString& file) {
               return QFileInfo(file) == target;
           });
}

/// Replaces the file with what write(QIODevice&) gives it: whole, or not at all.
template <class Write>
[[nodiscard]] std::optional<FileError> saveFile(const QString& path, Write&& write)
{
    const SignalDelay delay;
    WholeFile file(path);
    if (file.begin()) {
        write(file);
        if (file.drain() && !SignalDelay::isWaiting() && file.commit())
            return std::nullopt;
    }
    return FileError{
        path,
        {},
        QCoreApplication::translate("SaveFile", "cannot be saved: %1").arg(file.errorString())};
}

} // namespace carom
