#include "app/window/menus/menus.h"

#include "app/window/manual_window.h"
#include "app/window/menus/command_palette.h"
#include "app/window/menus/shortcut_sheet.h"
#include "app/window/messages.h"
#include "ui/panels/offer_bar.h"
#include "ui/tools/tool_palette.h"

#include <QMenuBar>

namespace carom {

void Menus::addTo(MainWindow& window)
{
    const auto menu = [&window](const QString& title) -> QMenu& {
        return *window.menuBar()->addMenu(title);
    };
    fillFile(menu(tr("&File")), window);
    const QList<QAction*> onSelection = fillEdit(menu(tr("&Edit")), window);
    fillSelect(menu(tr("&Select")), window);
    fillView(menu(tr("&View")), window);
    addContextMenu(window, onSelection);
    menu(tr("&Tools")).addActions(window.tools().toolActions());
    fillBuild(menu(tr("&Build")), window);
    fillTrace(menu(tr("T&race")), window);
    fillCheck(menu(tr("&Check")), window);
    fillExamples(menu(tr("E&xamples")), window);
    fillHelp(menu(tr("&Help")), window);
}

void Menus::fillBuild(QMenu& menu, MainWindow& window)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, &window] {
        menu.clear();
        menu.addActions(offerActions(window.document(), &menu));
        if (menu.isEmpty())
            menu.addAction(tr("Select a vector, or two things, to build on"))->setEnabled(false);
    });
}

void Menus::fillHelp(QMenu& menu, MainWindow& window)
{
    menu.addAction(tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, &window,
                   [&window] { (new CommandPalette(window))->show(); });
    menu.addAction(tr("&Keys and Gestures"), Qt::Key_F1, &window,
                   [&window] { showShortcutSheet(window); });
    menu.addAction(tr("&User Guide"), &window,
                   [&window] { ManualWindow::showPage(window, "guide.md"); });
    menu.addSeparator();
    menu.addAction(tr("&About Carom"), &window, [&window] {
        QMessageBox& box = messageBox(
            window, QMessageBox::NoIcon,
            tr("Carom %1\n\nA geometry workbench for distances, collisions and bounces.\nFree "
               "software under the MIT licence.")
                .arg(QCoreApplication::applicationVersion()),
            QMessageBox::Ok);
        box.setIconPixmap(window.windowIcon().pixmap(64));
        box.open();
    });
}

void Menus::addContextMenu(MainWindow& window, const QList<QAction*>& onSelection)
{
    Canvas* canvas = &window.canvas();
    canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(
        canvas, &QWidget::customContextMenuRequested, canvas,
        [&window, canvas, onSelection](const QPoint& position) {
            Document& document = canvas->document();
            canvas->abandonGesture();
            const std::vector<Key> under = canvas->objectsUnder(canvas->pointerAt(position, {}));
            if (!under.empty() && !document.isSelected(under.front()))
                document.select({under.front()});
            auto* menu = new QMenu(canvas);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addActions(offerActions(document, menu));
            menu->addSeparator();
            if (document.selection().empty())
                for (const char* name : {"paste", "selectAll", "fitAll", "grid", "snap"})
                    menu->addAction(window.findChild<QAction*>(name));
            else
                menu->addActions(onSelection);
            menu->popup(canvas->viewport()->mapToGlobal(position));
        });
}

} // namespace carom
