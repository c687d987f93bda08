#pragma once

#include "core/geometry/shapes.h"

namespace carom {

/// Even-odd polygons that together cover every point round which the rings wind, all told.
/// They may share edges.
std::vector<Polygon> nonZeroRegions(const Polygon& polygon);

} // namespace carom
