#pragma once

#include "core/checks/rules/rule.h"

namespace carom::checks {

/// One place where a fault shows.
struct Sighting {
    Vec2 at;
    Source first;
    Source second; // the first again, if there is only one
    double measure = 0;
    Vec2 detail = Vec2::Zero(); // whatever else the check needs for its message or fix
};

enum class SameCause : std::uint8_t {
    /// The same objects with the same measure, or the same tile.
    ObjectsAndMeasure,
    /// The same objects or tile. The least measure leads.
    Objects,
    /// As the first, but all tiles are one cause: their grid.
    TileGrid,
};

/// Takes a finding with its places and objects, and its sightings, the leading one first.
using Describe = FunctionRef<void(Finding&, std::span<const Sighting>)>;

/// Makes one finding for each cause.
Findings findingsByCause(Subject& subject, std::span<const Sighting> sightings, SameCause same,
                         Describe describe);

} // namespace carom::checks
