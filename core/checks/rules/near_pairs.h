#pragma once

#include "core/checks/subject/subject.h"

namespace carom::checks {

/// Calls visit(i, j), with i < j, for each two of the segments that may come within `reach` of
/// each other, until it returns false.
void forEachNearPair(std::span<const Shape> segments, double reach, Pace& pace,
                     FunctionRef<bool(WallId, WallId)> visit);

} // namespace carom::checks
