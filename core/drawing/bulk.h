#pragma once

#include "core/drawing/page.h"
#include "core/model/scene.h"

/// The bulk is the part of a large scene that is too much to draw afresh for every frame: its
/// walls, and if there are very many other things, those too. It has no labels.
namespace carom {

bool hasBulk(const Scene& scene);
bool bulkHoldsEverything(const Scene& scene);
bool isInBulk(const Scene& scene, Key key);

/// Whether the object alone is too much for every frame, even when selected.
bool isBulky(const Scene& scene, Key key);

/// A larger selection is marked in the bulk.
inline constexpr std::size_t largestLiveSelection = 1500;

/// The part of the selection that the bulk shows as selected.
std::vector<Key> markedInBulk(const Scene& scene, std::span<const Key> selection);

/// `flush` is called every so often to paint and clear the page's drawing, and returns false to
/// stop.
void drawBulk(const Scene& scene, std::span<const Key> marked, Page& page,
              const std::function<bool()>& flush);

} // namespace carom
