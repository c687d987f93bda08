#pragma once

#include "core/model/scene.h"

namespace carom {

/// Turns `scene` into `other`. Keys keep no meaning, so `selection` is carried over by id.
Edit replaceScene(const Scene& scene, const Scene& other, std::vector<Key>& selection);

} // namespace carom
