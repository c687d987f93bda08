#pragma once

#include "core/geometry/result.h"

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <numbers>

namespace carom {

template <int Dimensions>
using Vec = Eigen::Matrix<double, Dimensions, 1>;
using Vec2 = Vec<2>;
using Box = Eigen::AlignedBox2d;

inline Vec2 leftOf(const Vec2& v)
{
    return {-v.y(), v.x()};
}

inline Vec2 rightOf(const Vec2& v)
{
    return {v.y(), -v.x()};
}

/// Positive when b points to the left of a.
inline double cross(const Vec2& a, const Vec2& b)
{
    return a.x() * b.y() - a.y() * b.x();
}

/// The largest coordinate, whatever its sign.
inline double magnitude(const Vec2& v)
{
    return v.cwiseAbs().maxCoeff();
}

inline double toDegrees(double radians)
{
    return radians / std::numbers::pi * 180;
}

inline double toRadians(double degrees)
{
    return degrees / 180 * std::numbers::pi;
}

struct Angle {
    double radians; // 0 to π
    double cos;
    double dot;
};

Result<Angle> angleBetween(const Vec2& a, const Vec2& b);

Result<Vec2> unitVector(const Vec2& v);

/// What becomes of `v` when the plane turns until `axis` lies along the x-axis.
Result<Vec2> turnedWith(const Vec2& v, const Vec2& axis);

} // namespace carom
