#pragma once

#include "core/io/level/godot/node_geometry.h"

namespace carom::godot {

bool isMovingBody(const Node& node);

/// The spawn, goal or Marker2D that the node is, if it is one.
std::optional<LevelSource::Marker> markerOf(const Node& node, const Affine& toLevel,
                                            Project& project, LevelImport& import);

} // namespace carom::godot
