#pragma once

#include "core/geometry/shapes.h"

#include <optional>

namespace carom::spatial {

/// A circle's straight course.
struct Course {
    Vec2 start;
    Vec2 direction; // unit
    double length;  // may be infinite
    double radius;

    /// A circle that stands still gets a course of no length.
    static Course of(const Circle& circle, const Vec2& move)
    {
        const double length = move.norm();
        return {circle.center, length > 0 ? Vec2(move / length) : Vec2(1, 0), length,
                circle.radius};
    }
};

struct Touch {
    double travel; // along the course
    Vec2 contact;
    Vec2 normal; // unit, from the wall to the centre
};

/// Where the circle first presses into the piece. Grazing and sliding are not pressing.
/// A ray is stopped by the very end of an edge, so that it cannot slip through a shared vertex.
std::optional<Touch> firstTouch(const Course& course, const Straight& edge);
std::optional<Touch> firstTouch(const Course& course, const Circle& solid);

} // namespace carom::spatial
