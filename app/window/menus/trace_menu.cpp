#include "app/window/files/export_file.h"
#include "app/window/menus/menus.h"
#include "core/io/save_file.h"
#include "core/io/trace_csv.h"
#include "core/model/ball_path.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/timeline.h"

namespace carom {

void Menus::fillTrace(QMenu& menu, MainWindow& window)
{
    menu.addActions(window.timeline().menuActions());
    menu.addSeparator();
    QAction* csv = menu.addAction(tr("Export as &CSV…"), &window, [&window] {
        const auto write = [scene = window.document().settled(), ball = *window.playback().ball()](
                               const QString& path,
                               const ProgressReport& progress) -> Result<QString, FileError> {
            if (const auto error = saveFile(path, [&](QSaveFile& file) {
                    writeTraceCsv(scene, ball, {trailOf({scene, ball})}, file);
                    if (!progress(1))
                        file.cancelWriting();
                }))
                return *error;
            return tr("Exported %1.").arg(QFileInfo(path).fileName());
        };
        exportFile(window, tr("Export the Trace"), {{tr("CSV"), "csv"}}, {}, write);
    });
    QObject::connect(&menu, &QMenu::aboutToShow, csv, [&window, csv] {
        window.canvas().abandonGesture();
        csv->setEnabled(window.playback().ball().has_value());
    });
}

} // namespace carom
