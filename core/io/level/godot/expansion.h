#pragma once

#include "core/io/level/godot/scene_tree.h"
#include "core/io/level/godot/tile_set.h"

namespace carom::godot {

/// How many nodes there are once every instance and scene tile is in place. Refuses a scene that
/// would pass a limit, without expanding anything.
quint64 expandedNodes(const Node& root, SceneTrees& trees, TileSets& tileSets, LevelImport& import);

} // namespace carom::godot
