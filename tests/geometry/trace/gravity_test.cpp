#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::Stage;

class GravityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void fliesOnAParabola()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().segment({0, 0}, {1, 0}, Extent::Line);
        const Path path = stage.launch({0, 1}, 1, {1, 10}).path({.bounces = 2});
        COMPARE_STATE(path.at(0.5), 0.5, {0.5, 4.75}, {1, 5}, 4);
        COMPARE_STATE(path.hits.at(0), 2, {2, 1}, {1, 10}, 4);
    }

    void landsOnAnEndOrACircle()
    {
        QFETCH_GLOBAL(Frame, frame);
        // It arrives at (3, 4) with the velocity (−2, −11), and N is (0.6, 0.8).
        for (const Stage& stage :
             {Stage(frame).segment({-9, 0}, {0, 0}).launch({5, 10}, 5, {-2, -1}).falling(),
              Stage(frame).circle({0, 0}, 5).launch({5, 10}, 0, {-2, -1}).falling()})
            COMPARE_STATE(stage.path().hits.at(0), 1, {3, 4}, {10, 5});
    }

    void findsTheSecondDipTowardsACircle()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().circle({4, -1}, 0.5);
        const Path path = stage.launch({0, 0}, 0.5, {2, 10}).path();
        COMPARE_STATE(path.hits.at(0), 2, {4, 0}, {2, 10}, 4);
    }

    void grazesACeiling()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double radius : {0.0, 1.0}) {
            Stage stage = Stage(frame).falling().segment({-9, 5 + radius}, {9, 5 + radius});
            const Path path = stage.launch({0, 0}, radius, {1, 10}).until(2);
            COMPARE_END(path, Time, 0);
        }
    }

    void acceleratesACartDownASlope()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().segment({-4, 3}, {40, -30});
        const Path path = stage.launch({3, 4}, 5, {0, 0}).until(1);
        COMPARE_END(path, Time, 0);
        COMPARE_NEAR(path.legs.at(0).acceleration, frame.vector(4.8, -3.6), frame.lengthSlack());
        COMPARE_STATE(path.end.state, 1, {5.4, 2.2}, {4.8, -3.6});
    }

    void settlesInFiniteTime()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double radius : {1.0, 0.0}) {
            Stage stage = Stage(frame).falling().segment({-10, 0}, {10, 0});
            const Path path = stage.launch({0, 5 + radius}, radius, {1, 0}, 0.5).until(5);
            QCOMPARE(path.end.reason, EndReason::Time);
            COMPARE_STATE(path.hits.at(0), 1, {1, radius}, {1, 5});
            COMPARE_STATE(path.hits.at(3), 2.75, {2.75, radius}, {1, 0.625});
            QVERIFY(path.hits.back().time <= 3 + frame.slack());
            COMPARE_STATE(path.at(3), 3, {3, radius}, {1, 0});
            COMPARE_STATE(path.end.state, 5, {5, radius}, {1, 0});
        }
    }

    void comesToRestAtTheLimitOfItsHops()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto drop = [&](Stage stage, const Vec2& center, double radius) {
            const Path path =
                stage.falling().launch(center + Vec2(0, 5), radius, {0, 0}, 0.5).path();
            QCOMPARE(path.end.reason, EndReason::Rest);
            COMPARE_STATE(path.end.state, 3, center, {0, 0});
        };
        drop(Stage(frame).segment({-10, 0}, {10, 0}), {0, 1}, 1);
        drop(Stage(frame).tileFloor(-1, 1), {0, 1}, 1);
        drop(Stage(frame).tileFloor(-1, 1), {0, 0}, 0);
        drop(Stage(frame).circle({0, -3}, 3), {0, 1}, 1);
        drop(Stage(frame).polyline({{-6, -8}, {0, 0}, {6, -8}}), {0, 0}, 0);
        drop(Stage(frame).polyline({{-6, 8}, {0, 0}, {6, 8}}), {0, 5}, 3);
        drop(Stage(frame).polyline({{-6, 8}, {0, 0}, {6, 8}}), {0, 0}, 0);
        drop(Stage(frame).room({0, 0}, {10, 10}), {1, 1}, 1);
    }

    void losesAllSpeedWhenSettlingWithFriction()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage floor = Stage(frame).falling().segment({-10, 0}, {10, 0});
        const Path flat = floor.launch({0, 6}, 1, {1, 0}, 0.5, 0.25).path();
        QCOMPARE(flat.end.reason, EndReason::Rest);
        // After the first second, the hops carry it 0.75 + 0.75 × 0.375 + …
        COMPARE_STATE(flat.end.state, 3, {1 + 0.75 / (1 - 0.375), 1}, {0, 0});

        // Across the slope it falls 4 at 8 a second squared, and so also settles at t 3.
        Stage slope = Stage(frame).falling().segment({-4, 3}, {80, -60});
        const Path path = slope.launch({3, 4}, 1, {0, 0}, 0.5, 0.25).until(4);
        COMPARE_NEAR(path.end.state.velocity, frame.vector(4.8, -3.6), 8 * frame.lengthSlack());
    }

    void slidesOverSeams()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double radius : {0.5, 0.0}) {
            Stage tiles = Stage(frame).falling().tileFloor(0, 9);
            const Path flat = tiles.launch({0.5, radius}, radius, {2, 0}, 0.5, 0.5).until(4);
            COMPARE_END(flat, Time, 0);
            COMPARE_STATE(flat.end.state, 4, {8.5, radius}, {2, 0});

            Stage slope = Stage(frame).falling();
            for (int i = -1; i < 9; ++i)
                slope.segment(i * Vec2(0.8, -0.6), (i + 1) * Vec2(0.8, -0.6));
            const Vec2 start = radius * Vec2(0.6, 0.8);
            const Path path = slope.launch(start, radius, {0, 0}, 0.5, 0.5).until(1.5);
            COMPARE_END(path, Time, 0);
            COMPARE_STATE(path.end.state, 1.5, start + Vec2(5.4, -4.05), {7.2, -5.4});
        }
    }

    void slidesUpASlopeAndBack()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().segment({-8, 6}, {8, -6});
        const Path path = stage.launch({3, 4}, 5, {-4.8, 3.6}).until(2);
        COMPARE_END(path, Time, 0);
        COMPARE_STATE(path.end.state, 2, {3, 4}, {4.8, -3.6});
    }

    void slidesIntoAConcaveCorner()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double radius : {0.0, 3.0}) {
            Stage stage = Stage(frame).falling().polyline({{-8, 6}, {0, 0}, {20, 0}});
            const Vec2 corner(radius / 3, radius);
            const Path path = stage.launch(corner + Vec2(-2.4, 1.8), radius, {0, 0}, 0).until(2);
            COMPARE_END(path, Time, 1);
            COMPARE_STATE(path.hits[0], 1, corner, {4.8, 0});
            COMPARE_STATE(path.end.state, 2, corner + Vec2(4.8, 0), {4.8, 0});
        }
    }

    void meetsBothSidesOfAV()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().polyline({{-6, 8}, {0, 0}, {6, 8}});
        const Path dead = stage.launch({0, 10}, 3, {0, 0}, 0).path();
        COMPARE_END(dead, Rest, 1);
        COMPARE_STATE(dead.end.state, 1, {0, 5}, {0, 0});
        COMPARE_STATE(stage.until(7).end.state, 7, {0, 5}, {0, 0});
        const Path lively = stage.launch({0, 10}, 3, {0, 0}).until(4);
        COMPARE_END(lively, Time, 2);
        COMPARE_STATE(lively.hits[0], 1, {0, 5}, {0, 10});
        COMPARE_STATE(lively.hits[1], 3, {0, 5}, {0, 10}, 4);
    }

    void endsAtTheBottomOfAVFromAnywhere()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double restitution : {0.0, 0.5, 0.9}) {
            for (const double radius : {0.0, 2.0}) {
                Stage stage = Stage(frame).falling().polyline({{-16, 12}, {0, 0}, {16, 12}});
                const Path path = stage.launch({3, 9}, radius, {1, 0}, restitution).until(1000);
                QCOMPARE(path.end.reason, EndReason::Rest);
                COMPARE_STATE(path.end.state, 1000, {0, 1.25 * radius}, {0, 0}, 4);
            }
        }
    }

    void swingsOffAnEdgeWhereTheWallStopsPressing()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().box({-9, -9}, {0, 0});
        const Path path = stage.launch({-2, 1}, 1, {2, 0}).path();
        COMPARE_END(path, Escaped, 0);
        // It lifts off at cos θ = (2 + v² / g r) / 3. Simpson's rule gives the time to get there.
        constexpr int steps = 2000;
        const double step = std::acos(0.8) / steps;
        double time = 1;
        for (int i = 0; i <= steps; ++i) {
            const int weight = i == 0 || i == steps ? 1 : 2 + 2 * (i % 2);
            time += weight * step / 3 / std::sqrt(24 - 20 * std::cos(i * step));
        }
        COMPARE_STATE(path.end.state, time, {0.6, 0.8}, std::sqrt(8) * Vec2(0.8, -0.6));
    }

    void fliesOffAnEdgeWhenFastOrAPoint()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double radius : {1.0, 0.0}) {
            Stage stage = Stage(frame).falling().box({-9, -9}, {0, 0});
            const Path path = stage.launch({-4, radius}, radius, {4, 0}).until(2);
            COMPARE_END(path, Time, 0);
            COMPARE_STATE(path.end.state, 2, {4, radius - 5}, {4, -10});
        }
    }

    void roundsACornerOntoTheNextFace()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().polyline({{-9, 0}, {0, 0}, {24, -7}});
        const Path path = stage.launch({-1, 2}, 2, {1, 0}, 0.5, 0.5).until(3);
        COMPARE_END(path, Time, 0);
        COMPARE_NEAR(path.legs.back().start.center, frame.point(0.56, 1.92), frame.lengthSlack());
        COMPARE_NEAR(path.legs.back().start.velocity, std::sqrt(2.6) * frame.vector(0.96, -0.28),
                     4 * frame.lengthSlack());
    }

    void swingsUpACircleAndBack()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling().circle({0, 0}, 4).launch({3, 4}, 1, {-1.6, 1.2});
        const Path path = stage.path();
        COMPARE_END(path, Escaped, 0);
        const double turnTime = path.legs.at(0).duration;
        COMPARE_STATE(path.at(turnTime), turnTime, {std::sqrt(25 - 4.2 * 4.2), 4.2}, {0, 0});
        COMPARE_STATE(path.at(2 * turnTime), 2 * turnTime, {3, 4}, {1.6, -1.2});
    }

    void balancesOnTop()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (Stage stage :
             {Stage(frame).circle({0, -2}, 2), Stage(frame).polygon({{-3, -4}, {0, 0}, {3, -4}})}) {
            for (const double radius : {1.0, 0.0}) {
                const Path path = stage.falling().launch({0, radius}, radius, {0, 0}).path();
                COMPARE_END(path, Rest, 0);
            }
        }
    }

    void fallsDownAnExactShaft()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).falling();
        for (int y = -9; y < 0; ++y)
            stage.box({-1, y}, {0, y + 1}).box({1, y}, {2, y + 1});
        const Path path = stage.launch({0.5, 1}, 0.5, {0, 0}).until(1);
        COMPARE_END(path, Time, 0);
        COMPARE_STATE(path.end.state, 1, {0.5, -4}, {0, -10}, 4);
    }

    void slidesAtTheDepthWhereItStarts()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Path path =
            Stage(frame).falling().tileFloor(0, 9).launch({1, 0.5}, 1, {1, 0}).until(5);
        COMPARE_END(path, Time, 0);
        COMPARE_STATE(path.end.state, 5, {6, 0.5}, {1, 0});
    }
};

CAROM_TEST_SUITE(GravityTest)
#include "gravity_test.moc"
