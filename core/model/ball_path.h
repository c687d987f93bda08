#pragma once

#include "core/geometry/trace/trace.h"
#include "core/model/node.h"

namespace carom {

/// The most bounces of one ball that a scene may ask to have drawn.
inline constexpr double longestTrail = 10'000;

std::uint64_t trailOf(const Node& ball);

/// The part of a ball's path that is drawn and played: as many bounces as its `trail`.
Path pathOf(const Node& ball);

} // namespace carom
