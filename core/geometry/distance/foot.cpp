#include "core/geometry/distance.h"
#include "core/geometry/distance/edges.h"

namespace carom {
namespace {

/// For a point that no direction is nearest from.
Vec2 anyDirection()
{
    return Vec2::UnitY();
}

Vec2 directionOf(const Vec2& v)
{
    const auto unit = unitVector(v);
    return unit ? *unit : anyDirection();
}

Foot footOnCircle(const Circle& circle, const Vec2& point)
{
    const Vec2 offset = point - circle.center;
    const Vec2 normal = directionOf(offset);
    return {circle.center + circle.radius * normal, offset.norm() - circle.radius, normal};
}

Straight nearestEdge(const Shape& shape, const Vec2& point)
{
    std::optional<Straight> nearest;
    double least = 0;
    forEachEdge(shape, [&](const Straight& edge) {
        // A repeated vertex has no normal, and a neighbouring edge is as near.
        const double squared = edge.from == edge.to ? std::numeric_limits<double>::infinity()
                                                    : projectOnto(point, edge).offset.squaredNorm();
        if (!nearest || squared < least) {
            nearest = edge;
            least = squared;
        }
    });
    return nearest.value_or(Straight{point, point});
}

/// 1 if the polygon's outside lies left of its edge at t, −1 if right.
int outerSide(const Polygon& polygon, const Straight& edge, double t)
{
    // At a corner the next edge would have a say.
    constexpr double offCorner = 1.0 / 1024;
    const Vec2 along = edge.along();
    const Vec2 probe = edge.from + std::clamp(t, offCorner, 1 - offCorner) * along;
    int side = orientation(edge.from, edge.to, probe);
    // contains() takes a point on an edge to lie towards +x, or failing that towards +y.
    if (side == 0)
        side = (along.y() != 0 ? along.y() < 0 : along.x() > 0) ? 1 : -1;
    return contains(polygon, probe) ? -side : side;
}

Foot footOnEdges(const Shape& shape, const Vec2& point)
{
    const Straight edge = nearestEdge(shape, point);
    const PointProjection projection = projectOnto(point, edge);
    const double distance = projection.distance();
    const auto* polygon = std::get_if<Polygon>(&shape);
    const double sign = polygon && distance > 0 && contains(*polygon, point) ? -1 : 1;
    Foot foot{projection.foot, sign * distance, sign * directionOf(projection.offset), edge,
              projection.t};
    if (edge.from == edge.to)
        return foot;

    // A short offset is mostly rounding, so the edge gives the direction wherever it can.
    const Vec2 left = leftOf(directionOf(edge.along()));
    const bool onOutline = distance <= tolerance(clearance::magnitudeOf(boundsOf(edge)));
    const bool atEnd = (projection.t == 0 && edge.extent != Extent::Line) ||
                       (projection.t == 1 && edge.extent == Extent::Segment);
    if (polygon && onOutline)
        foot.normal = outerSide(*polygon, edge, projection.t) * left;
    else if (onOutline || !atEnd)
        foot.normal = (orientation(edge.from, edge.to, point) < 0 ? -sign : sign) * left;
    return foot;
}

} // namespace

Foot footOn(const Shape& shape, const Vec2& point)
{
    const auto* circle = std::get_if<Circle>(&shape);
    return circle ? footOnCircle(*circle, point) : footOnEdges(shape, point);
}

} // namespace carom
