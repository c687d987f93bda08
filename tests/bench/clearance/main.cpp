#include "core/geometry/clearance/clearance.h"
#include "tests/support/geos_offset.h"
#include "tests/support/worlds.h"

#include <cstdio>
#include <ctime>

using namespace carom;
using namespace carom::test;

namespace {

constexpr double radius = 0.4;

/// Rooms 4 wide, with a door 1 wide in most walls. Three doors lead outside.
World roomsWorld(std::size_t count)
{
    Dice dice(5);
    const int across = int(std::sqrt(count / 6.5));
    World world{.width = 4.0 * across};
    for (int line = 0; line <= across; ++line) {
        for (int step = 0; step < 8 * across; ++step) {
            const int along = step / 2;
            const bool isOuter = line == 0 || line == across;
            const bool mayOpen = isOuter ? along == 5 && line + step % 2 > 0 : along % 4 == 1;
            if (mayOpen && (isOuter || dice.between(0, 1) < 0.75))
                continue;
            const Straight wall{Vec2(along, 4 * line), Vec2(along + 1, 4 * line)};
            world.segments.push_back(
                step % 2 == 0 ? wall : Straight{wall.from.reverse(), wall.to.reverse()});
        }
    }
    return world;
}

/// In processor time, which other work on the machine disturbs least.
template <class Work>
double millisecondsOf(const Work& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The worst of three zooms, and of eight radii at each.
void measureViews(const Clearance& clearance, const World& world, std::span<const Vec2> spawns)
{
    double view = 0;
    double frame = 0;
    for (const double span : {world.width, world.width / 4, 20.0}) {
        const PixelGrid grid{world.box().center() + span * Vec2(-0.8, 0.5), span / 1000, 1600,
                             1000};
        view = std::max(view, millisecondsOf([&] { clearance.region(spawns, radius, grid); }));
        for (int step = 1; step <= 8; ++step)
            frame = std::max(frame,
                             millisecondsOf([&] { clearance.region(spawns, 0.15 * step, grid); }));
    }
    std::printf(" %.0f | %.1f |", view, frame);
}

void measure(std::string_view name, std::size_t count, bool withPeer)
{
    const World world = name == "rooms" ? roomsWorld(count) : makeWorld(name, count);
    const std::vector<Shape> walls = world.shapes();
    std::shared_ptr<const Clearance> clearance;
    const double build = millisecondsOf([&] { clearance = Clearance::build(walls); });

    Dice dice(9);
    const auto clearPoint = [&] {
        const Vec2 rim(2, 2);
        const Box middle(0.2 * world.box().max() + rim, 0.8 * world.box().max() - rim);
        while (true)
            if (Vec2 at = dice.within(middle); clearance->start(at, 0.5) == at)
                return at;
    };
    const std::vector<Vec2> spawns{clearPoint(), clearPoint(), clearPoint()};
    const double goal = millisecondsOf([&] { clearance->widestBall(spawns[0], spawns[1], 2); });
    const double tight = millisecondsOf([&] { clearance->tightPassages(spawns, 0.5); });
    const double leaks = millisecondsOf([&] { clearance->leaks(spawns, radius); });

    std::printf("| %s | %zu | %.0f | %.1f | %.0f | %.0f |", name.data(), count, build, goal, tight,
                leaks);
    if (count <= 100'000)
        measureViews(*clearance, world, spawns);
    else
        std::printf(" | |");
    if (withPeer) {
        const Box box(Vec2(-9, -9), world.box().max() + Vec2(9, 9));
        const double peer =
            millisecondsOf([&] { GeosOffset(walls, radius, box, 8).partAt(spawns[0]); });
        std::printf(" %.0f (%.0f×)", peer, peer / (build + goal));
    }
    std::printf(" |\n");
    std::fflush(stdout);
}

} // namespace

/// With any argument, it leaves out the largest scenes and GEOS.
int main(int argc, char**)
{
    std::printf("| Scene | Segments | Build | Goal | Tight | Leaks | New view | Slider | GEOS |\n"
                "|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const std::string_view name : {"cave", "tiles", "rooms", "mixed", "clustered"}) {
        measure(name, 100'000, argc == 1 && name == "cave");
        if (argc == 1)
            measure(name, 1'000'000, false);
    }
}
