#pragma once

#include "core/geometry/shapes.h"
#include "core/geometry/tolerance.h"

#include <optional>

namespace carom {

/// The place on a shape's outline that is nearest to a point.
struct Foot {
    Vec2 at;
    double distance;              // negative inside a solid
    Vec2 normal;                  // unit; the way in which the distance grows
    std::optional<Straight> edge; // the edge that it lies on; a circle has none
    double t = 0;                 // along that edge
};

Foot footOn(const Shape& shape, const Vec2& point);

struct Separation {
    double distance; // negative for penetration
    ContactState state;
    Vec2 onFirst;
    Vec2 onSecond;
    Result<Vec2> push; // the shortest move that takes the first clear; zero unless they overlap
};

/// Shapes that only share boundary are touching. With a circle or point, the distance is that of
/// its centre less its radius, and the push may be longer than the depth, as in a concave corner.
/// Any other shapes that overlap have distance −|push|, and onFirst + push = onSecond.
Separation separation(const Shape& first, const Shape& second);

/// The area that the polygon covers, also when its rings cross.
double areaOf(const Polygon& polygon);

} // namespace carom
