#include "core/geometry/distance.h"
#include "tests/geometry/distance/framed_shapes.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::framed;
using test::rectangle;

class FootTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void findsTheFoot_data()
    {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<Vec2>("point");
        QTest::addColumn<Vec2>("at");
        QTest::addColumn<double>("distance");
        QTest::addColumn<Vec2>("normal");
        const auto row = [](const char* name, const Shape& shape, const Vec2& point, const Vec2& at,
                            double distance, const Vec2& normal) {
            QTest::newRow(name) << shape << point << at << distance << normal;
        };
        const Straight segment{{0, 0}, {10, 0}};
        row("above a segment", segment, {2, 3}, {2, 0}, 3, {0, 1});
        row("below a segment", segment, {2, -3}, {2, 0}, 3, {0, -1});
        row("past its end", segment, {13, 4}, {10, 0}, 5, {0.6, 0.8});
        row("zero length", Straight{{2, 1}, {2, 1}}, {5, 5}, {2, 1}, 5, {0.6, 0.8});
        row("along a line", Straight{{1, 1}, {5, 1}, Extent::Line}, {7, 4}, {7, 1}, 3, {0, 1});
        row("behind a ray", Straight{{1, 1}, {5, 1}, Extent::Ray}, {-2, 5}, {1, 1}, 5, {-0.6, 0.8});
        row("outside a circle", Circle{{0, 0}, 5}, {6, 8}, {3, 4}, 5, {0.6, 0.8});
        row("inside a circle", Circle{{0, 0}, 5}, {0, 3}, {0, 5}, -2, {0, 1});
        row("inside a loop", Polyline{rectangle(0, 0, 8, 8), true}, {1, 4}, {0, 4}, 1, {1, 0});

        const Polygon plate{rectangle(-9, -9, 9, 9), {rectangle(-2, -2, 2, 2)}};
        row("in a solid", plate, {8, 0}, {9, 0}, -1, {1, 0});
        row("in a hole", plate, {1, 0}, {2, 0}, 1, {-1, 0});
        row("by a hole's corner", plate, {3.2, 3.6}, {2, 2}, -2, {-0.6, -0.8});
        row("on a hole's edge", plate, {2, 1}, {2, 1}, 0, {-1, 0});
        const Polygon bowTie{{{0, 0}, {8, 6}, {8, 0}, {0, 6}}};
        row("on one lobe", bowTie, {2, 1.5}, {2, 1.5}, 0, {0.6, -0.8});
        row("on the other lobe", bowTie, {6, 4.5}, {6, 4.5}, 0, {-0.6, 0.8});
    }

    void findsTheFoot()
    {
        QFETCH_GLOBAL(Frame, frame);
        QFETCH(Shape, shape);
        QFETCH(Vec2, point);
        QFETCH(Vec2, at);
        QFETCH(double, distance);
        QFETCH(Vec2, normal);
        const Foot foot = footOn(framed(frame, shape), frame.point(point.x(), point.y()));
        COMPARE_NEAR(foot.at, frame.point(at.x(), at.y()), frame.lengthSlack());
        COMPARE_NEAR(foot.distance, frame.length(distance), frame.lengthSlack());
        COMPARE_NEAR(foot.normal, frame.direction(normal.x(), normal.y()), frame.slack());
        QCOMPARE(foot.edge.has_value(), !std::holds_alternative<Circle>(shape));
        if (foot.edge)
            COMPARE_NEAR(Vec2(foot.edge->from + foot.t * foot.edge->along()), foot.at,
                         frame.lengthSlack());
    }

    void pointsOutwardFromEveryEdgeAndCornerInEitherWinding()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Points repeats{{-2, -2}, {-2, -2}, {2, -2}, {2, 2}, {2, 2}, {-2, 2}, {-2, -2}};
        for (const Points& ring : {rectangle(-2, -2, 2, 2), rectangle(-2, 2, 2, -2), repeats}) {
            for (const Vec2& point :
                 Points{{2, 0}, {2, 2}, {0, 2}, {-2, 2}, {-2, 0}, {-2, -2}, {0, -2}, {2, -2}}) {
                const Foot foot =
                    footOn(Polygon{framed(frame, ring)}, frame.point(point.x(), point.y()));
                COMPARE_NEAR(foot.distance, 0, frame.lengthSlack());
                COMPARE_NEAR(foot.normal.dot(frame.direction(point.x(), point.y())), 2,
                             frame.slack());
            }
        }
    }

    void hasANormalWhereNoneStandsOut()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Vec2 p = frame.point(2, 1);
        const Vec2 q = frame.point(6, 1);
        for (const Shape& shape : std::vector<Shape>{
                 Circle{p, 0}, Circle{p, frame.length(2)}, Straight{p, p}, Straight{p, q},
                 Polyline{{p, p, p}}, Polygon{{p, p, p}}, Polygon{{p, q, p}}}) {
            const Foot foot = footOn(shape, p);
            COMPARE_NEAR(foot.normal.norm(), 1, 1e-15);
            COMPARE_NEAR(Vec2(foot.at + foot.distance * foot.normal), p, frame.lengthSlack());
        }
    }
};

CAROM_TEST_SUITE(FootTest)
#include "foot_test.moc"
