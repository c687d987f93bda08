#pragma once

#include "core/geometry/orientation.h"
#include "core/geometry/projection.h"

namespace carom::clearance {

inline double magnitudeOf(const Box& box)
{
    return std::max(magnitude(box.min()), magnitude(box.max()));
}

inline Straight moved(const Straight& edge, const Vec2& move)
{
    return {edge.from + move, edge.to + move, edge.extent};
}

/// Every search spends its time here, so it leaves out what projectOnto() finds besides.
inline double squaredDistance(const Vec2& point, const Straight& segment)
{
    const Vec2 along = segment.along();
    const Vec2 fromStart = point - segment.from;
    const double ahead = fromStart.dot(along);
    if (ahead <= 0)
        return fromStart.squaredNorm();
    if (ahead >= along.squaredNorm())
        return (point - segment.to).squaredNorm();
    const double aside = cross(along, fromStart);
    return aside / along.squaredNorm() * aside;
}

inline bool isWithin(double reach, const Vec2& point, const Straight& segment)
{
    return squaredDistance(point, segment) <= reach * reach;
}

inline bool isWithin(double reach, const Vec2& point, const Vec2& other)
{
    return (point - other).squaredNorm() <= reach * reach;
}

/// 1 if the segment's ends lie on one side of the line, −1 if on opposite sides, 0 if one is on it.
inline int sameSide(const Straight& segment, const Straight& line)
{
    return orientation(line.from, line.to, segment.from) *
           orientation(line.from, line.to, segment.to);
}

/// Whether two segments cross at a point that is an end of neither. Exact.
inline bool segmentsCross(const Straight& a, const Straight& b)
{
    return sameSide(a, b) < 0 && sameSide(b, a) < 0;
}

/// The least distance from an end of either segment to the other segment.
inline double distanceAtEnds(const Straight& a, const Straight& b)
{
    return std::sqrt(std::min({squaredDistance(a.from, b), squaredDistance(a.to, b),
                               squaredDistance(b.from, a), squaredDistance(b.to, a)}));
}

/// How far segment a can move in any direction and still cross b; 0 if it does not cross.
inline double crossingDepth(const Straight& a, const Straight& b)
{
    return segmentsCross(a, b) ? distanceAtEnds(a, b) : 0;
}

/// Where the lines through a and b cross, measured from a. They must not be parallel.
inline Vec2 crossingOfLines(const Straight& a, const Straight& b)
{
    return a.from + cross(b.from - a.from, b.along()) / cross(a.along(), b.along()) * a.along();
}

struct ClosestPoints {
    double distance = std::numeric_limits<double>::infinity();
    Vec2 onFirst = Vec2::Zero();
    Vec2 onSecond = Vec2::Zero();

    /// Takes any nearer pair that has an end of a or of b in it. A ray has one end, a line none.
    void considerEnds(const Straight& a, const Straight& b)
    {
        forEachEnd(a, [&](const Vec2& end) { consider(end, b, onFirst, onSecond); });
        forEachEnd(b, [&](const Vec2& end) { consider(end, a, onSecond, onFirst); });
    }

private:
    template <class Visit>
    static void forEachEnd(const Straight& straight, Visit&& visit)
    {
        if (straight.extent != Extent::Line)
            visit(straight.from);
        if (straight.extent == Extent::Segment)
            visit(straight.to);
    }

    void consider(const Vec2& end, const Straight& other, Vec2& atEnd, Vec2& onOther)
    {
        const PointProjection projection = projectOnto(end, other);
        if (projection.distance() >= distance)
            return;
        distance = projection.distance();
        atEnd = end;
        onOther = projection.foot;
    }
};

} // namespace carom::clearance
