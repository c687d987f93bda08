#pragma once

#include "core/geometry/trace/cast.h"
#include "core/geometry/trace/support.h"

namespace carom::tracing {

/// A leg up to the next event.
struct Stride {
    Leg leg;
    BallState end;    // means nothing if the leg is endless
    double slack = 0; // the tolerance of the walls that fixed its end
    double scale = 0; // the largest other number that went into its end
};

Stride glide(const Outset& outset, const BallState& start);

/// The support is any but rest.
Stride moveUnderGravity(const Outset& outset, double time, const Support& support,
                        const Vec2& gravity);

} // namespace carom::tracing
