#pragma once

#include "core/level/level.h"
#include "core/level/merge/edge_graph.h"

namespace carom::merge {

/// The union of the level's polygons, with the solid on the left of every edge. A polygon that
/// cannot be filled is listed in `source.unsupported`.
std::vector<Polygon> uniteSolids(LevelSource& source, const Pulse& pulse);

} // namespace carom::merge
