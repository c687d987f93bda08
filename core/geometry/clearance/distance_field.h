#pragma once

#include "core/geometry/clearance/region_view.h"
#include "core/geometry/index/walls.h"

namespace carom::passage {

/// The distance in pixels from each pixel's centre to the nearest wall, row by row. It is negative
/// inside a circle, but not inside a polygon.
std::vector<float> distanceField(const Walls& walls, const PixelGrid& grid);

} // namespace carom::passage
