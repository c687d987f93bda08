#include "core/geometry/distance.h"
#include "core/geometry/distance/collision.h"
#include "tests/geometry/distance/framed_shapes.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::framed;
using test::rectangle;

class SeparationTest : public QObject {
    Q_OBJECT

    static Polygon box(double left, double bottom, double right, double top)
    {
        return {rectangle(left, bottom, right, top)};
    }

    static Straight ray(const Vec2& from, const Vec2& to) { return {from, to, Extent::Ray}; }
    static Straight line(const Vec2& from, const Vec2& to) { return {from, to, Extent::Line}; }

    static void addPairColumns()
    {
        QTest::addColumn<Shape>("first");
        QTest::addColumn<Shape>("second");
    }

    const Straight m_floor{{0, 0}, {10, 0}};
    const Polygon m_cup{{{0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 1}, {2, 1}, {2, 4}, {0, 4}}};
    const Polygon m_plate{rectangle(-9, -9, 9, 12), {rectangle(-1, -1, 1, 1)}};
    const Polyline m_vee{{{-6, 8}, {0, 0}, {6, 8}}};

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void collidesOnlyWhenNearerThanTheRadius()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Straight wall = line(frame.point(1, 1), frame.point(5, 1));
        for (const auto& [radius, state] : {std::pair{2, ContactState::Apart},
                                            {3, ContactState::Touching},
                                            {4, ContactState::Overlapping}}) {
            const Circle circle{frame.point(3, 4), frame.length(radius)};
            QCOMPARE(collisionState(circle, wall, magnitude(circle.center)), state);
            QCOMPARE(separation(circle, wall).state, state);
            COMPARE_NEAR(separation(circle, wall).distance, frame.length(3 - radius),
                         frame.lengthSlack());
        }
    }

    void findsClosestPoints_data()
    {
        addPairColumns();
        QTest::addColumn<double>("distance");
        QTest::addColumn<Vec2>("onFirst");
        QTest::addColumn<Vec2>("onSecond");
        const auto row = [](const char* name, const Shape& first, const Shape& second,
                            double distance, const Vec2& onFirst, const Vec2& onSecond) {
            QTest::newRow(name) << first << second << distance << onFirst << onSecond;
        };
        row("circle and line", Circle{{3, 4}, 2}, line({1, 1}, {5, 1}), 1, {3, 2}, {3, 1});
        row("character in a wall", Circle{{2, 0.5}, 1}, box(0, -3, 4, 0), -0.5, {2, -0.5}, {2, 0});
        row("segment's end", Circle{{13, 4}, 6}, m_floor, -1, {9.4, -0.8}, {10, 0});
        row("zero length", Circle{{5, 5}}, Straight{{2, 1}, {2, 1}}, 5, {5, 5}, {2, 1});
        row("two circles", Circle{{6, 8}, 2.5}, Circle{{0, 0}, 5}, 2.5, {4.5, 6}, {3, 4});
        row("centre in a solid", Circle{{2, 3}, 0.5}, box(0, 0, 4, 4), -1.5, {2, 2.5}, {2, 4});
        row("wedged in a V", Circle{{0.5, 3}, 3}, m_vee, -1.6, {2.9, 1.2}, {1.62, 2.16});
        row("two segments", Straight{{3, 2}, {4, 7}}, m_floor, 2, {3, 2}, {3, 0});
        row("crossing segments", Straight{{3, -1}, {4, 7}}, m_floor, -1, {3, -1}, {3, 0});
        row("rays that part", ray({3, 4}, {4, 9}), ray({0, 0}, {-1, 0}), 5, {3, 4}, {0, 0});
        row("line past a corner", line({5, 10}, {9, 7}), box(0, 0, 4, 4.5), 5, {7, 8.5}, {4, 4.5});
        row("in a cup", Polygon{{{3, 1.25}, {3.5, 3}, {2.5, 3}}}, m_cup, 0.25, {3, 1.25}, {3, 1});
        row("in a loop", Straight{{1, 4}, {3, 5}}, Polyline{rectangle(0, 0, 8, 8), true}, 1, {1, 4},
            {0, 4});
    }

    void findsClosestPoints()
    {
        QFETCH_GLOBAL(Frame, frame);
        QFETCH(Shape, first);
        QFETCH(Shape, second);
        QFETCH(double, distance);
        QFETCH(Vec2, onFirst);
        QFETCH(Vec2, onSecond);
        const Separation found = separation(framed(frame, first), framed(frame, second));
        QCOMPARE(found.state, distance > 0 ? ContactState::Apart : ContactState::Overlapping);
        COMPARE_NEAR(found.distance, frame.length(distance), frame.lengthSlack());
        COMPARE_NEAR(found.onFirst, frame.point(onFirst.x(), onFirst.y()), frame.lengthSlack());
        COMPARE_NEAR(found.onSecond, frame.point(onSecond.x(), onSecond.y()), frame.lengthSlack());
    }

    void onlyTouches_data()
    {
        addPairColumns();
        const auto row = [](const char* name, const Shape& first, const Shape& second) {
            QTest::newRow(name) << first << second;
        };
        const Polyline loop{rectangle(0, 0, 4, 4), true};
        row("point on a point", Circle{{1, 2}}, Circle{{1, 2}});
        row("point on an edge", Circle{{4, 1}}, box(0, 0, 4, 4));
        row("ball in a slot", Circle{{3, 2}, 1}, m_cup);
        row("T junction", Straight{{3, 0}, {4, 7}}, m_floor);
        row("collinear segments", Straight{{5, 0}, {14, 0}}, m_floor);
        row("one line twice", line({0, 0}, {3, 1}), line({6, 2}, {-3, -1}));
        row("ray from a line", ray({3, 0}, {4, 7}), line({0, 0}, {10, 0}));
        row("tiles side by side", box(0, -1, 1, 0), box(1, -1, 2, 0));
        row("tiles at a corner", box(0, 4, 4, 8), box(4, 0, 8, 4));
        row("box in a slot", box(2, 1, 4, 6), m_cup);
        row("plug in a hole", box(-1, -1, 1, 1), m_plate);
        row("loop round a solid", loop, box(0, 0, 4, 4));
        row("one loop twice", loop, loop);
        row("chord of a loop", Straight{{0, 0}, {4, 4}}, loop);
        row("vertex on a wall", Polyline{{{2, 2}, {3, 0}, {4, 2}}}, m_floor);
        row("along a wall and back", Polyline{{{2, 2}, {3, 0}, {6, 0}, {7, 2}}}, m_floor);
        row("round a wall's end", Polyline{{{6, 2}, {7, 0}, {10, 0}, {9, -2}}}, m_floor);
        row("flat polygon on a wall", Polygon{{{2, 0}, {4, 0}, {6, 0}}}, m_floor);
    }

    void onlyTouches()
    {
        QFETCH_GLOBAL(Frame, frame);
        QFETCH(Shape, first);
        QFETCH(Shape, second);
        const Shape a = framed(frame, first);
        const Shape b = framed(frame, second);
        for (const Separation& found : {separation(a, b), separation(b, a)}) {
            QCOMPARE(found.state, ContactState::Touching);
            COMPARE_NEAR(found.distance, 0, frame.lengthSlack());
            COMPARE_NEAR(found.onFirst, found.onSecond, frame.lengthSlack());
            QVERIFY(found.push->isZero(0));
        }
    }

    void pushesClear_data()
    {
        addPairColumns();
        QTest::addColumn<Vec2>("push");
        QTest::addColumn<bool>("isTied");
        const auto row = [](const char* name, const Shape& first, const Shape& second,
                            const Vec2& push, bool isTied = false) {
            QTest::newRow(name) << first << second << push << isTied;
        };
        const bool tied = true;
        row("character in a wall", Circle{{2, 0.5}, 1}, box(0, -3, 4, 0), {0, 0.5});
        row("overlapping a segment", Circle{{2, 0.5}, 1}, m_floor, {0, 0.5});
        row("segment's end", Circle{{13, 4}, 6}, m_floor, {0.6, 0.8});
        row("centre on an edge", Circle{{2, 0}, 1}, box(0, -3, 4, 0), {0, 1});
        row("centre on a corner", Circle{{4, 0}, 1}, box(0, -3, 4, 0), {0, 1}, tied);
        row("concentric", Circle{{1, 1}, 1}, Circle{{1, 1}, 2}, {0, 3}, tied);
        row("concave corner", Circle{{2.25, 1.125}, 0.5}, m_cup, {0.25, 0.375});
        row("V", Circle{{0.5, 4}, 3}, m_vee, {-0.5, 1});
        row("slot too narrow", Circle{{3, 4}, 1.25}, m_cup, {0, 0.75});
        row("slot that just fits", Circle{{2.5, 3}, 1}, m_cup, {0.5, 0});
        row("hole too small", Circle{{0.5, 0}, 1.5}, m_plate, {10, 0});
        row("hole that just fits", Circle{{0.5, 2}, 1}, m_plate, {-0.5, -2});
        row("two boxes", box(3, 1, 7, 3), box(0, 0, 4, 4), {1, 0});
        row("box within a box", box(1, 3, 2, 4), box(0, 0, 8, 8), {-2, 0});
        row("box into a slot", box(2.5, 0.75, 4.5, 6), m_cup, {-0.5, 0.25});
        row("plug into a hole", box(1, 0, 3, 2), m_plate, {-2, -1});
        row("identical polygons", box(0, 0, 4, 3), box(0, 0, 4, 3), {0, 3}, tied);
        row("box on shared edges", box(0, 0, 1, 4), box(0, 0, 4, 4), {-1, 0});
        row("chord of a solid", Straight{{0, 0}, {4, 3}}, box(0, 0, 4, 3), {-1.44, 1.92}, tied);
        row("zero length in a solid", Straight{{1, 2}, {1, 2}}, box(0, 0, 4, 4), {-1, 0});
        row("through at a vertex", Polyline{{{4, 2}, {5, 0}, {4, -1}}}, m_floor, {0, 1});
        row("along and through", Polyline{{{3, 2}, {4, 0}, {6, 0}, {7, -1}}}, m_floor, {0, 1});
        row("folded along and through", Polyline{{{3, 2}, {5, 0}, {7, 0}, {4, 0}, {5, -1}}},
            m_floor, {0, 1});
        row("vertex through vertex", Polyline{{{0, 9}, {0, 0}, {0, -1}}}, m_vee, {0, 1});
        row("through a flat polygon", Straight{{5, -1}, {5, 3}}, Polygon{{{0, 0}, {5, 0}, {9, 0}}},
            {0, 1});
        row("through a loop's seam", Straight{{-0.3, -0.4}, {1.5, 2}},
            Polyline{{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}}}, {0.3, 0.4});
        row("box on a line", box(0, -1, 4, 3), line({7, 0}, {9, 0}), {0, 1});
        row("ray in a box", ray({3, 2}, {5, 2}), box(0, 0, 4, 4), {1, 0});
        row("ray through a line", ray({3, -2}, {4, 7}), line({0, 0}, {10, 0}), {0, 2});
        row("crossing rays", ray({1, -3}, {1, 7}), ray({0, 0}, {10, 0}), {-1, 0});
    }

    void pushesClear()
    {
        QFETCH_GLOBAL(Frame, frame);
        QFETCH(Shape, first);
        QFETCH(Shape, second);
        QFETCH(Vec2, push);
        QFETCH(bool, isTied);
        Shape a = framed(frame, first);
        Shape b = framed(frame, second);
        for (const double sign : {1, -1}) {
            const Separation found = separation(a, b);
            QCOMPARE(found.state, ContactState::Overlapping);
            COMPARE_NEAR(found.push->norm(), frame.length(push.norm()), frame.lengthSlack());
            if (!isTied)
                COMPARE_NEAR(Vec2(sign * *found.push), frame.vector(push.x(), push.y()),
                             frame.lengthSlack());
            QCOMPARE(separation(test::shifted(a, *found.push), b).state, ContactState::Touching);
            std::swap(a, b);
        }
    }

    void measuresBetweenParallelLines()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Shape lower = framed(frame, Shape(line({0, 0}, {4, 3})));
        for (const Shape& upper : {Shape(line({-3, 4}, {5, 10})), Shape(ray({1, 7}, {-3, 4}))}) {
            const Separation found = separation(framed(frame, upper), lower);
            QCOMPARE(found.state, ContactState::Apart);
            COMPARE_NEAR(Vec2(found.onFirst - found.onSecond), frame.vector(-3, 4),
                         frame.lengthSlack());
        }
    }

    void cannotFreeCrossingLines()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Separation found = separation(line(frame.point(0, 0), frame.point(4, 2)),
                                            line(frame.point(6, 9), frame.point(6, 5)));
        QCOMPARE(found.state, ContactState::Overlapping);
        QCOMPARE(found.distance, 0.0);
        COMPARE_NEAR(found.onFirst, frame.point(6, 3), frame.lengthSlack());
        QCOMPARE(found.onSecond, found.onFirst);
        QCOMPARE(found.push.error(), Undefined::NoWayOut);
    }
};

CAROM_TEST_SUITE(SeparationTest)
#include "separation_test.moc"
