#include "core/geometry/distance.h"
#include "core/geometry/trace/fixed_step.h"
#include "tests/geometry/trace/invariants.h"
#include "tests/geometry/trace/plain_trace.h"
#include "tests/geometry/trace/soak.h"
#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Dice;
using test::Frame;
using test::Stage;

namespace {

/// A jagged room, its first shape, with one of each kind of wall in it and a ball that is clear.
Stage clutteredRoom(const Frame& frame, Dice& dice)
{
    Stage stage(frame);
    stage.loop(test::jaggedRoom(dice, 6));
    const auto spot = [&]() -> Vec2 { return dice.between(3, 7) * dice.direction(); };
    for (int i = 0; i < 3; ++i) {
        const Vec2 center = spot();
        stage.circle(center, dice.between(0.1, 2));
        const Vec2 from = spot();
        stage.segment(from, from + 2 * dice.direction());
    }
    const Vec2 corner = spot();
    stage.polygon({corner, corner + Vec2(1, 0.2), corner + Vec2(0.3, 1)});
    const Vec2 outward = spot();
    stage.segment(outward, outward + leftOf(outward), dice.below(2) ? Extent::Line : Extent::Ray);
    const double radius = dice.below(3) ? dice.between(0.05, 0.9) : 0;
    const double speed = dice.between(0, 12);
    return stage.launch({0, 0}, radius, speed * dice.direction());
}

} // namespace

class TracePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void plainTraceReturnsInABox()
    {
        const Frame frame;
        const Stage stage = Stage(frame).room({0, 0}, {4, 2}).launch({1, 0.5}, 0, {1, 1});
        const std::vector<Hit> hits = plainTrace(stage.shapes, stage.ball, 7);
        COMPARE_STATE(hits.at(0), 1.5, {2.5, 2}, {1, -1});
        COMPARE_STATE(hits.at(6), 9.5, {2.5, 2}, {1, -1});
    }

    void agreesWithThePlainTracer()
    {
        for (const int seed : test::fuzzSeeds(300)) {
            Dice dice(seed);
            Stage stage = clutteredRoom({}, dice);
            stage.ball.restitution = seed % 2 ? 1 : dice.between(0.5, 1);
            stage.ball.friction = seed % 3 ? 0 : dice.between(0, 0.3);
            const Path path = stage.path({.bounces = 20});
            QCOMPARE(path.hits.size(), 20U);
            // Billiards are chaotic, so each bounce is compared from the same start.
            for (std::size_t i = 0; i < path.legs.size(); ++i) {
                const BallState start = path.legs[i].after(path.legs[i].duration / 2);
                stage.ball.center = start.center;
                stage.ball.velocity = start.velocity;
                const Hit plain = plainTrace(stage.shapes, stage.ball, 1).at(0);
                const Hit& hit = path.hits.at(i);
                QCOMPARE(hit.wall, plain.wall);
                COMPARE_NEAR(hit.center, plain.center, 1e-9);
                COMPARE_NEAR(hit.contact, plain.contact, 1e-9);
                COMPARE_NEAR(hit.bounce.outgoing, plain.bounce.outgoing, 1e-7);
            }
        }
    }

    void keepsItsInvariantsUnderGravity()
    {
        for (const int seed : test::fuzzSeeds(700)) {
            const Frame& frame = test::frames[seed % test::frames.size()];
            Dice dice(seed);
            Stage stage = clutteredRoom(frame, dice).falling();
            stage.ball.restitution = std::array{1.0, 0.8, 0.3, 0.0, 0.0}[dice.below(5)];
            stage.ball.friction = dice.below(3) ? 0 : dice.between(0, 1);
            const Shape inside = Polygon{std::get<Polyline>(stage.shapes[0]).points};
            const auto clearance = [&](const Vec2& point) {
                double least = -footOn(inside, point).distance;
                for (const Shape& shape : stage.shapes)
                    least = std::min(least, footOn(shape, point).distance);
                return least;
            };
            const Path path = stage.path({.bounces = 150, .time = 30});
            const QString fault = test::brokenInvariant(path, stage.ball, stage.gravity,
                                                        4 * frame.lengthSlack(), clearance);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void findsEveryWallAlongAParabolaInALargeCave()
    {
        const test::World cave = test::caveWorld(5000);
        const Walls walls(cave.shapes());
        const Vec2 gravity(3, -10);
        const auto clearance = [&](const Vec2& point) { return walls.closest(point)->distance; };
        Dice dice(1);
        for (int i = 0; i < 60; ++i) {
            const Vec2 center = dice.within({Vec2(1, 1), Vec2::Constant(cave.width - 1)});
            const Ball ball{center, std::min(0.4, clearance(center)), i * dice.direction(),
                            i % 3 / 2.0};
            const Path path = tracePath(walls, ball, gravity, {.bounces = 100});
            QCOMPARE(test::brokenInvariant(path, ball, gravity, 1e-10, clearance), "");
        }
    }

    void keepsTheEnergyOfAnElasticBall()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            const Stage stage = clutteredRoom({}, dice).falling();
            const BallState end = stage.path().end.state;
            COMPARE_NEAR(end.velocity.squaredNorm() / 2 - stage.gravity.dot(end.center),
                         stage.ball.velocity.squaredNorm() / 2, 1e-9);
        }
    }

    void agreesWithFineSteps()
    {
        constexpr double hertz = 50000;
        for (int seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            Stage stage = clutteredRoom({}, dice).falling();
            stage.ball.radius = 0.5;
            // With no restitution it lands, and then slides and swings.
            stage.ball.restitution = seed % 2 ? 0.7 : 0;
            const Path path = stage.path({.bounces = 2, .time = 2});
            const double duration = path.end.state.time;
            const FixedStepRun run = runFixedStep(Walls(stage.shapes), stage.ball, stage.gravity,
                                                  {hertz, duration, 100000});
            COMPARE_NEAR(run.positions.back(), path.at((run.positions.size() - 1) / hertz).center,
                         0.01);
        }
    }

    void survivesAShortSoak()
    {
        const test::SoakResult result = test::soak(400000, 1000, 1);
        QCOMPARE(result.escapes, 0U);
        QVERIFY2(result.worstDrift < 1e-9, qPrintable(QString::number(result.worstDrift)));
    }
};

CAROM_TEST_SUITE(TracePropertiesTest)
#include "trace_properties_test.moc"
