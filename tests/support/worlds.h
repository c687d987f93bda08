#pragma once

#include "core/geometry/shapes.h"

#include <array>
#include <cmath>
#include <random>
#include <string_view>

/// Seeded scenes of any size for benchmarks and tests. Their segments are about 1 long.
namespace carom::test {

/// Gives the same numbers with every standard library, which the distributions do not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    double between(double low, double high)
    {
        return low + (high - low) * std::ldexp(double(m_engine() >> 11), -53);
    }
    std::size_t below(std::size_t count) { return m_engine() % count; }
    Vec2 within(const Box& box)
    {
        const double x = between(box.min().x(), box.max().x());
        return {x, between(box.min().y(), box.max().y())};
    }
    Vec2 direction()
    {
        const double angle = between(0, 2 * std::numbers::pi);
        return {std::cos(angle), std::sin(angle)};
    }

private:
    std::mt19937_64 m_engine;
};

struct World {
    std::vector<Straight> segments;
    std::vector<Polyline> loops; // the same segments in order, if they form chains
    double width = 0;            // it fills the square from (0, 0) to (width, width)
    bool queriedNearWalls = false;

    Box box() const { return {Vec2::Zero(), Vec2::Constant(width)}; }

    /// The loops if there are any, else the segments.
    std::vector<Shape> shapes() const
    {
        if (loops.empty())
            return {segments.begin(), segments.end()};
        return {loops.begin(), loops.end()};
    }

    Vec2 queryPoint(Dice& dice) const
    {
        if (!queriedNearWalls)
            return dice.within(box());
        const Vec2 wall = segments[dice.below(segments.size())].from;
        return wall + dice.within({Vec2(-3, -3), Vec2(3, 3)});
    }
};

/// Long wiggly loops. The first runs round all the others, so a ball inside it stays there.
inline World caveWorld(std::size_t count, std::uint64_t seed = 1)
{
    Dice dice(seed);
    World world{.width = 4 * std::sqrt(double(count))};
    const auto addLoop = [&](std::vector<Vec2> points) {
        world.loops.push_back({std::move(points), true});
        forEachEdge(world.loops.back().points, true,
                    [&](const Straight& edge) { world.segments.push_back(edge); });
    };

    const auto perSide = std::min(std::size_t(world.width), count / 4);
    std::vector<Vec2> rim;
    Vec2 corner(0, 0);
    Vec2 along(1, 0);
    for (int side = 0; side < 4; ++side, corner += world.width * along, along = leftOf(along)) {
        for (std::size_t i = 0; i < perSide; ++i) {
            const double inset = i == 0 ? 0 : dice.between(0, 0.6);
            rim.emplace_back(corner + world.width * i / perSide * along + inset * leftOf(along));
        }
    }
    addLoop(std::move(rim));

    // One island of about 150 edges in each square of a lattice.
    const std::size_t left = count - world.segments.size();
    const auto across = std::max<std::size_t>(1, std::lround(std::sqrt(left / 150.0)));
    const double pitch = (world.width - 2) / across;
    for (std::size_t island = 0; island < across * across; ++island) {
        const std::size_t edges = (count - world.segments.size()) / (across * across - island);
        if (edges < 3)
            continue;
        const std::size_t row = island / across;
        const Vec2 center = Vec2(1, 1) + pitch * Vec2(island % across + 0.5, row + 0.5);
        std::array<double, 3> phases{};
        for (double& phase : phases)
            phase = dice.between(0, 2 * std::numbers::pi);
        std::vector<Vec2> points;
        for (std::size_t i = 0; i < edges; ++i) {
            const double angle = 2 * std::numbers::pi * i / edges;
            const double radius = 0.36 + 0.06 * std::sin(3 * angle + phases[0]) +
                                  0.04 * std::sin(7 * angle + phases[1]) +
                                  0.02 * std::sin(17 * angle + phases[2]) +
                                  dice.between(-0.005, 0.005);
            points.emplace_back(center + pitch * radius * Vec2(std::cos(angle), std::sin(angle)));
        }
        addLoop(std::move(points));
    }
    return world;
}

/// The unit edges between the filled and the empty tiles of a map that is 10% filled.
inline World tilesWorld(std::size_t count, std::uint64_t seed = 2)
{
    Dice dice(seed);
    constexpr double filledPart = 0.1;
    const auto across = std::size_t(std::sqrt(count / (4 * filledPart * (1 - filledPart)))) + 1;
    World world{.width = double(across)};
    std::vector<bool> below(across + 1);
    for (std::size_t y = 0; y <= across; ++y) {
        bool before = false;
        for (std::size_t x = 0; x <= across; ++x) {
            const bool filled = x < across && y < across && dice.between(0, 1) < filledPart;
            if (filled != below[x])
                world.segments.push_back({Vec2(x, y), Vec2(x + 1, y)});
            if (filled != before)
                world.segments.push_back({Vec2(x, y), Vec2(x, y + 1)});
            below[x] = before = filled;
        }
    }
    return world;
}

/// Scattered segments, 1% of them diagonals across up to a quarter of the world.
inline World mixedWorld(std::size_t count, std::uint64_t seed = 3)
{
    Dice dice(seed);
    World world{.width = 4 * std::sqrt(double(count))};
    while (world.segments.size() < count) {
        const bool isLong = world.segments.size() % 100 == 99;
        const double length = isLong ? dice.between(1, world.width / 4) : dice.between(0.5, 1.5);
        const Vec2 from = dice.within(world.box());
        const Vec2 to = from + length * dice.direction();
        if (world.box().contains(to))
            world.segments.push_back({from, to});
    }
    return world;
}

/// 30 dense clumps, which cover under 1% of an otherwise empty world.
inline World clusteredWorld(std::size_t count, std::uint64_t seed = 4)
{
    Dice dice(seed);
    World world{.width = 30 * std::sqrt(double(count)), .queriedNearWalls = true};
    const double radius = std::sqrt(count / 30.0);
    const Vec2 margin = Vec2::Constant(radius + 2);
    std::array<Vec2, 30> centers;
    for (Vec2& center : centers)
        center = dice.within({margin, world.box().max() - margin});
    while (world.segments.size() < count) {
        const Vec2& center = centers[dice.below(centers.size())];
        const double out = radius * std::pow(dice.between(0, 1), 0.7); // denser in the middle
        const Vec2 from = center + out * dice.direction();
        const double length = dice.between(0.5, 1.5);
        world.segments.push_back({from, from + length * dice.direction()});
    }
    return world;
}

inline constexpr std::array<std::string_view, 4> worldNames{"cave", "tiles", "mixed", "clustered"};

/// `name` is one of worldNames. Tiles has about `count` segments, the others exactly that many.
inline World makeWorld(std::string_view name, std::size_t count)
{
    if (name == "cave")
        return caveWorld(count);
    if (name == "tiles")
        return tilesWorld(count);
    return name == "mixed" ? mixedWorld(count) : clusteredWorld(count);
}

} // namespace carom::test
