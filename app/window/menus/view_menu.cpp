#include "app/window/appearance.h"
#include "app/window/layout.h"
#include "app/window/menus/menus.h"
#include "ui/canvas/canvas.h"

#include <QActionGroup>
#include <QDockWidget>

namespace carom {

void Menus::fillView(QMenu& menu, MainWindow& window)
{
    Canvas* canvas = &window.canvas();
    menu.addAction(tr("Zoom &In"), canvas, [canvas] { canvas->zoomBy(1.5); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu.addAction(tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus, canvas,
                   [canvas] { canvas->zoomBy(1 / 1.5); });
    menu.addAction(tr("&100%"), Qt::CTRL | Qt::Key_0, canvas, &Canvas::resetZoom);
    menu.addAction(tr("&Fit All"), Qt::Key_F, canvas, &Canvas::fitAll)->setObjectName("fitAll");
    menu.addAction(tr("Fit S&election"), Qt::SHIFT | Qt::Key_F, canvas, &Canvas::fitSelection);
    menu.addSeparator();
    const auto addSwitch = [&](const char* name, const QString& text, const QKeySequence& keys,
                               void (Canvas::*set)(bool)) {
        QAction* action = menu.addAction(text, keys);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(true);
        QObject::connect(action, &QAction::toggled, canvas, set);
        window.panelLayout().rememberSwitch(name, action);
    };
    addSwitch("grid", tr("&Grid"), Qt::Key_G, &Canvas::setShowsGrid);
    addSwitch("art", tr("Level &Art"), Qt::Key_A, &Canvas::setShowsArt);
    addSwitch("snap", tr("&Snap"), Qt::SHIFT | Qt::Key_G, &Canvas::setSnaps);
    menu.addSeparator();
    for (const QDockWidget* dock : window.panelLayout().docks())
        menu.addAction(dock->toggleViewAction());
    Layout* layout = &window.panelLayout();
    menu.addAction(tr("&Next Panel"), Qt::Key_F6, layout, [layout] { layout->focusNext(1); });
    menu.addAction(tr("&Previous Panel"), Qt::SHIFT | Qt::Key_F6, layout,
                   [layout] { layout->focusNext(-1); });
    menu.addAction(tr("&Reset Layout"), layout, &Layout::reset);
    menu.addSeparator();
    auto* schemes = new QActionGroup(&menu);
    const QStringList names{tr("System &Colours"), tr("&Light"), tr("&Dark")};
    for (int scheme = 0; scheme < names.size(); ++scheme) {
        QAction* action = schemes->addAction(
            menu.addAction(names[scheme], [scheme] { setColorScheme(ColorScheme(scheme)); }));
        action->setCheckable(true);
        action->setChecked(ColorScheme(scheme) == colorScheme());
    }
}

} // namespace carom
