#pragma once

#include "core/io/level/reading/level_import.h"

namespace carom {

/// Reads a text scene of Godot 4: its static bodies and the physics polygons of its tiles.
void readGodot(LevelImport& import);

} // namespace carom
