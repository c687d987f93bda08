#pragma once

#include "core/model/edits/draft.h"

namespace carom {

/// A scene of the objects, the inputs of their constructions, and the points that they share.
Scene extract(const Scene& scene, std::span<const Key> keys);

/// Adds all of `other`, moved by `offset`, with new ids where its own are taken.
std::vector<Key> insert(Draft& draft, const Scene& other, const Vec2& offset);

} // namespace carom
