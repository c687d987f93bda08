#pragma once

#include "core/geometry/shapes.h"

namespace carom {

/// The points, at most two, where the outlines cross. Shapes that run together have none.
std::vector<Vec2> intersections(const std::variant<Straight, Circle>& first,
                                const std::variant<Straight, Circle>& second);

} // namespace carom
