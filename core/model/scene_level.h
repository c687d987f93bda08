#pragma once

#include "core/level/level.h"
#include "core/model/scene.h"

namespace carom {

/// All of a scene's walls and markers as one level. A level alone is given as it is.
std::shared_ptr<const Level> levelOf(const Scene& scene);

/// Every file that the scene's levels are read from.
QStringList levelFilesOf(const Scene& scene);

} // namespace carom
