#pragma once

#include "core/geometry/clearance/places.h"

namespace carom::passage {

/// The part of a move, 0 to 1, that the ball makes before it presses into a wall.
double freePartOf(const FreeSpace& space, const Vec2& from, const Vec2& move, double radius);

/// Turns a guide into a short path on which the ball clears all walls. The guide may graze walls
/// and cut into circles, but it crosses no wall of the mesh and only gates that the ball passes.
/// The ball must be clear at both its ends.
std::vector<Vec2> clearPath(const FreeSpace& space, std::span<const Vec2> guide, double radius);

} // namespace carom::passage
