#pragma once

#include "core/model/scene.h"

namespace carom {

/// The visible objects at a point, the likeliest first: dots, then lines, then insides.
/// `pixel` is the length in the scene of one pixel.
std::vector<Key> objectsAt(const Scene& scene, const Vec2& point, double pixel);

/// In order, the visible objects that lie wholly in the box.
std::vector<Key> objectsWithin(const Scene& scene, const Box& box, double pixel);

/// In order, the objects whose walls may meet the box, hidden ones too.
std::vector<Key> wallObjectsMeeting(const Scene& scene, const Box& box);

} // namespace carom
