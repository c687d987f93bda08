#pragma once

#include "core/geometry/index/walls.h"

namespace carom::tracing {

/// A point just beside the ball's centre that shows on which side it is of any wall through the
/// centre: outside solids, and where it is heading, or else against gravity, or else on its left.
/// There is none if the centre is inside a solid. `near` holds the pieces round the centre.
std::optional<Vec2> startingSide(const Walls& walls, std::span<const WallPiece> near,
                                 const Ball& ball, const Vec2& gravity);

} // namespace carom::tracing
