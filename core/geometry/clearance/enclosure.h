#pragma once

#include "core/geometry/clearance/places.h"

namespace carom::passage {

/// For each cell that the ball gets to, whether it lies within the outer wall round the starts,
/// none of which may be in an outside cell. The open gates out of those cells are the holes.
std::vector<bool> enclosureOf(const FreeSpace& space, std::span<const Place> starts, double radius);

/// For a cell that is not outside.
double areaOfCell(const FreeSpace& space, Index cell);

} // namespace carom::passage
