#pragma once

#include "core/geometry/projection.h"
#include "core/geometry/tolerance.h"

namespace carom {

/// How a circle meets an edge, from squared lengths alone. Touching is not colliding.
/// `magnitude` is as for tolerance().
inline ContactState collisionState(const Circle& circle, const Straight& edge, double magnitude)
{
    const double squaredDistance = projectOnto(circle.center, edge).offset.squaredNorm();
    const double outer = circle.radius + tolerance(magnitude);
    const double inner = std::max(circle.radius - tolerance(magnitude), 0.0);
    if (squaredDistance > outer * outer)
        return ContactState::Apart;
    return squaredDistance < inner * inner ? ContactState::Overlapping : ContactState::Touching;
}

} // namespace carom
