#pragma once

#include "core/geometry/shapes.h"

#include <algorithm>
#include <cmath>

namespace carom {

/// The length of a's shadow on b; negative when they point apart.
template <int Dimensions>
Result<double> signedLength(const Vec<Dimensions>& a, const Vec<Dimensions>& b)
{
    const double length = b.norm();
    if (length == 0)
        return Undefined::OntoZeroVector;
    return a.dot(b) / length;
}

template <int Dimensions>
struct VectorProjection {
    Vec<Dimensions> projection;
    Vec<Dimensions> rejection; // what remains of a
    double factor;             // the projection is factor × b
};

template <int Dimensions>
Result<VectorProjection<Dimensions>> project(const Vec<Dimensions>& a, const Vec<Dimensions>& b)
{
    const double lengthSquared = b.squaredNorm();
    if (lengthSquared == 0)
        return Undefined::OntoZeroVector;
    const double factor = a.dot(b) / lengthSquared;
    const Vec<Dimensions> projection = factor * b;
    return VectorProjection<Dimensions>{projection, a - projection, factor};
}

struct PointProjection {
    Vec2 foot;
    double t;    // 0 at `from`, 1 at `to`; clamped to a segment or ray
    Vec2 offset; // from the foot to the point, with more digits than their difference has

    double distance() const { return offset.norm(); }
};

/// A straight with equal ends acts as that point; make lines and rays with straightThrough().
inline PointProjection projectOnto(const Vec2& point, const Straight& straight)
{
    // Measured from one end, so distant scenes keep their digits.
    const Vec2 fromStart = point - straight.from;
    const auto parts = project(fromStart, straight.along());
    if (!parts || (parts->factor <= 0 && straight.extent != Extent::Line))
        return {straight.from, 0, fromStart};
    if (parts->factor >= 1 && straight.extent == Extent::Segment)
        return {straight.to, 1, point - straight.to};
    return {straight.from + parts->projection, parts->factor, parts->rejection};
}

inline Result<Straight> straightThrough(const Vec2& from, const Vec2& to, Extent extent)
{
    if (extent != Extent::Segment && (to - from).squaredNorm() == 0)
        return Undefined::CoincidentPoints;
    return Straight{from, to, extent};
}

} // namespace carom
