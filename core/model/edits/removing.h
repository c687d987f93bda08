#pragma once

#include "core/model/scene.h"

namespace carom {

/// Constructions on the objects go with them. Shapes that only took a position from one keep it.
Edit removeObjects(const Scene& scene, std::span<const Key> keys);

} // namespace carom
