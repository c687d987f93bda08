#include "core/geometry/trace/fan.h"
#include "core/geometry/trace/fixed_step.h"
#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;
using test::Stage;

namespace {

FixedStepRun stepped(const Stage& stage, const FixedStepLimits& limits)
{
    return runFixedStep(Walls(stage.shapes), stage.ball, stage.gravity, limits);
}

} // namespace

class OverlaysTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void fixedStepsTunnelWhenFast()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (Stage stage :
             {Stage(frame).segment({5, -1}, {5, 1}), Stage(frame).box({5, -1}, {5.5, 1})}) {
            const FixedStepRun run = stepped(stage.launch({0, 0}, 0.1, {120, 0}), {60, 0.05});
            QCOMPARE(run.positions.size(), 4U);
            COMPARE_NEAR(run.positions[3], frame.point(6, 0), frame.lengthSlack());
            QCOMPARE(run.tunnellings.size(), 1U);
            QCOMPARE(run.tunnellings[0].step, 2U);
            COMPARE_NEAR(run.tunnellings[0].at, frame.point(5, 0), frame.lengthSlack());
        }
    }

    void fixedStepsTunnelFromASampleOnTheWall()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Stage stage = Stage(frame).segment({4, -1}, {4, 1}).launch({0, 0}, 0, {120, 0});
        QCOMPARE(stepped(stage, {60, 0.1}).tunnellings.size(), 1U);
    }

    void fixedStepsAreCaughtByAnOverlap()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const Stage& stage :
             {Stage(frame).segment({5, -9}, {5, 9}).launch({0, 0}, 1.5, {2, 0}),
              Stage(frame).box({3, -9}, {9, 9}).launch({0, 0}, 0.1, {2, 0})}) {
            const FixedStepRun run = stepped(stage, {1, 4});
            COMPARE_NEAR(run.positions.at(2), frame.point(4, 0), frame.lengthSlack());
            COMPARE_NEAR(run.positions.at(4), frame.point(0, 0), 4 * frame.lengthSlack());
            QVERIFY(run.tunnellings.empty());
        }
    }

    void fixedStepsAddGravityFirstAndKeepToTheirCap()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Stage stage = Stage(frame).falling().launch({0, 0}, 1, {0, 0});
        const FixedStepRun run = stepped(stage, {1, 1e15, 2});
        QCOMPARE(run.positions.size(), 3U);
        COMPARE_NEAR(run.positions[2], frame.point(0, -30), frame.lengthSlack());
        QCOMPARE(stepped(stage, {0, 1}).positions.size(), 1U);
    }

    void fansOutAboutTheVelocity()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Stage stage = Stage(frame).room({-5, -5}, {5, 5}).launch({0, 0}, 1, {2, 0});
        const Walls walls(stage.shapes);
        const auto fan = traceFan(walls, stage.ball, stage.gravity, {1001, 1, 3});
        QCOMPARE(fan.size(), 1001U);
        for (std::size_t i = 0; i < fan.size(); ++i) {
            QCOMPARE(fan[i].size(), 3U);
            COMPARE_NEAR(fan[i][1].start.center, frame.point(4, 4 * std::tan(i / 1000.0 - 0.5)),
                         frame.lengthSlack());
        }
        const auto single = traceFan(walls, stage.ball, stage.gravity, {1, 1, 1});
        COMPARE_STATE(single.at(0).at(0).start, 0, {0, 0}, {2, 0});
    }
};

CAROM_TEST_SUITE(OverlaysTest)
#include "overlays_test.moc"
