#pragma once

#include "core/drawing/page.h"
#include "core/model/node.h"

namespace carom {

/// What the person is attending to.
struct Attention {
    std::span<const Key> selection;
    std::optional<Key> hovered;
    std::optional<Key> ball;    // the one on the timeline
    std::size_t bounce = 0;     // of that ball
    const Path* path = nullptr; // likewise
};

/// Its body alone, in the colour of selection.
void markTinted(const Node& node, Page& page);

/// For objects that are not attended to: full in a calm scene, brief in a busy one.
Detail usualDetail(const Scene& scene);

/// Whatever is attended to, and all else but the bulk of a large scene.
void drawScene(const Scene& scene, const Attention& attention, Page& page);

} // namespace carom
