#pragma once

#include "core/geometry/index/large_vector.h"
#include "core/geometry/index/segment.h"

#include <array>

namespace carom::spatial {

/// A balanced tree over numbered boxes, each grown past the tolerance. The kernels search it.
struct BoxTree {
    static constexpr int fanOut = 8;
    static constexpr int deepest = 11; // enough for 2³² boxes

    struct Node {
        std::array<double, fanOut> minX, minY, maxX, maxY;
        std::array<std::int32_t, fanOut> children; // a node's number, or the complement of a box's
        int count;
    };

    BoxTree() = default;
    BoxTree(std::size_t count, FunctionRef<Box(std::size_t)> boxOf);

    LargeVector<Node> nodes; // the root is the first
    Box bounds;              // of the boxes as they were given
};

} // namespace carom::spatial
