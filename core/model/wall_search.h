#pragma once

#include "core/geometry/index/walls.h"

namespace carom {

/// In order, the walls that may meet the box or lie round it.
std::vector<WallId> wallsMeeting(const Walls& walls, const Box& box);

/// Whether going through every wall would be quicker than listing those in the box.
bool holdsMostWalls(const Box& box, const Walls& walls);

/// The edge of `wall` that passes through a point of its outline.
std::optional<Straight> edgeAt(const Walls& walls, WallId wall, const Vec2& point);

} // namespace carom
