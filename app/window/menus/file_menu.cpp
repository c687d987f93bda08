#include "app/window/export_dialog.h"
#include "app/window/files/autosave.h"
#include "app/window/files/recent_files.h"
#include "app/window/menus/menus.h"
#include "app/window/messages.h"
#include "core/io/scene/scene_file.h"

namespace carom {

void Menus::fillFile(QMenu& menu, MainWindow& window)
{
    SceneFiles* files = &window.files();
    menu.addAction(tr("&New"), QKeySequence::New, files, &SceneFiles::startNew);
    menu.addAction(tr("&Open…"), QKeySequence::Open, files, &SceneFiles::chooseAndOpen);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, files, [recent, files] {
        recent->clear();
        for (const QStringList paths = recentFiles(); const QString& path : paths)
            recent->addAction(QString(path).replace("&", "&&"), files,
                              [files, path] { files->open(path); });
        const bool any = !recent->isEmpty();
        recent->addSeparator();
        recent->addAction(tr("Clear List"), &clearRecentFiles)->setEnabled(any);
    });
    QAction* reload = menu.addAction(tr("Re&load"), Qt::Key_F5, &window, [&window] {
        if (window.isWindowModified() &&
            messageBox(window, QMessageBox::Question,
                       tr("Give up the unsaved changes, and read the file again?"),
                       QMessageBox::Discard | QMessageBox::Cancel)
                    .exec() != QMessageBox::Discard)
            return;
        if (const auto error = window.files().reload())
            reportFailure(window, tr("The file could not be read."), error->message());
    });
    reload->setEnabled(false);
    QObject::connect(files, &SceneFiles::originChanged, reload,
                     [reload, files] { reload->setEnabled(!files->path().isEmpty()); });
    menu.addAction(tr("Recover &Unsaved Work"), &window, [&window] {
        if (!window.autosave().offerRecovery())
            window.tell(tr("There is no unsaved work to recover."));
    });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, files, &SceneFiles::save);
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files,
                   &SceneFiles::chooseAndSave);
    menu.addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, &window,
                   [&window] { ExportDialog::of(window).start(); });
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void Menus::fillExamples(QMenu& menu, MainWindow& window)
{
    const auto fill = [&menu, files = &window.files()] {
        for (const QStringList paths = SceneFiles::examples(); const QString& path : paths)
            menu.addAction(loadScene(path)->settings().title, files,
                           [files, path] { files->open(path); });
    };
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, fill, Qt::SingleShotConnection);
}

} // namespace carom
