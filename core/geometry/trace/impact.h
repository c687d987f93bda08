#pragma once

#include "core/geometry/bounce.h"

#include <span>

namespace carom::tracing {

/// How often a bounce is repeated while it still presses into a wall. A wedge of angle α can take
/// π / α repeats.
inline constexpr int mostRepeats = 100'000;

/// The velocity nearest to `velocity` that presses into none of the walls with these unit normals.
Vec2 nearestFreeVelocity(const Vec2& velocity, std::span<const Vec2> normals);

/// One bounce off walls that are met at one instant. `tangent` is the nearest free velocity.
Bounce bounceAmong(const Vec2& incoming, const Vec2& tangent, std::span<const Vec2> normals,
                   double restitution, double friction);

} // namespace carom::tracing
