#pragma once

#include "core/geometry/shapes.h"

namespace carom::test {

/// A shape near the origin as a bare list of edges, grown by a radius. It shares no arithmetic
/// with the code under test.
struct BruteShape {
    explicit BruteShape(const Shape& shape);

    bool holds(const Vec2& point) const;
    /// Negative inside.
    double distanceTo(const Vec2& point) const;

    std::vector<std::pair<Vec2, Vec2>> edges;
    double radius = 0;
    bool isSolid = false;
};

/// The distance between shapes that are apart, once the first has moved. It is negative if they
/// plainly overlap, and 0 if they touch or overlap only by way of exact contacts.
double bruteGap(const BruteShape& first, const Vec2& move, const BruteShape& second);

} // namespace carom::test
