#pragma once

#include "core/model/edits/joining.h"

namespace carom {

/// Splits the edge of a polyline or polygon that is nearest to the point, if one is in reach.
Edit addCorner(const Scene& scene, Key key, const Vec2& point, double reach);

/// Changes nothing if too few corners would be left.
Edit removeCorner(const Scene& scene, const Vertex& corner);

} // namespace carom
