#pragma once

#include "core/io/level/ldtk/fields.h"

namespace carom::ldtk {

/// Adds the solids, markers and art of a level that has its `layerInstances`.
void readContents(const Fields& level, const Fields& definitions, LevelImport& import);

} // namespace carom::ldtk
