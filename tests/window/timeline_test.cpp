#include "tests/support/frames.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/panels/bounce_slider.h"

#include <QSpinBox>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

class TimelineTest : public QObject {
    Q_OBJECT

    const QByteArray m_box = "{'id': 'box', 'type': 'polyline', 'points': [[-4, -2], [4, -2], [4, "
                             "2], [-4, 2]], 'closed': true},"
                             "{'id': 'ball', 'type': 'ball', 'center': [-2, -1], 'radius': 0, "
                             "'velocity': [2, 2], 'trail': 6}";

    static std::size_t marksIn(Workbench& bench, Layer layer)
    {
        return bench.canvas().drawing().layers[std::size_t(layer)].size();
    }

private slots:
    void aLongPathEndsUpThatOfTheLastEdit()
    {
        Workbench bench("{'id': 'box', 'type': 'polyline', 'closed': true, 'points': [[-5, -4], "
                        "[5, -4], [5, 4], [-5, 4]]},"
                        "{'id': 'ball', 'type': 'ball', 'center': [0, 0], 'radius': 1, 'velocity': "
                        "[3, 1], 'trail': 10000}");
        bench.action("Fixed Step")->trigger();
        bench.drag({0, 0}, {-2, 1});
        bench.waitUntilSharp();
        QCOMPARE(bench.playback().path().hits.size(), 10'000U);
        QCOMPARE(bench.playback().path().hits.front().center, Vec2(4, 3));
        QCOMPARE(bench.playback().fixedStepRun().positions.front(), Vec2(-2, 1));
    }

    void aSlowResultIsStoodInFor()
    {
        int improvements = 0;
        KeptResult<int> kept([&improvements] { ++improvements; });
        std::promise<void> gate;
        const auto giving = [open = gate.get_future().share()](int value) {
            return [=] {
                return [=] {
                    open.wait();
                    return value;
                };
            };
        };
        QCOMPARE(kept.get(true, [] { return [] { return 1; }; }), 1);
        kept.invalidate();
        const int standIn = kept.get(false, giving(2));
        kept.invalidate();
        gate.set_value();
        QCOMPARE(standIn, 1);
        QTRY_COMPARE(improvements, 1);
        QTRY_COMPARE(kept.get(false, giving(3)), 3);
    }

    void stepsFromBounceToBounceWithItsWorking()
    {
        Workbench bench(m_box);
        bench.key(Qt::Key_Period);
        COMPARE_NEAR(bench.playback().time(), 1.5, 1e-12);
        bench.key(Qt::Key_Period);
        COMPARE_NEAR(bench.playback().time(), 3, 1e-12);
        const QString working = bench.working().plainText();
        QVERIFY2(working.startsWith("Bounce 2: off box") && working.contains("= (−2, −2)"),
                 qPrintable(working));

        // A drag keeps to that bounce, as its time changes.
        bench.drag({-2, -1}, {-1.5, -1});
        COMPARE_NEAR(bench.playback().time(), 2.75, 1e-12);
        bench.key(Qt::Key_Comma);
        bench.key(Qt::Key_Comma);
        QCOMPARE(bench.playback().time(), 0.0);
    }

    void scrubsPlaysAndPauses()
    {
        Workbench bench(m_box);
        bench.click(bench.widget<BounceSlider>("Timeline"));
        COMPARE_NEAR(bench.playback().time(), 7.5 / 2, 0.05);
        bench.typeInto("Time", "1");
        bench.click(bench.widget<QToolButton>("Play"));
        QTRY_VERIFY(bench.playback().time() > 1);
        bench.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(!bench.playback().isPlaying());
        QCOMPARE(bench.document().history().count(), 0);
    }

    void thePathFollowsAnyDrag()
    {
        Workbench bench(m_box);
        bench.pull(bench.pixelOf({-2, 2}), bench.pixelOf({-2, 3}));
        COMPARE_NEAR(bench.playback().path().hits.at(0).time, 2, 1e-12);
        bench.mouse(QTest::MouseRelease, bench.pixelOf({-2, 3}));
        bench.widget<QSpinBox>("Bounces to draw")->setValue(1000);
        QCOMPARE(bench.playback().path().hits.size(), 1000);
    }

    void theFanThrowsThousandsOfBalls()
    {
        Workbench bench(m_box);
        bench.click(bench.widget<QToolButton>("Fan"));
        QVERIFY(marksIn(bench, Layer::Halo) >= 2000);
    }

    void aFixedStepTunnelsUntilItIsFineEnough()
    {
        Workbench bench("{'id': 'wall', 'type': 'segment', 'from': [5, -1], 'to': [5, 1]},"
                        "{'id': 'ball', 'type': 'ball', 'center': [0, 0], 'radius': 0.1, "
                        "'velocity': [120, 0]}");
        bench.click(bench.widget<QToolButton>("Fixed Step"));
        QVERIFY(bench.labels().contains("tunnels"));
        bench.widget<QSpinBox>("Frames a second")->setValue(1000);
        QVERIFY(!bench.labels().contains("tunnels"));
    }
};

CAROM_TEST_SUITE(TimelineTest)
#include "timeline_test.moc"
