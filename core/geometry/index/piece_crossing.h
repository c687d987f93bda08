#pragma once

#include "core/geometry/index/segment.h"

namespace carom::spatial {

/// A place that both pieces pass through. Whether there is one is decided exactly.
std::optional<Vec2> meetingPlace(const Straight& a, const Straight& b);

/// As above, but neighbours along a chain meet only where they fold back over each other.
/// Both must be in one list.
std::optional<Vec2> meetingPlace(const Segment& a, const Segment& b);

/// A place on the circle's outline, within tolerance.
std::optional<Vec2> meetingPlace(const Circle& circle, const Straight& edge);
std::optional<Vec2> meetingPlace(const Circle& a, const Circle& b);

} // namespace carom::spatial
