#include "app/window/export_dialog.h"
#include "app/window/menus/menus.h"
#include "core/model/object_type.h"
#include "ui/canvas/canvas.h"
#include "ui/document/selection_edits.h"
#include "ui/panels/level_panel.h"
#include "ui/panels/object_list.h"
#include "ui/panels/working_panel.h"

#include <QClipboard>
#include <QGuiApplication>

namespace carom {
namespace {

QMenu* makeCodeMenu(MainWindow& window)
{
    auto* menu = new QMenu(Menus::tr("Copy as C&ode"), &window);
    const QStringList names{Menus::tr("C++ with Eigen"), Menus::tr("GDScript"),
                            Menus::tr("C# for Unity")};
    for (int language = 0; language < names.size(); ++language) {
        menu->addAction(names[language], &window, [&window, language] {
            const Node node(window.document().settled(), window.document().selection().back());
            const TestCase test = node.testCase();
            if (test.isEmpty()) {
                window.explainRefusal(
                    Menus::tr("“%1” has no formula to copy. Select a result, a ball or a circle.")
                        .arg(node.object().name()));
                return;
            }
            QGuiApplication::clipboard()->setText(
                test.write(node.object().type->spec().name, Language(language)));
            window.tell(Menus::tr("Copied “%1” as a test.").arg(node.object().name()));
        });
    }
    return menu;
}

} // namespace

QList<QAction*> Menus::fillEdit(QMenu& menu, MainWindow& window)
{
    Document* document = &window.document();
    Canvas* canvas = &window.canvas();
    QAction* undo = document->history().createUndoAction(&menu, tr("&Undo"));
    QAction* redo = document->history().createRedoAction(&menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setWhatsThis(tr("Undo"));
    redo->setWhatsThis(tr("Redo"));
    menu.addActions({undo, redo});
    menu.addSeparator();

    QList<QAction*> onSelection;
    const auto add = [&](const QString& text, const QKeySequence& keys, auto act) {
        onSelection << menu.addAction(text, keys, document, [document, act] { act(*document); });
    };
    add(tr("Cu&t"), QKeySequence::Cut, [](Document& open) {
        if (copySelection(open))
            deleteSelection(open);
    });
    add(tr("&Copy"), QKeySequence::Copy, copySelection);
    menu.addAction(tr("Copy as &Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &window,
                   [&window] { ExportDialog::of(window).copyFigure(); });
    onSelection << menu.addMenu(makeCodeMenu(window));
    menu.addAction(window.working().copyAction());
    QAction* pasting = menu.addAction(tr("&Paste"), QKeySequence::Paste, &window, [&window] {
        if (const QString reason = paste(window.document(), 2 * window.canvas().gridStep());
            !reason.isEmpty())
            window.explainRefusal(tr("Nothing was pasted. %1").arg(reason));
    });
    pasting->setObjectName("paste");
    add(tr("&Duplicate"), Qt::CTRL | Qt::Key_D,
        [canvas](Document& open) { duplicateSelection(open, 2 * canvas->gridStep()); });
    add(tr("De&lete"), Qt::Key_Delete, [&window](Document& open) {
        if (deleteSelection(open) && !open.selection().empty())
            window.explainRefusal(tr("Locked objects are not deleted."));
    });
    onSelection.back()->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    menu.addSeparator();
    add(tr("Rena&me"), Qt::Key_F2, [&window](Document& /*open*/) {
        MainWindow::reveal(window.objectList());
        window.objectList().renameSelected();
    });
    add(tr("&Hide or Show"), Qt::CTRL | Qt::Key_H,
        [](Document& open) { toggleSelectionFlag(open, &Object::hidden, tr("Hide or Show")); });
    add(tr("Loc&k or Unlock"), Qt::CTRL | Qt::Key_L,
        [](Document& open) { toggleSelectionFlag(open, &Object::locked, tr("Lock or Unlock")); });
    add(tr("&Join Nearest Ends"), Qt::Key_J, [&window](Document& open) {
        const int steps = open.history().index();
        joinSelection(open);
        if (open.history().index() == steps)
            window.explainRefusal(
                tr("Select two things, of which one has an end that is free to move."));
    });
    add(tr("U&njoin"), Qt::CTRL | Qt::Key_J, unjoinSelection);
    add(tr("Release La&bel"), {}, releaseLabels);

    QAction* makeEditable = menu.addAction(tr("Make Level &Editable"), &window.levelPanel(),
                                           &LevelPanel::makeLevelEditable);
    QObject::connect(document, &Document::edited, makeEditable, [document, makeEditable] {
        makeEditable->setEnabled(!document->settled().levels().isEmpty());
    });

    const auto enable = [document, onSelection] {
        for (QAction* action : onSelection)
            action->setEnabled(!document->selection().empty());
    };
    QObject::connect(document, &Document::selectionChanged, &menu, enable);
    enable();
    return onSelection;
}

void Menus::fillSelect(QMenu& menu, MainWindow& window)
{
    Document* document = &window.document();
    menu.addAction(tr("Select &All"), QKeySequence::SelectAll, document,
                   [document] { selectAll(*document); })
        ->setObjectName("selectAll");
    menu.addAction(tr("Select &None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, document,
                   [document] { document->select({}); });
    menu.addSeparator();
    const auto step = [&](const QString& text, const QKeySequence& keys, int direction) {
        menu.addAction(text, keys, &window, [&window, document, direction] {
            selectNext(*document, direction);
            if (const auto key = document->onlySelected())
                window.canvas().bringIntoView(*key);
        });
    };
    step(tr("Ne&xt Object"), Qt::Key_N, 1);
    step(tr("&Previous Object"), Qt::SHIFT | Qt::Key_N, -1);
}

} // namespace carom
