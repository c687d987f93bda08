#pragma once

#include "core/drawing/viewport.h"
#include "core/model/scene.h"

namespace carom {

/// The view that shows the whole scene, or just `keys` if there are any.
Viewport fitScene(const Scene& scene, const Viewport& viewport, std::span<const Key> keys = {});

} // namespace carom
