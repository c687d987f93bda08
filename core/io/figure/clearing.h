#pragma once

#include "core/drawing/drawing.h"

namespace carom {

/// Breaks paths and construction lines where they would run through a label, as a draughtsman
/// does. Unlike a patch of paper behind the label, this also works on a transparent figure.
void clearBehindLabels(Drawing& drawing);

} // namespace carom
