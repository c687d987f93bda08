#pragma once

#include "core/geometry/trace/trace.h"

namespace carom {

/// The first bounces of a ball without gravity, found by trying every wall for each. It is slow
/// and knows nothing of seams, grazes or exact fits, and so is simple enough to check trace() by.
std::vector<Hit> plainTrace(std::span<const Shape> walls, Ball ball, std::size_t bounces);

} // namespace carom
