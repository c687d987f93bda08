#pragma once

#include "core/geometry/shapes.h"
#include "core/level/pace.h"

#include <optional>

namespace carom::bake {

struct PieceLimits {
    bool convex = false;
    std::size_t mostCorners = 0;
};

/// Cuts a merged solid into rings that neither touch themselves nor have holes. Every cut runs
/// from one of its corners to another, so none ends on a flat surface.
/// Nothing if its rings are seen to cross.
std::optional<std::vector<Points>> cutIntoPieces(const Polygon& solid, const PieceLimits& limits,
                                                 Pace& pace);

} // namespace carom::bake
