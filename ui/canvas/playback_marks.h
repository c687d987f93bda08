#pragma once

#include "core/drawing/page.h"
#include "ui/document/playback.h"

namespace carom {

/// The ball at the timeline's moment, and the fan and fixed-step overlays if they are on.
void markPlayback(const Scene& scene, const Playback& playback, Page& page);

/// The overlays that are on, for a figure. It traces them from a snapshot. Null if none is.
std::function<void(Page&)> stillOverlays(const Scene& scene, const Playback& playback);

} // namespace carom
