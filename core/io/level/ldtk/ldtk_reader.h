#pragma once

#include "core/io/level/reading/level_import.h"

namespace carom {

/// Reads one level of an LDtk project. The path may also be that of an external level.
void readLdtk(LevelImport& import);

} // namespace carom
