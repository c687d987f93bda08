#pragma once

#include "core/geometry/distance/grazes.h"
#include "core/geometry/distance/outline.h"

namespace carom::clearance {

/// The moves of one shape that leave it overlapping another. Its boundary is made of grazes.
class Obstruction {
public:
    virtual ~Obstruction() = default;

    virtual bool blocks(const Vec2& move) = 0;
    /// True only if every one of these moves is blocked. It may miss that they are.
    virtual bool surelyBlocks(const Circle& moves) = 0;
    /// Adds grazes for as long as they are few.
    virtual void collect(Grazes& grazes) = 0;
    /// A move that leaves the first shape touching the second, and wholly beyond it this way.
    virtual Vec2 moveBeyond(const Vec2& direction) = 0;
    /// How many edges or pairs of runs it has looked at.
    virtual std::size_t effort() const = 0;
};

/// The shortest move that is not blocked. `slack` is the rounding error in a move. Thousands of
/// interlocking teeth or holes can use up the search's effort; the move then still ends clear and
/// touching, but a shorter one may exist.
Vec2 shortestWayOut(Obstruction& obstruction, double slack);

/// `magnitude` is as for tolerance().
Vec2 wayOutForCircle(const Circle& circle, const Outline& wall, double magnitude);
Vec2 wayOutForOutline(const Outline& first, const Outline& second, double slack);

} // namespace carom::clearance
