#include "tests/support/frames.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

#include <QToolButton>

using namespace carom;
using namespace carom::test;

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKeyDrawsItsType()
    {
        Workbench bench;
        double y = -6;
        for (const auto& [key, type] : {std::pair{Qt::Key_I, "point"},
                                        {Qt::Key_W, "segment"},
                                        {Qt::Key_C, "circle"},
                                        {Qt::Key_B, "ball"},
                                        {Qt::Key_P, "polygon"},
                                        {Qt::Key_V, "vector"},
                                        {Qt::Key_L, "line"},
                                        {Qt::Key_R, "ray"},
                                        {Qt::Key_K, "marker"},
                                        {Qt::Key_M, "distance"},
                                        {Qt::Key_T, "note"}}) {
            bench.key(key);
            bench.drag({2 * y, y}, {2 * y + 0.5, y - 0.5});
            QCOMPARE(
                bench.scene().object(bench.document().onlySelected().value()).type->spec().name,
                type);
            y += 1;
        }
        QTest::keyClicks(QApplication::focusWidget(), "<b>Wow</b>");
        bench.key(Qt::Key_Return);
        QVERIFY(bench.labels().contains("<b>Wow</b>"));
    }

    void clicksMakeChains()
    {
        Workbench bench;
        for (const Qt::Key tool : {Qt::Key_W, Qt::Key_P}) {
            const double left = tool == Qt::Key_W ? -6 : 1;
            bench.key(tool);
            for (const Vec2& corner :
                 {Vec2(left, 0), Vec2(left + 4, 0), Vec2(left + 4, 3), Vec2(left, 0)})
                bench.click(corner);
        }
        QCOMPARE(bench.shape<Polyline>("polyline1"), (Polyline{{{-6, 0}, {-2, 0}, {-2, 3}}, true}));
        QCOMPARE(resultOf<double>(bench.scene(), "polygon1", "area"), 6.0);

        bench.key(Qt::Key_W);
        bench.click({-2, 3});
        bench.click({5, 3});
        bench.key(Qt::Key_Return);
        QCOMPARE(bench.scene().usersOf(*bench.scene().find("joint2")).size(), 2);

        bench.click({0, -4});
        bench.click({1, -5});
        bench.mouse(QTest::MouseMove, bench.pixelOf({3, -5}));
        QVERIFY(bench.scene().find("polyline2"));
        bench.key(Qt::Key_Escape);
        QVERIFY(!bench.scene().find("polyline2"));
        QCOMPARE(bench.document().history().count(), 3);
    }

    void shapesDragInFromThePalette()
    {
        Workbench bench("{'id': 'floor', 'type': 'segment', 'from': [-6, -4], 'to': [6, -4]}");
        const QPoint button = bench.middleOf(bench.widget<QToolButton>("Ball"));
        bench.pull(button, bench.pixelOf({2, 1}));
        QVERIFY(bench.labels().contains("d = 4 · apart"));
        bench.mouse(QTest::MouseRelease, bench.pixelOf({2, 1}));
        QCOMPARE(bench.ball("ball1"), (Ball{{2, 1}, 1}));

        bench.pull(button, bench.pixelOf({-3, 1}));
        bench.mouse(QTest::MouseMove, button + QPoint(0, 200));
        bench.mouse(QTest::MouseRelease, button + QPoint(0, 200));
        QCOMPARE(bench.scene().objectCount(), 2);
    }

    void twoThingsOfferWhatCanBeBuilt()
    {
        Workbench bench("{'id': 'wall', 'type': 'segment', 'from': [-6, -4], 'to': [6, -4]}, "
                        "{'id': 'C', 'type': 'point', 'at': [1, 2]}");
        bench.click({3, -4});
        bench.click({1, 2}, Qt::ShiftModifier);
        bench.click(bench.widget<QToolButton>("Projection"));
        COMPARE_NEAR(resultOf<Vec2>(bench.scene(), "A", "at"), Vec2(1, -4), 1e-12);

        // Taking hold of an input keeps its result's working in view.
        bench.drag({1, 2}, {9, 0});
        QVERIFY2(bench.working().plainText().contains("clamp(1.25, 0, 1) = 1"),
                 qPrintable(bench.working().plainText()));

        bench.key(Qt::Key_M);
        bench.click({9, 0});
        bench.click({0, -4});
        QCOMPARE(resultOf<double>(bench.scene(), "d1", "distance"), 5.0);
    }
};

CAROM_TEST_SUITE(ToolsTest)
#include "tools_test.moc"
