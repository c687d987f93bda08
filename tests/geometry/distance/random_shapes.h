#pragma once

#include "core/geometry/shapes.h"

#include <random>

namespace carom::test {

enum class ShapeKind { Point, Circle, Segment, Ray, Line, Chain, Loop, Polygon, HoledPolygon };
inline constexpr int shapeKindCount = 9;

/// The same shapes on every platform, a few units across. They may cross themselves. On the grid
/// they repeat vertices and meet each other exactly.
class RandomShapes {
public:
    explicit RandomShapes(bool onGrid) : m_onGrid(onGrid) {}

    double fraction() { return static_cast<double>(m_engine()) / std::mt19937::max(); }
    int below(int limit) { return static_cast<int>(m_engine() % limit); }
    double upTo(int limit) { return m_onGrid ? below(limit + 1) : limit * fraction(); }
    Vec2 point() { return Vec2{upTo(5), upTo(5)}; }

    Points points(int count)
    {
        std::vector<Vec2> all(count);
        std::ranges::generate(all, [this] { return point(); });
        return all;
    }

    /// A jagged ring that does not cross itself.
    Points star(int count, double radius)
    {
        const Vec2 center = point();
        std::vector<Vec2> all;
        for (int i = 0; i < count; ++i) {
            const Eigen::Rotation2Dd turn(2 * std::numbers::pi * i / count);
            all.emplace_back(center + turn * Vec2(radius * (0.7 + 0.3 * fraction()), 0));
        }
        return all;
    }

    Shape shape(ShapeKind kind)
    {
        switch (kind) {
        case ShapeKind::Point:
            return Circle{point()};
        case ShapeKind::Circle:
            return Circle{point(), 0.5 + upTo(3) / 2};
        case ShapeKind::Segment:
            return Straight{point(), point()};
        case ShapeKind::Ray:
            return unbounded(Extent::Ray);
        case ShapeKind::Line:
            return unbounded(Extent::Line);
        case ShapeKind::Chain:
        case ShapeKind::Loop:
            return Polyline{points(3 + below(3)), kind == ShapeKind::Loop};
        case ShapeKind::Polygon:
            return Polygon{points(3 + below(4))};
        case ShapeKind::HoledPolygon:
            break;
        }
        return Polygon{{{-1, -1}, {6, -1}, {6, 6}, {-1, 6}}, {points(4), points(3)}};
    }

private:
    /// Its two points lie well apart, so that rounding them barely turns it.
    Straight unbounded(Extent extent)
    {
        const Vec2 from = point();
        Vec2 along = Vec2::Zero();
        while (along.norm() < 1)
            along = point() - from;
        return {from, from + 4 * along, extent};
    }

    bool m_onGrid;
    std::mt19937 m_engine{7};
};

} // namespace carom::test
