#pragma once

#include "core/model/edits/joining.h"

namespace carom {

/// Where the vertex's coordinates are really kept, after following the points that it is joined
/// to. None if it is computed, or if moving it would move something locked.
std::optional<Vertex> movableSource(const Scene& scene, Vertex vertex);

/// Joined ends move too, and drag along what they are joined to.
void moveObjects(Draft& draft, std::span<const Key> keys, const Vec2& offset);

void moveVertex(Draft& draft, const Vertex& vertex, const Vec2& to);

/// Whatever moveObjects() changes, and all that depends on that.
std::vector<Key> carriedBy(const Scene& scene, std::span<const Key> keys);

} // namespace carom
