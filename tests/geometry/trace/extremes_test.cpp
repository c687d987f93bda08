#include "tests/geometry/trace/invariants.h"
#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace carom;
using test::Dice;
using test::Frame;
using test::oneOf;
using test::Stage;

namespace {

/// Any kind of wall, on so coarse a grid that they cross, coincide and collapse.
void addGridWall(Stage& stage, Dice& dice)
{
    const auto spot = [&] {
        const double x = dice.below(7);
        return Vec2(x, dice.below(7));
    };
    const std::vector<Vec2> spots{spot(), spot(), spot()};
    switch (dice.below(6)) {
    case 0:
        stage.circle(spots[0], dice.below(3) / 2.0);
        break;
    case 1:
        stage.polygon(spots);
        break;
    case 2:
        stage.polyline(spots);
        break;
    case 3:
        if (spots[0] != spots[1])
            stage.segment(spots[0], spots[1], dice.below(2) ? Extent::Ray : Extent::Line);
        break;
    default:
        stage.segment(spots[0], spots[1]);
    }
}

bool isFinite(const BallState& state)
{
    return std::isfinite(state.time) && state.center.allFinite() && state.velocity.allFinite();
}

} // namespace

class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void staysInARoomOfTangledWalls()
    {
        for (const int seed : test::fuzzSeeds(3000, {9424})) {
            const Frame& frame = test::frames[seed % test::frames.size()];
            Dice dice(seed);
            Stage stage = Stage(frame).room({0, 0}, {6, 6});
            for (std::size_t i = dice.below(8); i > 0; --i)
                addGridWall(stage, dice);
            Vec2 center;
            Vec2 velocity;
            for (const int axis : {0, 1}) {
                center[axis] = 1 + dice.below(9) / 2.0;
                velocity[axis] = oneOf(dice, {-5, -2, -1, 0, 0, 1, 2, 5});
            }
            const double radius = oneOf(dice, {0, 0, 0.5, 1});
            const double restitution = oneOf(dice, {1, 0.5, 0});
            stage.launch(center, radius, velocity, restitution, oneOf(dice, {0, 0, 0.5, 1}));
            if (dice.below(3))
                stage.falling();

            const Path path = stage.path({.bounces = 200, .time = 40});
            if (path.end.reason == EndReason::Stuck)
                continue;
            const auto clearance = [&](const Vec2& point) {
                const Vec2 plain = Eigen::Rotation2Dd(-frame.turn) * (point - frame.origin);
                return frame.length(3) - magnitude(plain - Vec2::Constant(frame.length(3)));
            };
            const QString fault = test::brokenInvariant(path, stage.ball, stage.gravity,
                                                        4 * frame.lengthSlack(), clearance);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void givesNumbersForNumbersOfAnySize()
    {
        for (const int seed : test::fuzzSeeds(1500)) {
            Dice dice(seed);
            const auto size = [&] {
                return oneOf(dice, {0, 1e-300, 1e-150, 1e-25, 1e-8, 1, 1, 1, 1e8, 1e14});
            };
            const Frame frame{"any", oneOf(dice, {0, 0.7}), std::max(size(), 1e-300)};
            Stage stage(frame);
            for (std::size_t i = dice.below(6); i > 0; --i)
                addGridWall(stage, dice);
            if (dice.below(2))
                stage.room({0, 0}, {6, 6});
            const double restitution = oneOf(dice, {1, 0.999, 0.5, 1e-9, 0});
            stage.launch({2.5, 3}, 0, {0, 0}, restitution, oneOf(dice, {0, 0.5, 1}));
            stage.ball.radius = size();
            for (Vec2* vector : {&stage.ball.velocity, &stage.gravity}) {
                *vector = dice.direction();
                *vector *= size();
            }

            TraceLimits limits{.bounces = 100};
            if (dice.below(2))
                limits.time = size();
            const Path path = stage.path(limits);
            const bool isSound =
                isFinite(path.end.state) && isFinite(path.at(path.end.state.time / 2)) &&
                std::ranges::all_of(path.legs, isFinite, &Leg::start) &&
                std::ranges::all_of(path.hits, [](const Hit& hit) {
                    return isFinite({hit.time, hit.contact, hit.bounce.outgoing}) &&
                           std::abs(hit.normal.norm() - 1) < 1e-9;
                });
            QVERIFY2(isSound, qPrintable(QString("seed %1").arg(seed)));
        }
    }
};

CAROM_TEST_SUITE(ExtremesTest)
#include "extremes_test.moc"
