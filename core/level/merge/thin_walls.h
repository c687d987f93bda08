#pragma once

#include "core/geometry/shapes.h"

namespace carom::merge {

/// Joins segments and polylines where just two of them meet, and drops repeats and the points at
/// which they go straight on. Rays, lines and walls of no length stay as they are.
std::vector<Shape> joinThinWalls(const std::vector<Shape>& walls);

} // namespace carom::merge
