#pragma once

#include "core/geometry/index/large_vector.h"
#include "core/geometry/index/segment.h"

namespace carom::spatial {

struct Disc {
    Circle circle;
    WallId wall;
};

/// Some walls taken apart. Every list is in order of wall, and a wall's edges keep their order.
struct Pieces {
    /// Takes the walls wallAt(0) to wallAt(count − 1), which must rise.
    static Pieces of(std::size_t count, FunctionRef<WallId(std::size_t)> wallAt,
                     const Walls::ShapeOf& shapeOf);

    /// Adds the other's walls but for the hidden ones. None of those added may be here already.
    void merge(const Pieces& other, const Hidden& hidden);

    std::size_t count() const { return segments.size() + discs.size() + unbounded.size(); }
    std::size_t countOf(WallId wall) const;
    std::size_t bytesUsed() const;

    LargeVector<Segment> segments;
    std::vector<Disc> discs;
    std::vector<WallPiece> unbounded;
    std::vector<WallId> polygons; // the walls whose segments enclose a solid
};

} // namespace carom::spatial
