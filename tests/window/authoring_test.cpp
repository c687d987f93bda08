#include "tests/support/frames.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

#include <QCheckBox>
#include <QClipboard>
#include <QMenu>
#include <QStatusBar>
#include <QTextBrowser>

using namespace carom;
using namespace carom::test;

class AuthoringTest : public QObject {
    Q_OBJECT

    static Box labelBox(Workbench& bench, const QString& text)
    {
        const auto& texts = bench.canvas().drawing().texts;
        return texts.at(std::ranges::find(texts, text, &Drawing::Text::text) - texts.begin()).box;
    }

private slots:
    void draggingAReadoutLeavesTheBallAlone()
    {
        Workbench bench("{'id': 'wall', 'type': 'segment', 'from': [-9, -5], 'to': [9, -5]},"
                        "{'id': 'ball', 'type': 'ball', 'center': [0, 3], 'radius': 1}");
        const auto& texts = bench.canvas().drawing().texts;
        const auto readout = std::ranges::find_if(
            texts, [](const Drawing::Text& text) { return text.text.startsWith("d = "); });
        const Vec2 at = bench.canvas().view().toScene(readout->box.center());
        bench.drag(at, at + Vec2(3, 1));
        QCOMPARE(bench.ball("ball").center, Vec2(0, 3));
        QVERIFY(bench.statusBar()->currentMessage().contains("own place"));

        bench.widget<QCheckBox>("Gap to wall")->setFocus();
        bench.key(Qt::Key_Space);
        QCOMPARE(bench.labels().filter("d = "), QStringList());
    }

    void severalObjectsAreStyledAtOnce()
    {
        Workbench bench("{'id': 'a', 'type': 'vector', 'to': [1, 0], 'width': 3},"
                        "{'id': 'b', 'type': 'vector', 'to': [0, 1]}");
        bench.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(bench.widget<QLineEdit>("Width")->text(), "");
        bench.typeInto("Width", "5");
        QCOMPARE(bench.node("a").object().width + bench.node("b").object().width, 10);
        QCOMPARE(bench.document().history().count(), 1);
    }

    void aNoteTakesSeveralLines()
    {
        Workbench bench;
        bench.key(Qt::Key_T);
        bench.click(Vec2(0, 0));
        QTest::keyClicks(QApplication::focusWidget(), "one");
        bench.key(Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(QApplication::focusWidget(), "two");
        bench.key(Qt::Key_Return);
        QVERIFY(bench.labels().contains("one\ntwo"));
        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(bench.labels().contains("Note"));
    }

    void theManualIsInsideAndItsLinksLead()
    {
        Workbench bench;
        bench.action("User Guide")->trigger();
        auto* manual = bench.widget<QTextBrowser>("Manual");
        QVERIFY(manual->toPlainText().startsWith("User guide"));
        manual->setSource(QUrl("exploring.md"));
        QVERIFY(manual->toPlainText().startsWith("Exploring a bounce"));
    }

    void aLabelStaysWhereItIsDraggedAndFollowsItsObject()
    {
        Workbench bench("{'id': 'Peak', 'type': 'point', 'at': [0, 0]}");
        const Box before = labelBox(bench, "Peak");
        const Vec2 grip = bench.canvas().view().toScene(before.center());
        bench.drag(grip, grip + Vec2(-3, 1));
        QCOMPARE(bench.node("Peak").value().center(), Vec2(0, 0));
        COMPARE_NEAR(labelBox(bench, "Peak").center(), Vec2(before.center() + Vec2(-120, -40)),
                     1.5);

        bench.drag({0, 0}, {1, 0});
        const Viewport view = bench.canvas().view();
        bench.files().adopt(*readText(savedText(bench.scene())), {});
        bench.canvas().setView(view);
        COMPARE_NEAR(labelBox(bench, "Peak").center(), Vec2(before.center() + Vec2(-80, -40)), 1.5);
    }

    void aDimensionFollowsItsWallAndSlidesAside()
    {
        Workbench bench("{'id': 'wall', 'type': 'segment', 'from': [-4, 0], 'to': [4, 0]}");
        bench.key(Qt::Key_D);
        bench.drag({-4, 0}, {4, 0});
        bench.drag({-2, 0}, {-2, -1.5});
        QCOMPARE(bench.node("dimension1").field<double>(2), -1.5);
        QVERIFY(bench.labels().contains("8"));
        bench.drag({4, 0}, {6, 0});
        QCOMPARE(bench.shape<Straight>("wall"), (Straight{{-4, 0}, {6, 0}}));
        QVERIFY(bench.labels().contains("10"));
    }

    void widthAndDashReachTheDrawing()
    {
        Workbench bench(
            "{'id': 'wall', 'type': 'segment', 'from': [-4, 0], 'to': [4, 0], 'dash': 'dotted'}");
        bench.click({3, 0});
        bench.typeInto("Width", "5");
        const auto wallStyle = [&bench] {
            return bench.canvas().drawing().layers[std::size_t(Layer::Shape)].at(0).style;
        };
        QCOMPARE(wallStyle().width, 5.0F);
        QCOMPARE(wallStyle().dash, Dash::Dotted);
        bench.typeInto("Width", " ");
        QCOMPARE(bench.node("wall").object().width, 0.0);
    }

    void aFastBallsArrowIsShortenedAndStillDrags()
    {
        Workbench bench(
            "{'id': 'ball', 'type': 'ball', 'center': [0, 0], 'radius': 1, 'velocity': [400, 0]}");
        QVERIFY(bench.labels().contains("v / 100"));
        bench.drag({4, 0}, {3, 2});
        QCOMPARE(bench.ball("ball").velocity, Vec2(300, 200));
    }

    void aResultIsCopiedAsCode()
    {
        Workbench bench("{'id': 'ball', 'type': 'ball', 'center': [0, 3], 'radius': 1}, {'id': "
                        "'wall', 'type': 'line', 'from': [0, 0], 'to': [1, 0]}");
        bench.click({-0.4, 3.3});
        bench.action("GDScript")->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().contains("assert(abs(distance - 2.0) < "));
    }
};

CAROM_TEST_SUITE(AuthoringTest)
#include "authoring_test.moc"
