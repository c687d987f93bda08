#pragma once

#include "core/geometry/distance/placement.h"

namespace carom::clearance {

/// A point where an edge of each outline meet, at an end of one or both.
struct Contact {
    Outline::Index firstEdge;
    Outline::Index secondEdge;
    Vec2 at;
};

/// Whether one outline reaches the contact from one side of the other and, perhaps after running
/// along it, leaves on the other side. Points within `slack` of each other are one.
bool passesThrough(const Placement& placement, const Contact& contact, double slack);

} // namespace carom::clearance
