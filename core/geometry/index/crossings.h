#pragma once

#include "core/geometry/index/layer.h"

namespace carom::spatial {

/// As Walls::crossings.
std::vector<Crossing> crossingsOf(const Layer& layer, std::size_t most);

} // namespace carom::spatial
