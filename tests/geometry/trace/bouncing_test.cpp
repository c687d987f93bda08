#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::Stage;

class BouncingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void detectsThenBounces()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (Stage stage :
             {Stage(frame).segment({6, 12}, {14, 4}), Stage(frame).segment({14, 4}, {6, 12})}) {
            const Path path = stage.launch({0, 0}, 0, {4, 2}).until(4);
            COMPARE_END(path, Time, 1);
            COMPARE_STATE(path.hits[0], 3, {12, 6}, {-2, -4});
            COMPARE_NEAR(path.hits[0].bounce.normalPart, frame.vector(-3, -3), frame.lengthSlack());
            COMPARE_NEAR(path.hits[0].bounce.tangent, frame.vector(1, -1), frame.lengthSlack());
            COMPARE_STATE(path.end.state, 4, {10, 2}, {-2, -4});
        }
    }

    void keepsWholeNumbersExact()
    {
        const Path path = Stage({}).segment({6, 12}, {14, 4}).launch({0, 0}, 0, {4, 2}).until(4);
        QVERIFY(path.hits.at(0).time == 3);
        QVERIFY(path.end.state.center == Vec2(10, 2));
    }

    void returnsInABox()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Path path = Stage(frame).room({0, 0}, {4, 2}).launch({1, 0.5}, 0, {1, 1}).until(8);
        COMPARE_END(path, Time, 6);
        COMPARE_STATE(path.end.state, 8, {1, 0.5}, {1, 1});
    }

    void bouncesOnceOnASeam()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).tileFloor(0, 2);
        const Path path = stage.launch({0, 1.5}, 0.5, {1, -1}).until(2);
        COMPARE_END(path, Time, 1);
        COMPARE_STATE(path.hits[0], 1, {1, 0.5}, {1, 1});
        COMPARE_STATE(path.end.state, 2, {2, 1.5}, {1, 1});
        // The vertex is touched too, within tolerance, but its tilted normal must not count.
        for (const double x : {0.99, 0.9995, 1 - 1e-8, 1.0})
            COMPARE_STATE(stage.launch({x, 1.5}, 0.5, {0, -1}).until(2).end.state, 2, {x, 1.5},
                          {0, 1});
    }

    void neverTunnels()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Path path =
            Stage(frame).segment({5, -1}, {5, 1}).launch({0, 0}, 0.1, {120, 0}).until(0.05);
        COMPARE_END(path, Time, 1);
        COMPARE_STATE(path.hits[0], 49.0 / 1200, {4.9, 0}, {-120, 0});
        COMPARE_STATE(path.end.state, 0.05, {3.8, 0}, {-120, 0});
    }

    void meetsTwoWallsAtOnce()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Path room = Stage(frame).room({0, 0}, {10, 10}).launch({5, 7}, 1, {2, 1}).until(4);
        COMPARE_END(room, Time, 1);
        COMPARE_STATE(room.hits[0], 2, {9, 9}, {-2, -1});
        COMPARE_STATE(room.end.state, 4, {5, 7}, {-2, -1});

        const Path boxes =
            Stage(frame).box({0, 4}, {4, 8}).box({4, 0}, {8, 4}).launch({1, 2}, 1, {2, 1}).path();
        COMPARE_END(boxes, Escaped, 1);
        COMPARE_STATE(boxes.hits[0], 1, {3, 3}, {-2, -1});
    }

    void repeatsWithFrictionOnlyOnce()
    {
        QFETCH_GLOBAL(Frame, frame);
        // Off the floor F is (−1, 4), which presses into the overhang, whose normal is (1, −1).
        Stage stage = Stage(frame).polyline({{10, 0}, {0, 0}, {10, 10}});
        const Vec2 corner(1 + std::numbers::sqrt2, 1);
        const Path path = stage.launch(corner, 1, {2, -4}, 1, 0.5).path({.bounces = 1});
        COMPARE_STATE(path.hits.at(0), 0, corner, {4, 1});
    }

    void slidesBetweenOppositeWalls()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage shaft = Stage(frame).segment({-1, -20}, {-1, 20}).segment({1, -20}, {1, 20});
        const Path path = shaft.launch({0, 0}, 1, {1, -10}).until(1);
        COMPARE_END(path, Time, 1);
        COMPARE_STATE(path.end.state, 1, {0, -10}, {0, -10});
        const Path wedged = shaft.launch({0, 0}, 1, {1, 0}).path();
        COMPARE_END(wedged, Rest, 1);
    }

    void bouncesFromAnOverlapOnlyInwards()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).segment({0, 0}, {10, 0});
        const Path leaving = stage.launch({2, 0.5}, 1, {1, 0.1}).until(5);
        COMPARE_END(leaving, Time, 0);
        COMPARE_STATE(leaving.end.state, 5, {7, 1}, {1, 0.1});
        const Path entering = stage.launch({2, 0.5}, 1, {1, -0.1}).until(5);
        COMPARE_END(entering, Time, 1);
        COMPARE_STATE(entering.hits[0], 0, {2, 0.5}, {1, 0.1});
        const Path touching = stage.launch({2, 1}, 1, {0, 1}).path();
        COMPARE_END(touching, Escaped, 0);
    }

    void crossesSeamsWhileTouchingOrOverlapping()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double height : {0.5, 0.25}) {
            const Path path =
                Stage(frame).tileFloor(0, 9).launch({0.5, height}, 0.5, {1, 0}).until(8);
            COMPARE_END(path, Time, 0);
            COMPARE_STATE(path.end.state, 8, {8.5, height}, {1, 0});
        }
    }

    void bouncesOffAnEnd()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (Stage stage : {Stage(frame).segment({0, 0}, {10, 0}),
                            Stage(frame).segment({10, 0}, {0, 0}, Extent::Ray)}) {
            const Path path = stage.launch({13, 10}, 5, {0, -1}).path();
            COMPARE_END(path, Escaped, 1);
            COMPARE_STATE(path.hits[0], 6, {13, 4}, {0.96, 0.28});
            COMPARE_NEAR(path.hits[0].contact, frame.point(10, 0), frame.lengthSlack());
            COMPARE_NEAR(path.hits[0].normal, frame.direction(0.6, 0.8), frame.slack());
            const Path grazing = stage.launch({15, 10}, 5, {0, -1}).path();
            COMPARE_END(grazing, Escaped, 0);
        }
    }

    void bouncesOffACircle()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double radius : {0.0, 2.0}) {
            const Path path =
                Stage(frame).circle({10, 0}, 5 - radius).launch({13, 10}, radius, {0, -1}).path();
            COMPARE_STATE(path.hits.at(0), 6, {13, 4}, {0.96, 0.28});
            COMPARE_NEAR(path.hits[0].contact, frame.point(13 - 0.6 * radius, 4 - 0.8 * radius),
                         frame.lengthSlack());
        }
    }

    void bouncesOffLinesAndRaysPastTheirPoints()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const Extent extent : {Extent::Ray, Extent::Line}) {
            Stage stage = Stage(frame).segment({-10, 0}, {0, 0}, extent);
            COMPARE_STATE(stage.launch({3, 5}, 1, {3, -4}).path().hits.at(0), 1, {6, 1}, {3, 4});
            QCOMPARE(stage.launch({-15, 5}, 1, {0, -4}).path().hits.empty(), extent == Extent::Ray);
            QVERIFY(stage.launch({0, 5}, 1, {3, 0}).path().hits.empty());
        }
    }

    void appliesRestitutionAndFriction()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).segment({-8, 6}, {8, -6});
        const Hit hit = stage.launch({2, 11}, 5, {1, -7}).path().hits.at(0);
        COMPARE_STATE(hit, 1, {3, 4}, {7, 1});
        COMPARE_NEAR(hit.normal, frame.direction(0.6, 0.8), frame.slack());
        COMPARE_STATE(stage.launch({2, 11}, 5, {1, -7}, 0.5, 0.25).path().hits.at(0), 1, {3, 4},
                      {4.5, -0.25});
    }

    void treatsAZeroLengthSegmentAsAPoint()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).segment({2, 1}, {2, 1});
        COMPARE_STATE(stage.launch({2, 5}, 1, {0, -1}).path().hits.at(0), 3, {2, 2}, {0, 1});
        COMPARE_STATE(stage.launch({2, 5}, 0, {0, -1}).path().hits.at(0), 4, {2, 1}, {0, 1});
    }

    void entersAConcavePolygon()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage =
            Stage(frame).polygon({{0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 1}, {2, 1}, {2, 4}, {0, 4}});
        COMPARE_STATE(stage.launch({3, 6}, 0.5, {0, -1}).path().hits.at(0), 4.5, {3, 1.5}, {0, 1});
    }

    void passesAnExactGap()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).box({-16, 0}, {0, 16}).box({16, 0}, {32, 16});
        const Path path = stage.launch({8, 40}, 8, {0, -10}).until(6);
        COMPARE_END(path, Time, 0);
        COMPARE_STATE(path.end.state, 6, {8, -20}, {0, -10});
        COMPARE_STATE(stage.launch({8, 40}, 10, {0, -10}).path().hits.at(0), 1.8, {8, 22}, {0, 10});
    }

    void isStuckInsideASolid()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).tileFloor(0, 2).circle({5, 5}, 2);
        for (const Vec2& center : {Vec2(0.5, -0.5), Vec2(1, -0.5), Vec2(5, 5), Vec2(5, 6)}) {
            const Path path = stage.launch(center, 0.1, {1, 0}).path();
            COMPARE_END(path, Stuck, 0);
            COMPARE_STATE(path.at(1), 0, center, {1, 0});
        }
    }

    void findsTheFirstHitOffOneShape()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).segment({0, 0}, {10, 0}).circle({0, 5}, 1);
        const auto off = [&](int wall) {
            return firstHit(stage.shapes[wall], stage.ball, stage.gravity);
        };
        stage.launch({0, 5}, 1, {3, -4});
        COMPARE_STATE(*off(0), 1, {3, 1}, {3, 4});
        QCOMPARE(off(1).error(), Undefined::StartsInside);
        stage.launch({2, 6}, 1, {1, 0});
        QCOMPARE(off(0).error(), Undefined::NeverMeets);
        stage.launch({2, 6}, 1, {0, 0});
        QCOMPARE(off(0).error(), Undefined::AtRest);
        stage.falling();
        COMPARE_STATE(*off(0), 1, {2, 1}, {0, 10});
    }
};

CAROM_TEST_SUITE(BouncingTest)
#include "bouncing_test.moc"
