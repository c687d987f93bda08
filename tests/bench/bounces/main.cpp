#include "core/geometry/trace/fan.h"
#include "tests/geometry/trace/soak.h"

#include <cstdio>
#include <ctime>
#include <string_view>

using namespace carom;

namespace {

/// This leaves out the time that other programs take.
double processorSeconds()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

/// Elastic balls from seeded starts that are clear of the walls. The best of five rounds.
double bouncesPerSecond(const std::vector<Shape>& shapes, const Box& starts, double radius)
{
    constexpr int balls = 1000;
    const Walls walls(shapes);
    test::Dice dice(1);
    double best = 0;
    for (int round = 0; round < 5; ++round) {
        std::vector<Ball> launched;
        while (launched.size() < balls) {
            const Circle circle{dice.within(starts), radius};
            if (walls.overlap(circle) == ContactState::Apart)
                launched.push_back({circle.center, radius, 10 * dice.direction()});
        }
        std::uint64_t bounces = 0;
        const double start = processorSeconds();
        for (const Ball& ball : launched)
            bounces += trace(walls, ball, Vec2::Zero(), {.bounces = 1000}).bounces;
        best = std::max(best, bounces / (processorSeconds() - start));
    }
    return best;
}

void print(const char* scene, double rate, const char* goal = "")
{
    std::printf("%-12s %6.2f million bounces a second  %s\n", scene, rate / 1e6, goal);
    std::fflush(stdout);
}

double caveRate(std::size_t segments)
{
    const test::World cave = test::caveWorld(segments);
    const Box inside(Vec2(1, 1), Vec2::Constant(cave.width - 1));
    return bouncesPerSecond(cave.shapes(), inside, 0.4);
}

/// What the window asks for on each mouse move.
void measureDrags(const std::vector<Shape>& room)
{
    constexpr int calls = 100'000;
    const Shape wall = Straight{{-9, 0}, {9, 0}};
    int hits = 0;
    double start = processorSeconds();
    for (int i = 0; i < calls; ++i)
        hits += bool(firstHit(wall, {{0, 5}, 1, {1.0 * i / calls, -1}}, Vec2::Zero()));
    std::printf("firstHit off a segment: %.2f µs\n", (processorSeconds() - start) / hits * 1e6);

    constexpr int fans = 20;
    const Walls walls(room);
    start = processorSeconds();
    for (int i = 0; i < fans; ++i)
        traceFan(walls, {{0, 0}, 0.4, {1, i}}, Vec2::Zero(), {.balls = 5000, .bounces = 3});
    std::printf("A fan of 5000 balls, 3 bounces each: %.2f ms of processor time\n",
                (processorSeconds() - start) / fans * 1e3);
}

void measureRates()
{
    std::vector<Vec2> corners(12);
    for (int i = 0; i < 12; ++i)
        corners[i] = Eigen::Rotation2Dd(toRadians(30 * i)) * Vec2(10, 0);
    const std::vector<Shape> room{Polyline{corners, true}};
    print("12-gon", bouncesPerSecond(room, {Vec2(-6, -6), Vec2(6, 6)}, 0.4), "(goal 10)");

    const double small = caveRate(1'000);
    print("cave 1k", small);
    print("cave 100k", caveRate(100'000), "(goal 3)");
    const double large = caveRate(1'000'000);
    print("cave 1M", large);
    std::printf("A bounce at 1M costs %.2f times one at 1k  (goal: at most 3)\n", small / large);
    measureDrags(room);
}

bool runSoak()
{
    constexpr double mostDrift = 1e-9;
    const test::SoakResult result = test::soak(100'000'000, 5'000, 2);
    std::printf("%.0f bounces of %.0f balls: %.0f escapes, worst speed drift %.2g  (goal %g)\n",
                double(result.bounces), double(result.balls), double(result.escapes),
                result.worstDrift, mostDrift);
    return result.escapes == 0 && result.worstDrift < mostDrift;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc == 1) {
        measureRates();
        return 0;
    }
    if (argc == 2 && std::string_view(argv[1]) == "soak")
        return runSoak() ? 0 : 1;
    std::fputs("Usage: bounces_bench [soak]\n", stderr);
    return 2;
}
