#include "app/window/files/export_file.h"
#include "app/window/menus/menus.h"
#include "core/bake/bake.h"
#include "ui/panels/problems_panel.h"

namespace carom {
namespace {

void bakeOutlines(MainWindow& window)
{
    const auto write = [scene = window.document().settled(), settings = window.checker().settings(),
                        source = window.files().path()](
                           const QString& path,
                           const ProgressReport& progress) -> Result<QString, FileError> {
        const auto baked = bakeScene(scene, path,
                                     {.scenePath = source,
                                      .engine = settings.engine,
                                      .pixelsPerMetre = settings.pixelsPerMetre,
                                      .progress = progress});
        if (!baked)
            return baked.error();
        const QString summary =
            Menus::tr("Baked %L1 shapes with %L2 edges.").arg(baked->shapes).arg(baked->segments);
        return (QStringList{summary} + baked->notes).join(u' ');
    };
    exportFile(window, Menus::tr("Bake Outlines"),
               {{Menus::tr("Carom scene"), "carom"},
                {Menus::tr("Tiled map"), "tmx"},
                {Menus::tr("Godot scene"), "tscn"}},
               Menus::tr("-baked"), write);
}

} // namespace

void Menus::fillCheck(QMenu& menu, MainWindow& window)
{
    const auto step = [&window](int direction) {
        MainWindow::reveal(window.problems());
        window.problems().step(direction);
    };
    menu.addAction(tr("&Next Problem"), Qt::Key_F8, &window, [step] { step(1); });
    menu.addAction(tr("&Previous Problem"), Qt::SHIFT | Qt::Key_F8, &window, [step] { step(-1); });
    menu.addActions(window.problems().menuActions());
    menu.addSeparator();
    menu.addAction(tr("&Bake Outlines…"), &window, [&window] { bakeOutlines(window); });
}

} // namespace carom
