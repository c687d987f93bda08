#include "tests/geometry/index/samples.h"

#include <hwy/targets.h>

namespace carom::test {
namespace {

Vec2 gridPoint(Dice& dice, std::size_t across = 11)
{
    const auto x = double(dice.below(across));
    return {x, double(dice.below(across))};
}

Vec2 placed(const Frame& frame, const Vec2& point)
{
    return frame.point(point.x(), point.y());
}

template <class Make>
auto several(std::size_t count, Make make)
{
    std::vector<decltype(make())> made;
    std::generate_n(std::back_inserter(made), count, make);
    return made;
}

std::vector<Shape> shrunkWorld(std::string_view name, const Frame& frame)
{
    const World world = makeWorld(name, name == "clustered" ? 3000 : 800);
    std::vector<Shape> shapes;
    shapes.reserve(world.segments.size());
    for (const Straight& edge : world.segments) {
        shapes.emplace_back(Straight{placed(frame, edge.from * 10 / world.width),
                                     placed(frame, edge.to * 10 / world.width)});
    }
    return shapes;
}

Points ring(const Frame& frame, std::size_t count, double radius, double wiggle)
{
    double angle = 0;
    return several(count, [&] {
        angle += 2 * std::numbers::pi / double(count);
        const double out = radius + wiggle * std::sin(40 * angle);
        return frame.point(5 + out * std::cos(angle), 5 + out * std::sin(angle));
    });
}

} // namespace

Shape gridShape(Dice& dice, const Frame& frame)
{
    const Vec2 corner = gridPoint(dice, 9);
    const auto point = [&] { return placed(frame, corner + gridPoint(dice, 3)); };
    const std::size_t kind = dice.below(20);
    if (kind < 2) {
        const Extent extent = kind == 0 ? Extent::Ray : Extent::Line;
        return Straight{point(), placed(frame, corner + Vec2(3, dice.below(3))), extent};
    }
    if (kind < 5)
        return Circle{point(), frame.length(double(dice.below(3)) / 2)};
    if (kind < 8)
        return Polygon{several(3 + dice.below(3), point)};
    if (kind < 11)
        return Polyline{several(2 + dice.below(4), point), dice.below(2) == 0};
    return Straight{point(), point()};
}

std::vector<Sample> samplesIn(const Frame& frame)
{
    Dice dice(11);
    const auto onGrid = [&] { return placed(frame, gridPoint(dice)); };
    const auto ofAnySize = [&]() -> Shape {
        const Vec2 from = Vec2(5, 5) + std::pow(10, dice.between(-4, 0.7)) * dice.direction();
        const double length = std::pow(10, dice.between(-5, 0.5));
        return Straight{placed(frame, from), placed(frame, from + length * dice.direction())};
    };

    std::vector<Sample> samples{
        {"one point", {Straight{frame.point(2, 1), frame.point(2, 1)}}},
        {"every kind", several(60, [&] { return gridShape(dice, frame); })},
        {"long on a grid", several(150,
                                   [&]() -> Shape {
                                       return Straight{onGrid(), onGrid()};
                                   })},
        {"tangled polygon", {Polygon{several(90, onGrid)}}},
        {"duplicates", std::vector<Shape>(120, Straight{frame.point(1, 2), frame.point(7, 4)})},
        {"of any size", several(900, ofAnySize)},
        {"large rings",
         {Polygon{ring(frame, 2000, 4.5, 0), {ring(frame, 200, 2, 0.5)}},
          Polygon{ring(frame, 100, 3, 0)}, Polyline{ring(frame, 300, 3.5, 0.3), true}}},
        {"discs", several(200,
                          [&]() -> Shape {
                              return Circle{placed(frame, dice.within({Vec2(0, 0), Vec2(10, 10)})),
                                            frame.length(dice.between(0, 0.3))};
                          })},
        {"outlier", shrunkWorld("cave", frame)},
    };
    samples.back().shapes.emplace_back(Straight{frame.point(1e9, -1e9), frame.point(1e9, 1 - 1e9)});
    for (const std::string_view name : worldNames)
        samples.push_back({name.data(), shrunkWorld(name, frame)});
    return samples;
}

Vec2 probePoint(Dice& dice, const Frame& frame, std::span<const Shape> shapes)
{
    const std::size_t kind = dice.below(10);
    if (kind < 3)
        return placed(frame, gridPoint(dice, 21) / 2);
    if (kind < 6) {
        const double away = frame.length(std::pow(10, dice.between(-4, 0)));
        return boundsOf(shapes[dice.below(shapes.size())]).center() + away * dice.direction();
    }
    if (kind < 9)
        return placed(frame, dice.within({Vec2(-1, -1), Vec2(11, 11)}));
    const double far = std::pow(10, dice.between(1, 8));
    return placed(frame, far * dice.direction());
}

std::vector<WallPiece> piecesOf(std::span<const Shape> shapes)
{
    std::vector<WallPiece> pieces;
    for (WallId wall = 0; wall < shapes.size(); ++wall) {
        if (const auto* circle = std::get_if<Circle>(&shapes[wall]))
            pieces.push_back({*circle, wall});
        forEachEdge(shapes[wall], [&](const Straight& edge) { pieces.push_back({edge, wall}); });
    }
    return pieces;
}

std::vector<Walls> wallsForEachTarget(std::span<const Shape> shapes)
{
    std::vector<Walls> all;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        // Large polygons choose their instructions when they are first asked.
        all.emplace_back(shapes).solidsAt(boundsOf(shapes.front()).center());
    }
    hwy::SetSupportedTargetsForTest(0);
    return all;
}

} // namespace carom::test
