#pragma once

#include "core/geometry/projection.h"

namespace carom {

template <int Dimensions>
struct BounceIn {
    Vec<Dimensions> incoming;   // S
    Vec<Dimensions> normalPart; // n = −(S·N) N
    Vec<Dimensions> tangent;    // T = S + n
    Vec<Dimensions> outgoing;   // F = (1 − friction) T + restitution n
};
using Bounce = BounceIn<2>;

/// The bounce that leaves `tangent` as the part of `incoming` which presses into no wall.
template <int Dimensions>
BounceIn<Dimensions> bounceKeeping(const Vec<Dimensions>& incoming, const Vec<Dimensions>& tangent,
                                   double restitution, double friction)
{
    const Vec<Dimensions> normalPart = tangent - incoming;
    return {incoming, normalPart, tangent, (1 - friction) * tangent + restitution * normalPart};
}

/// The normal may have any length and face either way.
template <int Dimensions>
Result<BounceIn<Dimensions>> bounceOff(const Vec<Dimensions>& incoming,
                                       const Vec<Dimensions>& normal, double restitution = 1,
                                       double friction = 0)
{
    const auto parts = project(incoming, normal);
    if (!parts)
        return Undefined::NoDirection;
    return bounceKeeping(incoming, parts->rejection, restitution, friction);
}

} // namespace carom
