#pragma once

#include "core/model/edits/joining.h"

namespace carom {

/// Splits the edge of a polyline or polygon that is nearest to the point, if one is in reach.
Edit addCorner(const Scene& scene, Key key, const Vec2& point, double reach);

/// Halfway from that corner to the next, or from the last to the first.
Edit addCornerAfter(const Scene& scene, const Vertex& corner);

/// Changes nothing if too few corners would be left.
Edit removeCorner(const Scene& scene, const Vertex& corner);

} // namespace carom
