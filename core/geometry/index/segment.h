#pragma once

#include "core/geometry/index/hints.h"
#include "core/geometry/index/walls.h"

#include <limits>

namespace carom::spatial {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A segment's place in its list.
using SegmentId = std::uint32_t;

/// An edge of a wall, in plain numbers because Vec2's alignment would make it a fifth larger.
struct Segment {
    /// Marks an edge of no length in a chain, whose neighbours already cover its point.
    static constexpr std::int32_t repeatedVertex = std::numeric_limits<std::int32_t>::min();

    double fromX, fromY, toX, toY;
    WallId wall;
    std::int32_t toNext; // from here to the chain's next edge in the list; 0 if there is none

    Vec2 from() const { return {fromX, fromY}; }
    Vec2 to() const { return {toX, toY}; }
    Straight straight() const { return {from(), to()}; }
    Box box() const { return {from().cwiseMin(to()), from().cwiseMax(to())}; }
};

/// The walls that a query passes over.
struct Hidden {
    const std::vector<bool>* superseded = nullptr;
    std::optional<WallId> ignored;

    bool any() const { return superseded || ignored; }
    bool has(WallId wall) const
    {
        return wall == ignored || (superseded && wall < superseded->size() && (*superseded)[wall]);
    }
};

/// How far a search reaches beyond its true size, so that it finds all that is within tolerance.
constexpr double searchSlack(double magnitude)
{
    return 4 * tolerance(magnitude);
}

inline ContactState worseOf(ContactState a, ContactState b)
{
    return ContactState(std::max(int(a), int(b))); // as integers, it takes no branch
}

inline double magnitudeOf(const Box& box)
{
    return std::max(magnitude(box.min()), magnitude(box.max()));
}

inline Box grown(const Box& box, double by)
{
    return {box.min() - Vec2::Constant(by), box.max() + Vec2::Constant(by)};
}

} // namespace carom::spatial
