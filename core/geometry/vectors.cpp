#include "core/geometry/vectors.h"

#include <algorithm>
#include <cmath>

namespace carom {

Result<Angle> angleBetween(const Vec2& a, const Vec2& b)
{
    const double lengths = a.norm() * b.norm();
    if (lengths == 0)
        return Undefined::NoDirection;
    const double dot = a.dot(b);
    // acos loses small angles and fails on a cosine that rounds above 1.
    return Angle{std::atan2(std::abs(cross(a, b)), dot), std::clamp(dot / lengths, -1.0, 1.0), dot};
}

Result<Vec2> unitVector(const Vec2& v)
{
    const double length = std::hypot(v.x(), v.y());
    if (length == 0)
        return Undefined::NoDirection;
    return Vec2(v / length);
}

Result<Vec2> turnedWith(const Vec2& v, const Vec2& axis)
{
    const double length = axis.norm();
    if (length == 0)
        return Undefined::NoDirection;
    return Vec2(axis.dot(v) / length, cross(axis, v) / length);
}

} // namespace carom
