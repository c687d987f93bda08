#pragma once

#include "core/geometry/distance/outline.h"

namespace carom::clearance {

/// Looks for a reason why two outlines overlap under each of these moves of the first. The search
/// is brief, so finding none shows nothing. Adds to `effort` the pairs of runs that it looks at.
bool surelyOverlap(const Outline& first, const Outline& second, const Circle& moves,
                   std::size_t& effort);

} // namespace carom::clearance
