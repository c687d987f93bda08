#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::Stage;

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void stopsAtWhicheverLimitComesFirst()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Stage stage = Stage(frame).room({0, 0}, {4, 4}).launch({2, 2}, 1, {1, 0});
        COMPARE_END(stage.path(), Bounces, 1000);
        COMPARE_END(stage.until(4000), Time, 2000);
        COMPARE_END(stage.path({.bounces = 2, .time = 9}), Bounces, 2);
        COMPARE_STATE(stage.path({.bounces = 2}).end.state, 3, {1, 2}, {1, 0});
        COMPARE_END(stage.path({.bounces = 9, .time = 2}), Time, 1);
        COMPARE_END(stage.path({.bounces = 0}), Bounces, 0);
        COMPARE_END(stage.until(0), Time, 0);
        COMPARE_STATE(stage.until(0).at(5), 0, {2, 2}, {1, 0});
    }

    void countsABounceAtTheVeryLimit()
    {
        const Path path = Stage({}).room({0, 0}, {4, 4}).launch({2, 2}, 1, {1, 0}).until(1);
        COMPARE_END(path, Time, 1);
    }

    void restsWithoutAVelocity()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Stage stage = Stage(frame).launch({2, 2}, 1, {0, 0});
        COMPARE_END(stage.path(), Rest, 0);
        COMPARE_STATE(stage.until(7).end.state, 7, {2, 2}, {0, 0});
    }

    void escapesOnAnEndlessLeg()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Stage falling = Stage(frame).falling().launch({0, 0}, 1, {1, 0});
        const Path path = falling.path();
        COMPARE_END(path, Escaped, 0);
        QVERIFY(std::isinf(path.legs.back().duration));
        COMPARE_STATE(path.at(2), 2, {2, -20}, {1, -20});
        QVERIFY(path.at(std::numeric_limits<double>::infinity()).center.allFinite());
        COMPARE_END(falling.until(1e15), Time, 0);

        Stage line = Stage(frame).falling().segment({0, 0}, {10, 0}, Extent::Line);
        QCOMPARE(line.launch({0, 6}, 1, {1, 0}, 0.5).path().end.reason, EndReason::Escaped);
        COMPARE_END(line.launch({0, 6}, 1, {1, 0}).path(), Bounces, 1000);
        COMPARE_END(line.launch({0, -6}, 1, {1, 0}).path(), Escaped, 0);
    }

    void endsASlideToAndFro()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().room({0, 0}, {9, 9}).launch({3, 1}, 1, {2, 0});
        COMPARE_END(stage.path(), Bounces, 1000);
    }

    void endsASlideInABowlTooSmoothToBounceIn()
    {
        // Far from the origin, these corners are within rounding of flat.
        Stage stage({"far", 0, 1, {1e12, 1e12}});
        std::vector<Vec2> bowl;
        for (int x = -300; x <= 300; ++x)
            bowl.emplace_back(x, 0.0001 * x * x);
        stage.falling().polyline(bowl).launch({-200, 4}, 0, {0, 0}, 0);
        const TraceEnd end = stage.path({.bounces = 1000000}).end;
        QVERIFY(end.reason == EndReason::Bounces || end.reason == EndReason::Rest);
        QVERIFY(end.bounces < 1000000);
    }

    void restsOnceItsSpeedHasDwindled()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Path path = Stage(frame).room({0, 0}, {4, 3}).launch({2, 2}, 0, {1, 2}, 0.1).path();
        QCOMPARE(path.end.reason, EndReason::Rest);
        QVERIFY(std::isfinite(path.end.state.time) && path.end.state.center.allFinite());
    }

    void obeysItsListener()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Stage stage = Stage(frame).room({0, 0}, {4, 4}).launch({2, 2}, 1, {1, 0});
        const Walls walls(stage.shapes);
        const TraceListener byHit{.onHit = [](const Hit& hit) { return hit.time < 4; }};
        COMPARE_STATE(trace(walls, stage.ball, stage.gravity, {}, byHit).state, 5, {3, 2}, {-1, 0});
        const TraceListener byLeg{.onLeg = [](const Leg&) { return false; }};
        COMPARE_STATE(trace(walls, stage.ball, stage.gravity, {}, byLeg).state, 1, {3, 2}, {1, 0});
    }
};

CAROM_TEST_SUITE(LimitsTest)
#include "limits_test.moc"
