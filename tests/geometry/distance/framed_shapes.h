#pragma once

#include "core/geometry/shapes.h"
#include "tests/support/frames.h"

namespace carom::test {

inline Points rectangle(double left, double bottom, double right, double top)
{
    return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

inline Points framed(const Frame& frame, const Points& points)
{
    std::vector<Vec2> placed;
    for (const Vec2& point : points)
        placed.push_back(frame.point(point.x(), point.y()));
    return placed;
}

inline Polygon framed(const Frame& frame, const Polygon& polygon)
{
    Polygon placed{framed(frame, polygon.outline)};
    for (const Points& hole : polygon.holes)
        placed.holes.push_back(framed(frame, hole));
    return placed;
}

inline Shape framed(const Frame& frame, const Shape& shape)
{
    const auto place = [&](const Vec2& point) { return frame.point(point.x(), point.y()); };
    return std::visit(Overloaded{
                          [&](const Circle& c) -> Shape {
                              return Circle{place(c.center), frame.length(c.radius)};
                          },
                          [&](const Straight& s) -> Shape {
                              return Straight{place(s.from), place(s.to), s.extent};
                          },
                          [&](const Polyline& p) -> Shape {
                              return Polyline{framed(frame, p.points), p.closed};
                          },
                          [&](const Polygon& p) -> Shape { return framed(frame, p); },
                      },
                      shape);
}

inline Shape shifted(const Shape& shape, const Vec2& move)
{
    return framed(Frame{.origin = move}, shape);
}

} // namespace carom::test
