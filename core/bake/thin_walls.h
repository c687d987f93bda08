#pragma once

#include "core/geometry/shapes.h"
#include "core/level/pace.h"

#include <span>

namespace carom::bake {

/// The thin walls among `walls`, joined end to end and with no corner on a straight run.
/// Stretches that lie along a solid's edge or along another thin wall are left out.
std::vector<Polyline> joinedThinWalls(std::span<const Shape> walls, double slack, Pace& pace);

} // namespace carom::bake
