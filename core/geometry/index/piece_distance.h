#pragma once

#include "core/geometry/index/segment.h"
#include "core/geometry/projection.h"

namespace carom::spatial {

/// What a search for the nearest wall starts from.
inline NearestWall noWall()
{
    return {infinity, Vec2::Zero(), std::numeric_limits<WallId>::max()};
}

inline bool isWall(const NearestWall& nearest)
{
    return nearest.wall != std::numeric_limits<WallId>::max();
}

inline void keepNearer(NearestWall& best, const NearestWall& other)
{
    if (other.distance < best.distance ||
        (other.distance == best.distance && other.wall < best.wall))
        best = other;
}

inline NearestWall nearestOn(const Straight& edge, WallId wall, const Vec2& point)
{
    const PointProjection projection = projectOnto(point, edge);
    return {projection.distance(), projection.foot, wall};
}

inline NearestWall nearestOn(const Circle& solid, WallId wall, const Vec2& point)
{
    const Vec2 offset = point - solid.center;
    const double distance = offset.norm();
    const Vec2 outward = distance > 0 ? Vec2(offset / distance) : Vec2(1, 0);
    return {distance - solid.radius, solid.center + solid.radius * outward, wall};
}

inline double magnitudeOf(const Straight& edge)
{
    return std::max(magnitude(edge.from), magnitude(edge.to));
}

inline double magnitudeOf(const Circle& circle)
{
    return std::max(magnitude(circle.center), circle.radius);
}

/// `piece` is a Straight or a solid Circle.
template <class Piece>
ContactState contactWith(const Piece& piece, const Circle& circle)
{
    return contactState(nearestOn(piece, 0, circle.center).distance - circle.radius,
                        std::max(magnitudeOf(piece), magnitudeOf(circle)));
}

} // namespace carom::spatial
