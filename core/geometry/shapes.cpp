#include "core/geometry/shapes.h"

#include "core/geometry/orientation.h"

namespace carom {

Box boundsOf(const Shape& shape)
{
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        const Vec2 reach = Vec2::Constant(circle->radius);
        return {circle->center - reach, circle->center + reach};
    }
    Box box;
    forEachEdge(shape, [&box](const Straight& edge) { box.extend(edge.from).extend(edge.to); });
    return box;
}

double lengthOf(const Polyline& polyline)
{
    double length = 0;
    forEachEdge(polyline.points, polyline.closed,
                [&length](const Straight& edge) { length += edge.along().norm(); });
    return length;
}

double signedArea(const Points& ring)
{
    double twice = 0;
    // Measured from a corner, so distant rings keep their digits.
    forEachEdge(ring, true, [&](const Straight& edge) {
        twice += cross(edge.from - ring[0], edge.to - ring[0]);
    });
    return twice / 2;
}

bool crossesRayFrom(const Vec2& point, const Straight& edge)
{
    const bool rises = edge.to.y() > point.y();
    if (rises == (edge.from.y() > point.y()))
        return false;
    return orientation(edge.from, edge.to, point) == (rises ? 1 : -1);
}

bool contains(const Polygon& polygon, const Vec2& point)
{
    bool inside = false;
    forEachEdge(polygon, [&](const Straight& edge) { inside ^= crossesRayFrom(point, edge); });
    return inside;
}

} // namespace carom
