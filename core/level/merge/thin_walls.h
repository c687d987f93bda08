#pragma once

#include "core/geometry/shapes.h"

namespace carom::merge {

/// Appends the thin walls, joined where just two of them meet, without repeats or the points at
/// which they go straight on. Rays, lines and walls of no length stay as they are.
void addThinWalls(std::vector<Shape> thin, std::vector<Shape>& walls);

} // namespace carom::merge
