#include "app/window/files/reading.h"

#include "app/window/messages.h"
#include "core/checks/file_checks.h"
#include "ui/document/level_watcher.h"

#include <QFileDialog>
#include <QPushButton>

namespace carom {
namespace {

Result<Scene, FileError> readLevelWithSettings(const QString& path, const LevelOptions& options)
{
    const auto settings = loadSettings(settingsPathFor(path));
    if (settings && (!settings->files.empty() || !settings->shared.solid.isEmpty())) {
        auto scene = loadAsChecked(path, *settings, options);
        if (scene || !options.progress(0))
            return scene;
    }
    // Settings that no longer fit the level must not lock it: the window is where they are mended.
    return loadScene(path, options);
}

/// Empty if the person does not say.
QString askWhereItIs(QWidget& window, const QString& missing)
{
    QMessageBox& box =
        messageBox(window, QMessageBox::Warning,
                   SceneFiles::tr("The scene links to a level that is not there:\n%1").arg(missing),
                   QMessageBox::Open | QMessageBox::Cancel);
    box.button(QMessageBox::Open)->setText(SceneFiles::tr("&Find It…"));
    if (box.exec() != QMessageBox::Open)
        return {};
    return QFileDialog::getOpenFileName(
        &window, SceneFiles::tr("Find %1").arg(QFileInfo(missing).fileName()), {},
        "*." + QFileInfo(missing).suffix());
}

} // namespace

std::optional<ReadFile> readForWindow(QWidget& window, const QString& path,
                                      const QStringList& solid, const QString& level)
{
    for (QHash<QString, QString> moved;;) {
        const auto missing = std::make_shared<QString>();
        const auto find = [moved, missing](const QString& linked) {
            QString file = moved.value(linked, linked);
            if (!QFileInfo::exists(file))
                *missing = linked;
            return file;
        };
        const auto read = [=](const ProgressReport& progress) -> ReadFile {
            LevelOptions options = LevelWatcher::options(progress);
            options.solid = solid;
            options.level = level;
            // A level file is only ever read, so the scene round it has no file yet.
            if (isLevelFile(path))
                return {{}, readLevelWithSettings(path, options)};
            // The fingerprint comes first, so that a change during the reading is noticed later.
            const Origin origin =
                SceneFiles::isBuiltIn(path)
                    ? Origin()
                    : Origin{QFileInfo(path).absoluteFilePath(), fingerprintOf(path)};
            return {origin, loadScene(path, options, find), !moved.isEmpty()};
        };
        auto outcome =
            resultOfLongTask(SceneFiles::tr("Opening %1…").arg(QFileInfo(path).fileName()), read,
                             Cancelling::Abandons);
        if (!outcome || outcome->scene || missing->isEmpty() || !window.isVisible())
            return outcome;
        const QString found = askWhereItIs(window, *missing);
        if (found.isEmpty())
            return std::nullopt;
        moved.insert(*missing, found);
    }
}

} // namespace carom
