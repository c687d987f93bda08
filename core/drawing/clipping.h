#pragma once

#include "core/geometry/trace/trace.h"

#include <optional>

namespace carom {

/// The part of a segment, ray or line inside the box, as a segment. Ends inside stay exact.
std::optional<Straight> clip(const Straight& straight, const Box& box);

/// Cuts a ring down to one that encloses the same part of the box.
void clipRing(std::vector<Vec2>& ring, const Box& box);

/// A time after which an endless leg is outside the box for good.
double timeToLeave(const Leg& leg, const Box& box);

} // namespace carom
