#pragma once

#include "core/geometry/trace/trace.h"

namespace carom {

struct FanSpread {
    std::size_t balls = 1000;
    double radians = 0.5; // from the first ball to the last, centred on the velocity
    std::uint64_t bounces = 2;
};

/// A ball that slides over many seams is cut short here, to bound the time and memory of a fan.
inline constexpr std::size_t mostLegsInFan = 256;

/// The legs of each ball, in anticlockwise order, traced on all cores.
std::vector<std::vector<Leg>> traceFan(const Walls& walls, const Ball& ball, const Vec2& gravity,
                                       const FanSpread& spread);

} // namespace carom
