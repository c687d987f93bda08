#pragma once

#include "core/level/level.h"
#include "core/model/scene.h"

namespace carom {

/// In order, the objects that are walls, but for the levels.
std::vector<Key> ownWallsOf(const Scene& scene);

/// How a scene's own walls become parts.
enum class OwnParts : std::uint8_t {
    OneEach,
    /// Takes far less memory. Only polygons, which the merge may have to name, are kept apart.
    Few,
};

/// All of a scene's walls as one level: its own, in a layer with no name, and then its levels'
/// parts and markers. If one level holds all the walls, it is given as it is. Null only if it was
/// cancelled.
std::shared_ptr<const Level> levelOf(const Scene& scene, const LevelProgress& progress = {},
                                     OwnParts parts = OwnParts::Few);

/// If the object is a marker, and has a place.
std::optional<LevelSource::Marker> markerOf(const Scene& scene, Key key);

/// Every file that the scene's levels are read from.
QStringList levelFilesOf(const Scene& scene);

} // namespace carom
