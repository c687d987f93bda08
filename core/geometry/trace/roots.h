#pragma once

#include "core/geometry/trace/features.h"

namespace carom::tracing {

/// The time at which value + rate × t + change × t² / 2 falls through zero, or `never`. It may be
/// in the past.
inline double fallingRoot(double value, double rate, double change)
{
    const double discriminant = rate * rate - 2 * change * value;
    if (discriminant < 0)
        return never;
    // Each form adds terms of one sign, and so loses no digits.
    if (rate < 0)
        return 2 * value / (std::sqrt(discriminant) - rate);
    return change == 0 ? never : -(rate + std::sqrt(discriminant)) / change;
}

inline double risingRoot(double value, double rate, double change)
{
    return fallingRoot(-value, -rate, -change);
}

struct Sample {
    double value;
    double slope;
};

/// The zero of a function that is positive at `above` and not at `below`, which come in any order.
/// Newton's steps find it, and halving takes over wherever they stray or dawdle.
template <class Function>
double rootBetween(double above, double below, Function&& sampleAt)
{
    constexpr int mostSteps = 300;
    double at = above + (below - above) / 2;
    double lastStep = std::abs(below - above);
    for (int i = 0; i < mostSteps; ++i) {
        const Sample sample = sampleAt(at);
        (sample.value > 0 ? above : below) = at;
        double next = at - sample.value / sample.slope;
        if (sample.value == 0 || next == at)
            break;
        const bool isInside = next > std::min(above, below) && next < std::max(above, below);
        if (!isInside || std::abs(next - at) > 0.75 * lastStep)
            next = above + (below - above) / 2;
        if (next == above || next == below)
            break;
        lastStep = std::abs(next - at);
        at = next;
    }
    return at;
}

} // namespace carom::tracing
