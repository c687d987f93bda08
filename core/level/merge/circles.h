#pragma once

#include "core/level/merge/edge_graph.h"

namespace carom::merge {

/// Appends the circles that are not buried to `walls`, which holds the united polygons, and
/// returns the area that they add. That is exact, being summed along arcs and edges.
double addCircles(std::vector<Circle> circles, std::vector<Shape>& walls, const Pulse& pulse);

} // namespace carom::merge
