#include "app/window/export_dialog.h"
#include "app/window/layout.h"
#include "app/window/menus/command_palette.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/panels/object_list.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QDockWidget>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

using namespace carom;
using namespace carom::test;

class KeyboardTest : public QObject {
    Q_OBJECT

    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    static void runCommand(Workbench& bench, const QString& typed)
    {
        bench.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* edit = bench.widget<QLineEdit>("Find a command");
        QTest::keyClicks(edit, typed);
        QTest::keyClick(edit, Qt::Key_Return);
        QCoreApplication::processEvents();
        bench.activate();
    }

    static void typeNumbers(Workbench& bench, const QStringList& numbers)
    {
        bench.key(Qt::Key_Return);
        for (const QString& number : numbers) {
            type(number);
            bench.key(Qt::Key_Tab);
        }
        bench.key(Qt::Key_Escape);
    }

private slots:
    void aBounceIsBuiltWithNoMouse()
    {
        Workbench bench;
        bench.key(Qt::Key_W);
        bench.key(Qt::Key_Return);
        typeNumbers(bench, {"6", "12", "14", "4"});
        bench.key(Qt::Key_B);
        bench.key(Qt::Key_Return);
        typeNumbers(bench, {"0", "0", "0", "4", "2"});

        bench.key(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), &bench.objectList());
        bench.key(Qt::Key_Up, Qt::ControlModifier);
        bench.key(Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(bench.selected().size(), 2);
        runCommand(bench, "build bounce");
        QCOMPARE(resultOf<Vec2>(bench.scene(), "bounce1", "outgoing"), Vec2(-2, -4));
    }

    void objectsAreSteppedThroughAndJoined()
    {
        Workbench bench("{'id': 'a', 'type': 'segment', 'from': [-3, 0], 'to': [0, 0]},"
                        "{'id': 'gone', 'type': 'point', 'at': [1, 1], 'hidden': true},"
                        "{'id': 'b', 'type': 'segment', 'from': [90, 2], 'to': [0.5, 0.5]}");
        bench.key(Qt::Key_N);
        bench.key(Qt::Key_N);
        QCOMPARE(bench.selected(), QStringList{"b"});
        QVERIFY(bench.canvas().view().visible().contains(Vec2(45, 1)));
        bench.key(Qt::Key_A, Qt::ControlModifier);
        bench.key(Qt::Key_J);
        QCOMPARE(bench.shape<Straight>("a").to, Vec2(0.5, 0.5));
        QCOMPARE(bench.node("a").input(1).key(), bench.node("b").input(1).key());
    }

    void cornersAreAddedAndRemoved()
    {
        Workbench bench("{'id': 'p', 'type': 'polygon', 'points': [[0, 0], [4, 0], [4, 4]]}");
        bench.key(Qt::Key_N);
        bench.widget<QTableView>("Corners")->setFocus();
        bench.key(Qt::Key_Insert);
        QCOMPARE(bench.shape<Polygon>("p").outline, Points({{0, 0}, {2, 0}, {4, 0}, {4, 4}}));
        bench.key(Qt::Key_Down);
        bench.key(Qt::Key_Delete);
        QCOMPARE(bench.shape<Polygon>("p").outline, Points({{0, 0}, {2, 0}, {4, 4}}));
    }

    void thePaletteFindsCommands_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("found");
        QTest::newRow("whole word first") << "save"
                                          << "Save";
        QTest::newRow("any order") << "as save"
                                   << "Save As…";
        QTest::newRow("initials") << "zo"
                                  << "Zoom In";
        QTest::newRow("scattered") << "bakout"
                                   << "Bake Outlines…";
        QTest::newRow("by its hint") << "spawn"
                                     << "Marker";
        QTest::newRow("no pattern") << "(.*"
                                    << "No command has that name.";
    }

    void thePaletteFindsCommands()
    {
        QFETCH(QString, typed);
        Workbench bench;
        bench.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(bench.widget<QLineEdit>("Find a command"), typed);
        QTEST(bench.widget<QTreeWidget>("Commands")->topLevelItem(0)->text(0), "found");
    }

    void thePaletteRunsNothingThatIsDisabled()
    {
        Workbench bench("{'id': 'A', 'type': 'point', 'at': [0, 0]}");
        runCommand(bench, "gdscript");
        delete bench.findChild<CommandPalette*>();
        runCommand(bench, "grid");
        QVERIFY(!bench.canvas().showsGrid());
        QCOMPARE(bench.document().history().count(), 0);
    }

    void everyKeyIsUniqueAndOnTheSheet()
    {
        Workbench bench;
        bench.key(Qt::Key_F1);
        const QString sheet = bench.widget<QTextBrowser>("Keys and Gestures")->toPlainText();
        QSet<QKeySequence> keys;
        for (const MenuEntry& entry : entriesOf(*bench.menuBar())) {
            for (const auto all = entry.action->shortcuts(); const QKeySequence& key : all) {
                QVERIFY2(!keys.contains(key), qPrintable(entry.text));
                keys.insert(key);
            }
            QVERIFY2(sheet.contains(keysOf(*entry.action)), qPrintable(entry.text));
        }
        QVERIFY(keys.size() > 50);
        for (const auto menus = bench.findChildren<QMenu*>(); const QMenu* menu : menus) {
            QSet<QKeySequence> letters;
            for (const auto actions = menu->actions(); const QAction* action : actions) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                QVERIFY2(letter.isEmpty() || !letters.contains(letter), qPrintable(action->text()));
                letters.insert(letter);
            }
        }
    }

    void everyControlHasAName()
    {
        const QTemporaryDir folder;
        const QString level = writeFile(folder.filePath("room.tmx"), smallLevel());
        Workbench bench(everyType + ", {'id': 'level', 'type': 'level', 'file': '" +
                        level.toUtf8() + "'}");
        ExportDialog::of(bench);
        int named = 0;
        for (const Key key : bench.scene().keys()) {
            bench.document().select({key});
            for (const auto widgets = bench.findChildren<QWidget*>(); QWidget * widget : widgets) {
                const QWidget* parent = widget->parentWidget();
                if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
                    widget->objectName().startsWith("qt_") ||
                    parent->inherits("QComboBoxPrivateContainer") || parent->inherits("QTabBar") ||
                    widget->inherits("QTabBar") || widget->inherits("QTableCornerButton"))
                    continue;
                const QString name =
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), qPrintable(QString("%1 in %2, for %3")
                                                         .arg(widget->metaObject()->className(),
                                                              parent->metaObject()->className(),
                                                              bench.selected().front())));
                QVERIFY2(!qobject_cast<QToolButton*>(widget) || !widget->toolTip().isEmpty(),
                         qPrintable(name));
                ++named;
            }
        }
        QVERIFY(named > 1000);
    }

    void f6GoesRoundThePanels()
    {
        Workbench bench(everyType);
        QStringList stops;
        do {
            bench.key(Qt::Key_F6);
            stops << QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                         ->text(QAccessible::Name);
        } while (!bench.canvas().hasFocus() && stops.size() < 10);
        QCOMPARE(stops, QStringList({"Objects", "Title", "Working", "Problems", "Previous Bounce",
                                     "Canvas"}));
    }

    void theLayoutIsRememberedAndCanBeReset()
    {
        const auto objects = [](Workbench& bench) {
            return bench.findChild<QDockWidget*>("objects");
        };
        {
            Workbench bench;
            bench.resize(780, 590);
            bench.addDockWidget(Qt::LeftDockWidgetArea, objects(bench));
            bench.key(Qt::Key_G);
            QVERIFY(bench.close());
        }
        Workbench bench;
        bench.panelLayout().restore();
        QCOMPARE(bench.dockWidgetArea(objects(bench)), Qt::LeftDockWidgetArea);
        QVERIFY(bench.width() < 900 && !bench.canvas().showsGrid());
        bench.action("Reset Layout")->trigger();
        QCOMPARE(bench.dockWidgetArea(objects(bench)), Qt::RightDockWidgetArea);
        QVERIFY(objects(bench)->isVisible());
    }
};

CAROM_TEST_SUITE(KeyboardTest)
#include "keyboard_test.moc"
