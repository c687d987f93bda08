#include "tests/geometry/distance/framed_shapes.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::framed;
using test::rectangle;

class ShapesTest : public QObject {
    Q_OBJECT

    static int edgeCount(const Shape& shape)
    {
        int count = 0;
        forEachEdge(shape, [&](const Straight&) { ++count; });
        return count;
    }

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void visitsEachEdgeOnce()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Points ring = framed(frame, rectangle(0, 0, 4, 3));
        QCOMPARE(edgeCount(Circle{ring[0], 1}), 0);
        QCOMPARE(edgeCount(Straight{ring[0], ring[1]}), 1);
        QCOMPARE(edgeCount(Polyline{{ring[0], ring[1]}, true}), 1);
        QCOMPARE(edgeCount(Polyline{ring, false}), 3);
        QCOMPARE(edgeCount(Polyline{ring, true}), 4);
        QCOMPARE(edgeCount(Polygon{ring, {ring}}), 8);
    }

    void measuresLength()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Points ring = framed(frame, rectangle(0, 0, 4, 3));
        COMPARE_NEAR(lengthOf({ring, false}), frame.length(11), frame.lengthSlack());
        COMPARE_NEAR(lengthOf({ring, true}), frame.length(14), frame.lengthSlack());
    }

    void signsAreaByWinding()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto plainArea = [&](const Points& ring) {
            return signedArea(framed(frame, ring)) / frame.scale / frame.scale;
        };
        COMPARE_NEAR(plainArea(rectangle(0, 0, 1, 1)), 1, frame.slack());
        COMPARE_NEAR(plainArea(rectangle(0, 0, 4, 3)), 12, frame.slack());
        COMPARE_NEAR(plainArea(rectangle(0, 0, 4, -3)), -12, frame.slack());
        COMPARE_NEAR(plainArea({{0, 0}, {4, 4}, {4, 0}, {0, 4}}), 0, frame.slack());
    }

    void boundsEveryKind()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Box round = boundsOf(Circle{frame.point(1, 2), frame.length(3)});
        COMPARE_NEAR(Vec2(round.center()), frame.point(1, 2), frame.lengthSlack());
        COMPARE_NEAR(Vec2(round.sizes()), Vec2(Vec2::Constant(frame.length(6))),
                     frame.lengthSlack());
        const Vec2 a = frame.point(1, 5);
        const Vec2 b = frame.point(4, -2);
        for (const Shape& shape : {Shape(Straight{a, b, Extent::Line}), Shape(Polyline{{a, b}}),
                                   Shape(Polygon{{a, b, frame.point(2.5, 1.5)}})}) {
            QCOMPARE(boundsOf(shape).min(), Vec2(a.cwiseMin(b)));
            QCOMPARE(boundsOf(shape).max(), Vec2(a.cwiseMax(b)));
        }
    }

    void containsByEvenOdd()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Polygon plate = framed(
            frame, Polygon{rectangle(0, 0, 8, 8), {rectangle(1, 7, 7, 1), rectangle(3, 3, 5, 5)}});
        QVERIFY(!contains(plate, frame.point(-1, 4)));
        QVERIFY(contains(plate, frame.point(0.5, 4)));
        QVERIFY(!contains(plate, frame.point(2, 4)));
        QVERIFY(contains(plate, frame.point(4, 4)));
    }

    void countsARayThroughAVertexOnce()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Polygon diamond = framed(frame, Polygon{{{2, 0}, {0, 2}, {-2, 0}, {0, -2}}});
        QVERIFY(contains(diamond, frame.point(0, 0)));
        for (const double y : {-2, 0, 2})
            QVERIFY(!contains(diamond, frame.point(-3, y)));
    }

    void comparesPointsByValue()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Points ring = framed(frame, rectangle(0, 0, 4, 3));
        QVERIFY(ring == framed(frame, rectangle(0, 0, 4, 3)));
        QVERIFY(ring != framed(frame, rectangle(0, 0, 4, 2)));
        QCOMPARE(Points(ring).begin(), ring.begin());
    }
};

CAROM_TEST_SUITE(ShapesTest)
#include "shapes_test.moc"
