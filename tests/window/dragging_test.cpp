#include "tests/support/frames.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

using namespace carom;
using namespace carom::test;

class DraggingTest : public QObject {
    Q_OBJECT

    const QByteArray m_room =
        "{'id': 'floor', 'type': 'segment', 'from': [-6, -4], 'to': [6, -4]},"
        "{'id': 'post', 'type': 'circle', 'center': [-5, 2], 'radius': 2},"
        "{'id': 'A', 'type': 'point', 'at': [-5, 2]},"
        "{'id': 'rock', 'type': 'polygon', 'points': [[3, 1], [7, 1], [7, 5]]},"
        "{'id': 'ball', 'type': 'ball', 'center': [0, 0], 'radius': 0.7, 'velocity': [0, 3]}";

private slots:
    void aGroupTakenByAnEndMovesWhole()
    {
        Workbench bench("{'id': 'a', 'type': 'segment', 'from': [0, 0], 'to': [1, 0]},"
                        "{'id': 'b', 'type': 'segment', 'from': [0, 1], 'to': [1, 1]},"
                        "{'id': 'c', 'type': 'segment', 'from': [0, 2], 'to': [1, 2]}");
        bench.key(Qt::Key_A, Qt::ControlModifier);
        bench.drag({1, 0}, {4, -1});
        QCOMPARE(bench.shape<Straight>("c").from, Vec2(3, 1));
    }

    void eachPartDrags()
    {
        Workbench bench(m_room);
        bench.drag({-5, 0}, {-5, -1});
        QCOMPARE(bench.shape<Circle>("post"), (Circle{{-5, 2}, 3}));
        bench.drag({-6, 3}, {-7, 3});
        QCOMPARE(bench.shape<Circle>("post"), (Circle{{-6, 2}, 3}));
        bench.drag({-5, 2}, {-1, 5});
        QCOMPARE(bench.node("A").value().center(), Vec2(-1, 5));
        bench.drag({7, 5}, {8, 6});
        bench.drag({6, 2}, {7, 2});
        QCOMPARE(bench.shape<Polygon>("rock").outline, (Points{{4, 1}, {8, 1}, {9, 6}}));
        bench.drag({0, 3}, {2, -1});
        QCOMPARE(bench.ball("ball"), (Ball{{0, 0}, 0.7, {2, -1}}));
        QCOMPARE(bench.document().history().count(), 6);
    }

    void escapeCancelsADrag()
    {
        Workbench bench(m_room);
        bench.pull(bench.pixelOf({2, -4}), bench.pixelOf({2, -2}));
        QCOMPARE(bench.shape<Straight>("floor").to, Vec2(6, -2));
        bench.key(Qt::Key_Escape);
        bench.mouse(QTest::MouseRelease, bench.pixelOf({2, -2}));
        QCOMPARE(bench.shape<Straight>("floor").to, Vec2(6, -4));
        QCOMPARE(bench.document().history().count(), 0);
    }

    void anEditInMidDragEndsTheDrag()
    {
        Workbench bench(m_room);
        bench.pull(bench.pixelOf({2, -4}), bench.pixelOf({2, -2}));
        bench.key(Qt::Key_Delete);
        bench.mouse(QTest::MouseMove, bench.pixelOf({2, -1}));
        bench.mouse(QTest::MouseRelease, bench.pixelOf({2, -1}));
        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(savedText(bench.scene()), savedText(sceneOf(m_room)));
    }

    void selectsByClickShiftBoxAndAlt()
    {
        Workbench bench(m_room);
        bench.click({-5, 2});
        QCOMPARE(bench.selected(), QStringList{"A"});
        bench.click({-5, 2}, Qt::AltModifier);
        QCOMPARE(bench.selected(), QStringList{"post"});
        bench.click({2, -4}, Qt::ShiftModifier);
        QCOMPARE(bench.selected(), (QStringList{"post", "floor"}));
        bench.click({2, -4}, Qt::ShiftModifier);
        QCOMPARE(bench.selected(), QStringList{"post"});
        bench.drag({9, 6}, {-1, -1});
        QCOMPARE(bench.selected(), (QStringList{"rock", "ball"}));
        bench.drag({6, 2}, {6, 1});
        QCOMPARE(bench.ball("ball").center, Vec2(0, -1));
        bench.click({9, -2});
        QCOMPARE(bench.selected(), QStringList());
    }

    void endsThatSnapTogetherStayJoined()
    {
        Workbench bench(m_room);
        bench.drag({6, -4}, {6.9, 1.1});
        QCOMPARE(bench.shape<Straight>("floor").to, Vec2(7, 1));
        bench.drag({6, 2}, {8, 3});
        QCOMPARE(bench.shape<Straight>("floor").to, Vec2(9, 2));
        bench.drag({9, 2}, {9, -3});
        QCOMPARE(bench.shape<Polygon>("rock").outline[1], Vec2(9, -3));
        bench.key(Qt::Key_J, Qt::ControlModifier);
        bench.drag({8, 3}, {8, 4});
        QCOMPARE(bench.shape<Straight>("floor").to, Vec2(9, -3));
    }

    void snapsToVertexThenCrossingEdgeAndGrid()
    {
        Workbench bench(
            "{'id': 'a', 'type': 'segment', 'from': [-4.2, 0.2], 'to': [4.2, 0.2]},"
            "{'id': 'b', 'type': 'line', 'from': [1.3, 4], 'to': [1.3, 5], 'wall': false},"
            "{'id': 'P', 'type': 'point', 'at': [0, -3]}");
        const auto dropAt = [&bench](const Vec2& to, Qt::KeyboardModifiers modifiers = {}) {
            bench.drag({0, -3}, to, modifiers);
            Vec2 landed = bench.node("P").value().center();
            bench.key(Qt::Key_Z, Qt::ControlModifier);
            return landed;
        };
        QCOMPARE(dropAt({4.1, 0.1}), Vec2(4.2, 0.2));
        COMPARE_NEAR(dropAt({1.4, 0.1}), Vec2(1.3, 0.2), 1e-12);
        COMPARE_NEAR(dropAt({-2.25, 0.3}), Vec2(-2.25, 0.2), 1e-12);
        QCOMPARE(dropAt({3.05, 2.95}), Vec2(3, 3));
        COMPARE_NEAR(dropAt({3.05, 2.95}, Qt::ControlModifier), Vec2(3.05, 2.95), 1e-12);
        const Vec2 stepped = dropAt({4, -0.5}, Qt::ShiftModifier) - Vec2(0, -3);
        COMPARE_NEAR(toDegrees(std::atan2(stepped.y(), stepped.x())), 30, 1e-9);
    }

    void aBallSnapsToTouchAWall()
    {
        Workbench bench(m_room);
        bench.drag({0.3, 0}, {0.3, -3.25});
        QCOMPARE(resultOf<QString>(bench.scene(), "ball", "state"), "touching");
    }

    void lockedThingsStayPut()
    {
        Workbench bench(m_room);
        bench.click({2, -4});
        bench.key(Qt::Key_L, Qt::ControlModifier);
        bench.drag({2, -4}, {2, -2});
        bench.drag({6, -4}, {6, -2});
        bench.key(Qt::Key_Up);
        bench.key(Qt::Key_Delete);
        QCOMPARE(bench.shape<Straight>("floor"), (Straight{{-6, -4}, {6, -4}}));
        QCOMPARE(bench.document().history().count(), 1);
    }

    void doubleClicksAddAndRemoveCorners()
    {
        Workbench bench(m_room);
        bench.mouse(QTest::MouseDClick, bench.pixelOf({5, 1}));
        bench.mouse(QTest::MouseDClick, bench.pixelOf({7, 1}));
        const Points corners = bench.shape<Polygon>("rock").outline;
        QCOMPARE(corners.size(), 3);
        COMPARE_NEAR(corners[1], Vec2(5, 1), 0.02);
    }

    void zoomsAtTheCursorPansAndFits()
    {
        Workbench bench(m_room);
        const QPoint at = bench.pixelOf({7, 5});
        QWheelEvent wheel(bench.canvas().viewport()->mapFrom(&bench, at), bench.mapToGlobal(at), {},
                          {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(bench.canvas().viewport(), &wheel);
        COMPARE_NEAR(bench.canvas().view().scale, 40 * 1.44, 1e-9);
        QVERIFY((bench.pixelOf({7, 5}) - at).manhattanLength() <= 1);

        const QPoint before = bench.pixelOf({7, 5});
        bench.pull(at, at + QPoint(-40, 20), {}, Qt::MiddleButton);
        bench.mouse(QTest::MouseRelease, at + QPoint(-40, 20), {}, Qt::MiddleButton);
        QTest::keyPress(bench.windowHandle(), Qt::Key_Space);
        bench.pull(at, at + QPoint(-40, 20));
        bench.mouse(QTest::MouseRelease, at + QPoint(-40, 20));
        QTest::keyRelease(bench.windowHandle(), Qt::Key_Space);
        QCOMPARE(bench.pixelOf({7, 5}), before + QPoint(-80, 40));
        QCOMPARE(bench.document().history().count(), 0);

        bench.key(Qt::Key_F);
        QVERIFY(bench.canvas().view().visible().contains(Box(Vec2(-7, -4), Vec2(7, 5))));
        bench.key(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(bench.canvas().view().scale, 50.0);
    }

    void dragsFarFromTheOriginWithYDown()
    {
        Workbench bench("{'id': 'P', 'type': 'point', 'at': [1e9, 1e9]}", "'yAxis': 'down', ");
        bench.canvas().setView({{1e9, 1e9}, 40, bench.canvas().view().size, true});
        const QPoint at = bench.pixelOf({1e9, 1e9});
        bench.pull(at, at + QPoint(20, 40));
        bench.mouse(QTest::MouseRelease, at + QPoint(20, 40));
        bench.key(Qt::Key_Down);
        QCOMPARE(bench.node("P").value().center(), Vec2(1e9 + 0.5, 1e9 + 1.5));
    }
};

CAROM_TEST_SUITE(DraggingTest)
#include "dragging_test.moc"
