#pragma once

#include "core/drawing/page.h"
#include "core/model/scene.h"

namespace carom {

/// What the person is attending to.
struct Attention {
    std::span<const Key> selection;
    std::optional<Key> hovered;
    std::optional<Key> ball; // the one on the timeline
    std::size_t bounce = 0;  // of that ball
};

/// Whether some of the scene is too much to draw afresh for every frame.
bool hasBackdrop(const Scene& scene);
/// Whether the object is in that part: a wall, or in a scene of very many other things, any.
bool isInBackdrop(const Scene& scene, Key key);

/// The backdrop, with no labels. `flush` is called every so often to paint and clear the page's
/// drawing, and returns false to stop.
void drawBackdrop(const Scene& scene, std::span<const Key> selection, Page& page,
                  const std::function<bool()>& flush);

/// All but the backdrop, and whatever is selected.
void drawScene(const Scene& scene, const Attention& attention, Page& page);

/// Selections larger than this are marked in the backdrop, and have no handles or readouts.
inline constexpr std::size_t largestLiveSelection = 1500;

/// The view that shows the whole scene, or just `keys` if there are any.
Viewport fitScene(const Scene& scene, const Viewport& viewport, std::span<const Key> keys = {});

} // namespace carom
