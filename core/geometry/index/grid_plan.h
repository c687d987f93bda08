#pragma once

#include "core/geometry/index/grid.h"

namespace carom::spatial {

/// A segment and one of its cells.
struct Listing {
    SegmentId member;
    std::uint32_t cell;
};

struct GridPlan {
    GridLayout layout;
    Box bounds;
    LargeVector<Listing> listings;
    std::size_t firstCell; // in the list that all grids share
    double crowding = 0;   // how many entries the average entry's cell has
};

/// Decides which segments share a grid, and appends to `counts` the number of entries in each cell
/// of each grid, with a zero after each grid's last.
std::vector<GridPlan> planGrids(std::span<const Segment> segments,
                                LargeVector<std::uint32_t>& counts);

} // namespace carom::spatial
