#pragma once

#include "core/io/level/reading/level_import.h"

namespace carom {

/// Reads a drawing: filled shapes are solid, and shapes with only a stroke are thin walls.
/// Needs no display and no QGuiApplication.
void readSvg(LevelImport& import);

} // namespace carom
