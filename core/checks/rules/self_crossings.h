#pragma once

#include "core/checks/subject/subject.h"

namespace carom::checks {

/// Where the polygon's rings pass through themselves or each other, up to a few hundred places.
/// To touch is not to pass through.
std::vector<Vec2> selfCrossings(Subject& subject, const Polygon& polygon);

} // namespace carom::checks
