#pragma once

#include "core/geometry/trace/trace.h"
#include "core/model/node.h"

namespace carom {

/// The most bounces of one ball that a scene may ask to have drawn.
inline constexpr double longestTrail = 10'000;

/// What a velocity is divided by to be drawn: 1, or the power of ten that keeps its arrow in reach.
double arrowDivisor(const Vec2& velocity, double pixel);

std::uint64_t trailOf(const Node& ball);

/// The part of a ball's path that is drawn and played: as many bounces as its `trail`.
Path pathOf(const Node& ball);

} // namespace carom
