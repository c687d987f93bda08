#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::Stage;

class PointBallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void staysOnItsSideOfAVertex()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto shoot = [&](Stage stage, const Vec2& incoming, const Vec2& outgoing) {
            // A radius far below the tolerance is no radius.
            for (const double radius : {0.0, 1e-18}) {
                const Path path = stage.launch(-incoming, radius, incoming).until(1.5);
                COMPARE_END(path, Time, 1);
                COMPARE_STATE(path.hits[0], 1, {0, 0}, outgoing);
            }
        };
        shoot(Stage(frame).room({0, 0}, {9, 9}), {-2, -1}, {2, 1});
        shoot(Stage(frame).tileFloor(-1, 1), {2, -1}, {2, 1});
        shoot(Stage(frame).box({0, 0}, {4, 4}), {2, 1}, {-2, -1});
        shoot(Stage(frame).box({0, 0}, {4, 4}), {-1, 2}, {-1, -2});
        shoot(Stage(frame).box({-4, 0}, {0, 4}).box({0, -4}, {4, 0}), {1, 1}, {-1, -1});
        shoot(Stage(frame).segment({0, 0}, {4, 0}), {1, 0}, {-1, 0});
        shoot(Stage(frame).segment({-4, 0}, {4, 0}).segment({0, -4}, {0, 4}), {1, 2}, {-1, -2});
        shoot(Stage(frame).polyline({{9, 0.01}, {0, 0}, {9, -0.01}}), {-4, 0}, {4, 0});
        shoot(Stage(frame).polyline({{9, 0.01}, {0, 0}, {9, -0.01}}), {4, 0}, {-4, 0});
    }

    void leavesAThinWallThatItStartsOn()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).polyline({{-9, 0}, {0, 0}, {9, 0}});
        for (const Vec2& start : {Vec2(0, 0), Vec2(2, 0), Vec2(9, 0)}) {
            for (const Vec2& velocity : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 0)}) {
                const Path path = stage.launch(start, 0, velocity).path();
                COMPARE_END(path, Escaped, 0);
            }
        }
        const Path lying = stage.falling().launch({2, 0}, 0, {0, 0}).path();
        COMPARE_END(lying, Rest, 0);
    }

    void isOutsideASolidThatItStartsOn()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (Stage stage : {Stage(frame).box({-2, -2}, {2, 0}), Stage(frame).tileFloor(-1, 1),
                            Stage(frame).circle({0, -2}, 2)}) {
            const Path inward = stage.launch({0, 0}, 0, {1, -1}).path();
            COMPARE_END(inward, Escaped, 1);
            COMPARE_STATE(inward.hits[0], 0, {0, 0}, {1, 1});
            const Path outward = stage.launch({0, 0}, 0, {1, 1}).path();
            COMPARE_END(outward, Escaped, 0);
        }
    }

    void runsAlongAFloorOverAPitAndIntoAWall()
    {
        QFETCH_GLOBAL(Frame, frame);
        Stage stage = Stage(frame).tileFloor(0, 2).tileFloor(3, 6).box({5, 0}, {6, 1});
        const Path path = stage.launch({0.5, 0}, 0, {1, 0}).until(9);
        COMPARE_END(path, Time, 1);
        COMPARE_STATE(path.end.state, 9, {0.5, 0}, {-1, 0}, 4);
    }
};

CAROM_TEST_SUITE(PointBallTest)
#include "point_ball_test.moc"
