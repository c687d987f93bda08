#include "tests/support/suite.h"
#include "tests/window/workbench.h"

using namespace carom;
using namespace carom::test;

class LargeSceneTest : public QObject {
    Q_OBJECT

    /// Upright walls at each whole x from −3000 to 2999, reaching from y 0 to 2.
    static QByteArray comb()
    {
        QByteArray objects = "{'id': 'ball', 'type': 'ball', 'center': [0, -4], 'radius': 1}";
        for (int x = -3000; x < 3000; ++x)
            objects += QString(", {'id': 'w%1', 'type': 'segment', 'from': [%1, 0], 'to': [%1, 2]}")
                           .arg(x)
                           .toUtf8();
        return objects;
    }

    static bool isInked(Workbench& bench, const Vec2& point)
    {
        bench.waitUntilSharp();
        const QImage around =
            bench.grab(QRect(bench.pixelOf(point) - QPoint(2, 0), QSize(5, 1))).toImage();
        int darkest = 255;
        for (int x = 0; x < around.width(); ++x)
            darkest = std::min(darkest, qGray(around.pixel(x, 0)));
        return darkest < 160;
    }

private slots:
    void theBulkFollowsEditsAndTheView()
    {
        Workbench bench(comb());
        QVERIFY(isInked(bench, {3, 1.2}));
        QVERIFY(!isInked(bench, {3.5, 1.2}));
        bench.drag({3, 1.2}, {3.5, 4.2});
        bench.key(Qt::Key_Escape);
        QVERIFY(!isInked(bench, {3, 1.2}));
        QVERIFY(isInked(bench, {3.5, 4.2}));

        bench.canvas().setView({{2500, 0}, 90, bench.canvas().view().size});
        QVERIFY(isInked(bench, {2501, 1.2}));
        bench.click({2501, 1.2});
        bench.key(Qt::Key_Delete);
        QVERIFY(!isInked(bench, {2501, 1.2}));
    }

    void draggingABallLeavesTheBulkAlone()
    {
        Workbench bench(comb());
        QVERIFY(isInked(bench, {3, 1.2}));
        bench.pull(bench.pixelOf({0, -4.5}), bench.pixelOf({2, -3.5}));
        bench.canvas().viewport()->repaint();
        QVERIFY(bench.canvas().isSharp());
        QVERIFY(bench.labels().contains("d = 2 · apart"));
        bench.mouse(QTest::MouseRelease, bench.pixelOf({2, -3.5}));
    }
};

CAROM_TEST_SUITE(LargeSceneTest)
#include "large_scene_test.moc"
