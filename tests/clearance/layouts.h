#pragma once

#include "core/geometry/clearance/clearance.h"
#include "core/geometry/distance.h"
#include "tests/support/frames.h"

namespace carom::test {

/// Walls written in plain coordinates and put into a frame.
struct Layout {
    Frame frame;
    std::vector<Shape> walls;

    Vec2 at(const Vec2& point) const { return frame.point(point.x(), point.y()); }
    Points all(std::vector<Vec2> points) const
    {
        for (Vec2& point : points)
            point = at(point);
        return points;
    }

    void chain(std::vector<Vec2> points) { walls.emplace_back(Polyline{all(std::move(points))}); }
    void solid(std::vector<Vec2> points) { walls.emplace_back(Polygon{all(std::move(points))}); }
    void block(double x0, double y0, double x1, double y1)
    {
        solid({{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}});
    }
    void disc(double x, double y, double radius)
    {
        walls.emplace_back(Circle{frame.point(x, y), frame.length(radius)});
    }
    std::shared_ptr<const Clearance> build() const { return Clearance::build(walls); }
};

/// The least distance from the path to any wall, by brute force.
inline double clearanceAlong(const std::vector<Vec2>& path, std::span<const Shape> walls)
{
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < path.size(); ++i)
        for (const Shape& wall : walls)
            least = std::min(least, separation(Straight{path[i - 1], path[i]}, wall).distance);
    return least;
}

} // namespace carom::test
