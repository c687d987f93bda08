#pragma once

#include "core/geometry/vectors.h"

namespace carom {

/// The exact sign of cross(b − a, d − c): 1, 0 or −1.
int crossSign(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);

/// Exactly where `point` lies against the line from a to b: 1 left, 0 on it, −1 right.
inline int orientation(const Vec2& a, const Vec2& b, const Vec2& point)
{
    return crossSign(a, b, a, point);
}

} // namespace carom
