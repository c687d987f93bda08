#include "core/checks/file_checks.h"
#include "tests/support/frames.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/panels/problems_panel.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class ProblemsTest : public QObject {
    Q_OBJECT

    /// A room whose floor has a slit at x 2, and a door 3 wide in a wall between spawn and goal.
    const QByteArray m_room = "{'id': 'room', 'type': 'polyline', 'points': [[2.05, -5], [10, -5], "
                              "[10, 5], [-10, 5], [-10, -5], [2, -5]]},"
                              "{'id': 'inner', 'type': 'segment', 'from': [-2, -5], 'to': [-2, 2]},"
                              "{'id': 'ball', 'type': 'ball', 'center': [-6, 0], 'radius': 1},"
                              "{'id': 'exit', 'type': 'marker', 'at': [7, 0], 'role': 'goal'}";

    static QStringList found(Workbench& bench)
    {
        if (!QTest::qWaitFor([&bench] { return bench.checker().isCurrent(); }, 60'000))
            qFatal("The check never finished.");
        QStringList checks;
        for (const Finding& finding : bench.checker().result()->findings)
            checks << finding.check;
        return checks;
    }

    static bool isFlooded(Workbench& bench, const Vec2& point)
    {
        const QColor color =
            bench.grab(QRect(bench.pixelOf(point), QSize(1, 1))).toImage().pixelColor(0, 0);
        return color.green() > color.red() + 10;
    }

private slots:
    void f8GoesToAProblemWhoseFixIsUndoable()
    {
        Workbench bench(m_room);
        bench.key(Qt::Key_F8);
        QCOMPARE(found(bench), QStringList{"gap"});
        COMPARE_NEAR(bench.canvas().view().center, Vec2(2.025, -5), 0.05);
        QVERIFY(bench.labels().contains("gap 0.05"));

        bench.click(bench.widget<QPushButton>(bench.checker().result()->findings[0].fix->title));
        // The welded ends now meet in the middle of a flat floor.
        QCOMPARE(found(bench), QStringList{"seam"});
        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(found(bench), QStringList{"gap"});
    }

    void theSliderFloodsWhileItIsHeld()
    {
        Workbench bench(m_room);
        MainWindow::reveal(bench.problems());
        found(bench);
        const QPoint knob = bench.middleOf(bench.widget<QSlider>("Radius slider"));
        bench.pull(knob, knob - QPoint(8, 0));
        QTRY_VERIFY(isFlooded(bench, {5.1, 1.1}));
        bench.mouse(QTest::MouseMove, knob + QPoint(24, 0));
        QVERIFY(isFlooded(bench, {-6.1, 0.3}));
        QVERIFY(!isFlooded(bench, {5.1, 1.1}));
        QVERIFY(bench.labels().contains("3"));
        bench.mouse(QTest::MouseRelease, knob + QPoint(24, 0));
        QVERIFY(found(bench).contains("unreachable"));
    }

    void acceptedFindingsAndSettingsAreKeptBesideTheScene()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("room.carom"), sceneText(m_room));
        Workbench bench;
        bench.files().open(path);
        bench.key(Qt::Key_F8);
        found(bench);
        auto* accept = bench.widget<QPushButton>("Accept…");
        QTimer::singleShot(0, this, [] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue("a drain");
            dialog->accept();
        });
        QTest::mouseClick(accept, Qt::LeftButton);
        QCOMPARE(found(bench), QStringList());
        bench.activate();
        bench.document().editObject("Move", *bench.scene().find("exit"),
                                    [](Object& goal) { goal.set(0, Vec2(6, 1)); });
        QCOMPARE(found(bench), QStringList());

        bench.click(bench.widget<QCheckBox>("Must be sealed"));
        QVERIFY(!loadSettings(settingsPathFor(path))->settingsFor(path).sealed);
        bench.click(bench.widget<QPushButton>("Save Settings"));
        const CheckSettings saved = loadSettings(settingsPathFor(path))->settingsFor(path);
        QCOMPARE(saved.sealed, true);
        QCOMPARE(saved.accepted.at(0).reason, "a drain");
    }

    void theCommandSeesWhatTheWindowSaved()
    {
        const QTemporaryDir folder;
        const QString path =
            writeFile(folder.filePath("room.tmx"), smallLevel().replace("Player", "Lamp"));
        Workbench bench;
        bench.files().open(path);
        bench.document().editObject("Layers", 0, [](Object& level) {
            setLink(level, {linkOf(level).file, {"Collisions", "Props"}});
        });
        QTRY_COMPARE(resultOf<double>(bench.scene(), "level", "solidArea"), 4100.0);
        bench.key(Qt::Key_K);
        bench.click(Vec2(155, 65));
        QCOMPARE(found(bench), QStringList{"spawn-overlap"});
        bench.click(bench.widget<QPushButton>("Save Settings"));
        QVERIFY(!bench.checker().hasUnsavedSettings());
        QStringList checks;
        checkFiles({{path}}, [&checks](const CheckedFile& checked) {
            for (const Finding& finding : checked.result.findings)
                checks << finding.check;
        });
        QCOMPARE(checks, QStringList{"spawn-overlap"});

        bench.answerNext(QMessageBox::Discard);
        bench.files().open(path);
        QCOMPARE(resultOf<double>(bench.scene(), "level", "solidArea"), 4100.0);
    }

    void aLevelsOwnSpawnIsNeverFrozen()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("room.tmx"), smallLevel());
        Workbench bench;
        bench.files().open(path);
        bench.key(Qt::Key_K);
        bench.key(Qt::Key_Return);
        found(bench);
        QVERIFY(bench.checker().saveSettings().contains("without your markers"));
        QVERIFY(loadSettings(settingsPathFor(path))->settingsFor(path).spawns.empty());
    }

    void findingsOutlastSavingAndMakingEditable()
    {
        const QTemporaryDir folder;
        const QByteArray slit =
            R"(<object id="7" x="200.5" y="100" width="50" height="20"/></objectgroup>
            <objectgroup id="2")";
        Workbench bench;
        bench.files().open(
            writeFile(folder.filePath("room.tmx"),
                      smallLevel().replace("</objectgroup>\n <objectgroup id=\"2\"", slit)));
        QCOMPARE(found(bench), QStringList{"gap"});
        bench.action("Make Level Editable")->trigger();
        QCOMPARE(found(bench), QStringList{"gap"});
        bench.document().history().undo();
        found(bench);
        QCOMPARE(bench.checker().accept(bench.checker().result()->findings.front(), "a drain"), "");
        QVERIFY(bench.files().saveAs(folder.filePath("notes.carom")));
        QCOMPARE(found(bench), QStringList());
        std::size_t accepted = 0;
        checkFiles({{folder.filePath("notes.carom")}}, [&accepted](const CheckedFile& checked) {
            accepted = checked.result.accepted.size();
        });
        QCOMPARE(accepted, 1U);
    }
};

CAROM_TEST_SUITE(ProblemsTest)
#include "problems_test.moc"
