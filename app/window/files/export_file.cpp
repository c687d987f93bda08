#include "app/window/files/export_file.h"

#include "app/window/main_window.h"
#include "app/window/messages.h"
#include "core/io/save_file.h"

#include <QApplication>
#include <QFileDialog>

namespace carom {

bool exportFile(MainWindow& window, const QString& title, const QList<FileType>& types,
                const QString& suffix, const FileWriter& write)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << QString("%1 (*.%2)").arg(type.name, type.extension);
    QWidget& front =
        QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : window;
    QFileDialog dialog(&front, title, window.files().startingFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().extension);
    const QString stem = QFileInfo(window.files().sourcePath()).completeBaseName();
    dialog.selectFile((stem.isEmpty() ? SceneFiles::tr("scene") : stem) + suffix + u'.' +
                      types.front().extension);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types[filters.indexOf(filter)].extension);
    });
    if (dialog.exec() != QDialog::Accepted)
        return false;

    const QString path = dialog.selectedFiles().front();
    std::optional<Result<QString, FileError>> written;
    if (isAmongFiles(path, window.files().sources()))
        written = FileError{
            path, {}, SceneFiles::tr("the open scene came from this file; choose another name")};
    else
        written = resultOfLongTask(
            SceneFiles::tr("Writing %1…").arg(QFileInfo(path).fileName()),
            [write, path](const ProgressReport& progress) { return write(path, progress); },
            Cancelling::Abandons);
    if (written && *written)
        window.tell(**written);
    else if (written)
        reportFailure(front, SceneFiles::tr("The file could not be written."),
                      written->error().message());
    return written && *written;
}

} // namespace carom
