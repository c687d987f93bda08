#pragma once

#include "core/geometry/index/segment.h"
#include "core/geometry/projection.h"

#include <array>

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

inline bool isNearer(const NearestWall& a, const NearestWall& b)
{
    return (a.distance < b.distance) | ((a.distance == b.distance) & (a.wall < b.wall));
}

inline void keepNearer(NearestWall& best, const NearestWall& other)
{
    if (isNearer(other, best))
        best = other;
}

/// What projectOnto() gives, but chosen from a table, since a branch here cannot be predicted.
inline NearestWall nearestOn(const Segment& segment, const Vec2& point)
{
    const Vec2 along = segment.to() - segment.from();
    const Vec2 fromStart = point - segment.from();
    const double t = fromStart.dot(along) / along.squaredNorm(); // NaN for a point
    const std::array<Vec2, 3> feet{segment.from(), segment.from() + t * along, segment.to()};
    const std::array<Vec2, 3> offsets{fromStart, fromStart - t * along, point - segment.to()};
    const int part = int(t > 0) + int(t >= 1);
    return {offsets[part].norm(), feet[part], segment.wall};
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
