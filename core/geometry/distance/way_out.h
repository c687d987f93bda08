#pragma once

#include "core/geometry/distance/outline.h"

namespace carom::clearance {

/// A set of moves, each of which makes one part of a shape graze one part of another: a segment,
/// or the rim of a circle.
using Graze = std::variant<Straight, Circle>;

/// The moves of one shape that leave it overlapping another. Its boundary is made of grazes.
class Obstruction {
public:
    virtual ~Obstruction() = default;

    virtual bool blocks(const Vec2& move) = 0;
    /// True only if every one of these moves is blocked. It may miss that they are.
    virtual bool surelyBlocks(const Circle& moves) = 0;
    /// Appends the grazes that meet these moves, but may stop once there are more than `limit`.
    virtual void collectGrazes(const Circle& moves, std::size_t limit,
                               std::vector<Graze>& grazes) = 0;
    /// A move that leaves the first shape touching the second, and wholly beyond it this way.
    virtual Vec2 moveBeyond(const Vec2& direction) = 0;
};

/// The shortest move that is not blocked. `slack` is the rounding error in a move.
Vec2 shortestWayOut(Obstruction& obstruction, double slack);

/// `magnitude` is as for tolerance().
Vec2 wayOutForCircle(const Circle& circle, const Outline& wall, double magnitude);
Vec2 wayOutForOutline(const Outline& first, const Outline& second, double slack);

} // namespace carom::clearance
