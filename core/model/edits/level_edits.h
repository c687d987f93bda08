#pragma once

#include "core/model/edits/draft.h"

namespace carom {

/// Puts ordinary shapes and markers in the place of a level. Constructions on it go with it.
Edit makeEditable(const Scene& scene, Key level);

} // namespace carom
