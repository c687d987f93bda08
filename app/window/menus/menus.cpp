#include "app/window/menus.h"

#include "app/window/appearance.h"
#include "app/window/export_dialog.h"
#include "app/window/main_window.h"
#include "core/bake/bake.h"
#include "core/io/save_file.h"
#include "core/io/scene/scene_file.h"
#include "core/io/trace_csv.h"
#include "core/model/ball_path.h"
#include "core/model/object_type.h"
#include "ui/document/selection_edits.h"
#include "ui/panels/level_panel.h"
#include "ui/panels/object_list.h"
#include "ui/panels/offer_bar.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/timeline.h"
#include "ui/tools/tool_palette.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>

namespace carom {
namespace {

class MenuMaker {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void addFileMenu(MainWindow& window)
    {
        SceneFiles* files = &window.files();
        QMenu& menu = *window.menuBar()->addMenu(tr("&File"));
        menu.addAction(tr("&New"), QKeySequence::New, files, &SceneFiles::startNew);
        menu.addAction(tr("&Open…"), QKeySequence::Open, files, &SceneFiles::chooseAndOpen);
        QMenu* recent = menu.addMenu(tr("Open &Recent"));
        QObject::connect(recent, &QMenu::aboutToShow, files, [recent, files] {
            recent->clear();
            for (const QStringList paths = SceneFiles::recentFiles(); const QString& path : paths)
                recent->addAction(QString(path).replace("&", "&&"), files,
                                  [files, path] { files->open(path); });
            const bool any = !recent->isEmpty();
            recent->addSeparator();
            recent->addAction(tr("Clear List"), &SceneFiles::clearRecentFiles)->setEnabled(any);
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

    static QMenu* makeCodeMenu(MainWindow& window)
    {
        auto* menu = new QMenu(tr("Copy as C&ode"), &window);
        const QStringList names{tr("C++ with Eigen"), tr("GDScript"), tr("C# for Unity")};
        for (int language = 0; language < names.size(); ++language) {
            menu->addAction(names[language], &window, [&window, language] {
                const Node node(window.document().settled(), window.document().selection().back());
                if (const TestCase test = node.testCase(); !test.isEmpty())
                    QGuiApplication::clipboard()->setText(
                        test.write(node.object().type->spec().name, Language(language)));
                else
                    window.explainRefusal(
                        tr("“%1” has no formula to copy. Select a result, a ball or a circle.")
                            .arg(node.object().name()));
            });
        }
        return menu;
    }

    static void addTraceMenu(MainWindow& window)
    {
        QMenu& menu = *window.menuBar()->addMenu(tr("T&race"));
        menu.addActions(window.timeline().menuActions());
        menu.addSeparator();
        QAction* csv = menu.addAction(tr("Export as &CSV…"), &window, [&window] {
            const Scene scene = window.document().settled();
            const Key ball = *window.playback().ball();
            window.files().exportFile(
                tr("Export the Trace"), {{tr("CSV"), "csv"}},
                [&](const QString& path, const ProgressReport& /*progress*/) {
                    return saveFile(path, [&](QIODevice& file) {
                        writeTraceCsv(scene, ball, {trailOf({scene, ball})}, file);
                    });
                });
        });
        QObject::connect(&menu, &QMenu::aboutToShow, csv, [&window, csv] {
            window.canvas().abandonGesture();
            csv->setEnabled(window.playback().ball().has_value());
        });
    }

    /// Returns the actions that work on the selection.
    static QList<QAction*> addEditMenu(MainWindow& window)
    {
        Document* document = &window.document();
        Canvas* canvas = &window.canvas();
        QMenu& menu = *window.menuBar()->addMenu(tr("&Edit"));
        QAction* undo = document->history().createUndoAction(&menu, tr("&Undo"));
        QAction* redo = document->history().createRedoAction(&menu, tr("&Redo"));
        undo->setShortcut(Qt::CTRL | Qt::Key_Z);
        redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        menu.addActions({undo, redo});
        menu.addSeparator();

        QList<QAction*> onSelection;
        const auto add = [&](const QString& text, const QKeySequence& keys, auto act) {
            onSelection << menu.addAction(text, keys, document,
                                          [document, act] { act(*document); });
        };
        add(tr("Cu&t"), QKeySequence::Cut, [](Document& open) {
            copySelection(open);
            deleteSelection(open);
        });
        add(tr("&Copy"), QKeySequence::Copy, copySelection);
        menu.addAction(tr("Copy as &Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &window,
                       [&window] { ExportDialog::of(window).copyFigure(); });
        onSelection << menu.addMenu(makeCodeMenu(window));
        menu.addAction(tr("&Paste"), QKeySequence::Paste, &window, [&window] {
            if (const QString reason = paste(window.document(), 2 * window.canvas().gridStep());
                !reason.isEmpty())
                window.explainRefusal(tr("Nothing was pasted. %1").arg(reason));
        });
        add(tr("&Duplicate"), Qt::CTRL | Qt::Key_D,
            [canvas](Document& open) { duplicateSelection(open, 2 * canvas->gridStep()); });
        add(tr("De&lete"), Qt::Key_Delete, [&window](Document& open) {
            deleteSelection(open);
            if (!open.selection().empty())
                window.explainRefusal(tr("Locked objects are not deleted."));
        });
        onSelection.back()->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
        menu.addSeparator();
        menu.addAction(tr("Select &All"), QKeySequence::SelectAll, document, [document] {
            Selection all = document->settled().keys();
            std::erase_if(all,
                          [document](Key key) { return document->settled().object(key).hidden; });
            document->select(std::move(all));
        });
        menu.addAction(tr("Select &None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, document,
                       [document] { document->select({}); });
        menu.addSeparator();
        add(tr("Rena&me"), Qt::Key_F2, [&window](Document& /*open*/) {
            MainWindow::reveal(window.objectList());
            window.objectList().renameSelected();
        });
        add(tr("&Hide or Show"), Qt::CTRL | Qt::Key_H,
            [](Document& open) { toggleSelectionFlag(open, &Object::hidden, tr("Hide or Show")); });
        add(tr("Loc&k or Unlock"), Qt::CTRL | Qt::Key_L, [](Document& open) {
            toggleSelectionFlag(open, &Object::locked, tr("Lock or Unlock"));
        });
        add(tr("Un&join"), Qt::CTRL | Qt::Key_J, unjoinSelection);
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

    static void addViewMenu(MainWindow& window)
    {
        Canvas* canvas = &window.canvas();
        QMenu& menu = *window.menuBar()->addMenu(tr("&View"));
        menu.addAction(tr("Zoom &In"), canvas, [canvas] { canvas->zoomBy(1.5); })
            ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
        menu.addAction(tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus, canvas,
                       [canvas] { canvas->zoomBy(1 / 1.5); });
        menu.addAction(tr("&100%"), Qt::CTRL | Qt::Key_0, canvas, &Canvas::resetZoom);
        menu.addAction(tr("&Fit All"), Qt::Key_F, canvas, &Canvas::fitAll);
        menu.addAction(tr("Fit S&election"), Qt::SHIFT | Qt::Key_F, canvas, &Canvas::fitSelection);
        menu.addSeparator();
        for (QAction* toggle :
             {menu.addAction(tr("&Grid"), Qt::Key_G, canvas, &Canvas::setShowsGrid),
              menu.addAction(tr("Level &Art"), Qt::Key_A, canvas, &Canvas::setShowsArt),
              menu.addAction(tr("&Snap"), Qt::SHIFT | Qt::Key_G, canvas, &Canvas::setSnaps)}) {
            toggle->setCheckable(true);
            toggle->setChecked(true);
        }
        menu.addSeparator();
        for (const QDockWidget* dock : window.docks())
            menu.addAction(dock->toggleViewAction());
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

    static void addBuildMenu(MainWindow& window)
    {
        QMenu* menu = window.menuBar()->addMenu(tr("&Build"));
        QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &window] {
            menu->clear();
            menu->addActions(offerActions(window.document(), menu));
            if (menu->isEmpty())
                menu->addAction(tr("Select a vector, or two things, to build on"))
                    ->setEnabled(false);
        });
    }

    static void bake(MainWindow& window)
    {
        const Scene scene = window.document().settled();
        const CheckSettings settings = window.checker().settings();
        const QString source = window.files().path();
        QStringList notes;
        const auto write = [&](const QString& path,
                               const ProgressReport& progress) -> std::optional<FileError> {
            const auto baked = bakeScene(scene, path,
                                         {.scenePath = source,
                                          .engine = settings.engine,
                                          .pixelsPerMetre = settings.pixelsPerMetre,
                                          .progress = progress});
            if (!baked)
                return baked.error();
            notes = QStringList{tr("Baked %L1 shapes with %L2 edges.")
                                    .arg(baked->shapes)
                                    .arg(baked->segments)} +
                    baked->notes;
            return std::nullopt;
        };
        window.files().exportFile(
            tr("Bake Outlines"),
            {{tr("Carom scene"), "carom"}, {tr("Tiled map"), "tmx"}, {tr("Godot scene"), "tscn"}},
            write);
        if (!notes.isEmpty())
            window.statusBar()->showMessage(notes.join(u' '), 15'000);
    }

    static void addCheckMenu(MainWindow& window)
    {
        QMenu& menu = *window.menuBar()->addMenu(tr("&Check"));
        const auto step = [&window](int direction) {
            MainWindow::reveal(window.problems());
            window.problems().step(direction);
        };
        menu.addAction(tr("&Next Problem"), Qt::Key_F8, &window, [step] { step(1); });
        menu.addAction(tr("&Previous Problem"), Qt::SHIFT | Qt::Key_F8, &window,
                       [step] { step(-1); });
        menu.addSeparator();
        menu.addAction(tr("&Bake Outlines…"), &window, [&window] { bake(window); });
    }

    static void addExamplesMenu(MainWindow& window)
    {
        QMenu* menu = window.menuBar()->addMenu(tr("E&xamples"));
        SceneFiles* files = &window.files();
        const auto fill = [menu, files] {
            for (const QStringList paths = SceneFiles::examples(); const QString& path : paths)
                menu->addAction(loadScene(path)->settings().title, files,
                                [files, path] { files->open(path); });
        };
        QObject::connect(menu, &QMenu::aboutToShow, menu, fill, Qt::SingleShotConnection);
    }

    static void addHelpMenu(MainWindow& window)
    {
        window.menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Carom"), &window, [&window] {
            QMessageBox::about(&window, tr("About Carom"),
                               tr("Carom %1\n\nA geometry workbench for distances, collisions and "
                                  "bounces.\nFree software under the MIT licence.")
                                   .arg(QCoreApplication::applicationVersion()));
        });
    }
};

void addContextMenu(MainWindow& window, const QList<QAction*>& onSelection)
{
    Canvas* canvas = &window.canvas();
    canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(canvas, &QWidget::customContextMenuRequested, canvas,
                     [canvas, onSelection](const QPoint& position) {
                         Document& document = canvas->document();
                         canvas->abandonGesture();
                         const std::vector<Key> under =
                             canvas->objectsUnder(canvas->pointerAt(position, {}));
                         if (!under.empty() && !document.isSelected(under.front()))
                             document.select({under.front()});
                         auto* menu = new QMenu(canvas);
                         menu->setAttribute(Qt::WA_DeleteOnClose);
                         menu->addActions(offerActions(document, menu));
                         menu->addSeparator();
                         menu->addActions(onSelection);
                         menu->popup(canvas->viewport()->mapToGlobal(position));
                     });
}

} // namespace

void addMenus(MainWindow& window)
{
    MenuMaker::addFileMenu(window);
    addContextMenu(window, MenuMaker::addEditMenu(window));
    MenuMaker::addViewMenu(window);
    window.menuBar()->addMenu(MenuMaker::tr("&Tools"))->addActions(window.tools().toolActions());
    MenuMaker::addBuildMenu(window);
    MenuMaker::addTraceMenu(window);
    MenuMaker::addCheckMenu(window);
    MenuMaker::addExamplesMenu(window);
    MenuMaker::addHelpMenu(window);
}

} // namespace carom
