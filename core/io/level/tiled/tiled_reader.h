#pragma once

#include "core/io/level/reading/level_import.h"

namespace carom {

/// Reads a Tiled map, in TMX or JSON.
void readTiled(LevelImport& import);

} // namespace carom
