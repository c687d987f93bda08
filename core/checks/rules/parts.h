#pragma once

#include "core/checks/rules/sightings.h"

namespace carom::checks {

/// A fault of one shape, in its part's own coordinates.
struct Defect {
    Vec2 at;
    double measure = 0;
};

using DefectFinder = FunctionRef<void(const Shape&, std::vector<Defect>&)>;

/// Looks at each part once, and sights its defects wherever it is placed and not wholly buried.
std::vector<Sighting> sightDefects(Subject& subject, DefectFinder find);

/// The polygon's outline and holes.
std::vector<Points> ringsOf(const Polygon& polygon);

/// Without those points that are within `weld` of the one before, round the ring.
std::vector<Vec2> withoutRepeats(const Points& ring, double weld);

} // namespace carom::checks
