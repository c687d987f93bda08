#pragma once

#include <limits>

namespace carom {

/// No coordinate, radius or speed is larger, so products of a few of them never overflow.
inline constexpr double largestNumber = 1e15;

/// Carom's one tolerance: lengths that differ by less are equal. `magnitude` is the largest
/// coordinate or radius that went into them, so this is a few times their rounding error.
constexpr double tolerance(double magnitude)
{
    return 8 * std::numeric_limits<double>::epsilon() * magnitude;
}

enum class ContactState { Apart, Touching, Overlapping };

/// `gap` is negative for penetration.
constexpr ContactState contactState(double gap, double magnitude)
{
    if (gap > tolerance(magnitude))
        return ContactState::Apart;
    return gap < -tolerance(magnitude) ? ContactState::Overlapping : ContactState::Touching;
}

constexpr const char* nameOf(ContactState state)
{
    if (state == ContactState::Apart)
        return "apart";
    return state == ContactState::Touching ? "touching" : "overlapping";
}

} // namespace carom
