#pragma once

#include "core/geometry/index/large_vector.h"
#include "core/geometry/index/segment.h"

#include <algorithm>
#include <cmath>

namespace carom::spatial {

/// A segment in floats, measured from its grid's corner. Entries only rule segments out, or settle
/// what is beyond doubt; every other answer comes from the segment itself.
struct Entry {
    float fromX, fromY, toX, toY;
};

/// A place in the list of entries.
using Slot = std::ptrdiff_t;

/// The most entries that a query reads at once. So many blanks lie on each side of a grid's own.
inline constexpr Slot widestChunk = 16;

/// A bound on the error of a length found in floats, as a part of the numbers that went into it.
inline constexpr double floatError = 8 * std::numeric_limits<float>::epsilon();

/// The whole part of `place`, brought into 0 to `last` even if it is NaN.
inline int clampedIndex(double place, double last)
{
    const double capped = place < last ? place : last;
    const double floor = -last; // not a constant, which compilers would turn into a branch
    return std::max(int(capped > floor ? capped : floor), 0);
}

/// From `first` to `last`, both included.
struct Interval {
    int first;
    int last;
};

/// The cells that a segment's box meets.
struct Footprint {
    Interval columns;
    Interval rows;
};

/// Where the cells of a grid lie. Its functions take coordinates measured from `origin`.
struct GridLayout {
    /// Covers the box with about `cells` cells, but with fewer where the segments, whose widths and
    /// heights add up to `extents`, would cross more than `crossings` borders between cells.
    static GridLayout over(const Box& box, double cells, const Vec2& extents, double crossings);

    Vec2 origin;
    Vec2 size;
    Vec2 cellsPerUnit;
    Vec2 lastCell; // columns − 1 and rows − 1
    double rowHeight;
    double margin; // covers the rounding of entries, and the tolerance
    int columns;
    int rows;

    Box box() const { return {origin, origin + size}; }
    std::size_t cellCount() const { return std::size_t(columns) * rows; }
    int columnOf(double x) const { return clampedIndex(x * cellsPerUnit.x(), lastCell.x()); }
    int rowOf(double y) const { return clampedIndex(y * cellsPerUnit.y(), lastCell.y()); }
    std::size_t cellAt(int column, int row) const { return std::size_t(row) * columns + column; }
    std::size_t cellOf(const Vec2& at) const { return cellAt(columnOf(at.x()), rowOf(at.y())); }

    Entry entryOf(const Segment& segment) const
    {
        const Vec2 from = segment.from() - origin;
        const Vec2 to = segment.to() - origin;
        return {float(from.x()), float(from.y()), float(to.x()), float(to.y())};
    }

    /// The segment must be one of the grid's own.
    Footprint footprintOf(const Segment& segment) const
    {
        const Box around = segment.box();
        const Vec2 pad = Vec2::Constant(margin);
        const Vec2 low = (around.min() - (origin + pad)).cwiseProduct(cellsPerUnit);
        const Vec2 high = (around.max() - (origin - pad)).cwiseProduct(cellsPerUnit);
        return {{int(low.x()), int(high.x())}, {int(low.y()), int(high.y())}};
    }

    /// The cells of one row of its footprint in which the segment is listed.
    Interval columnsOf(const Segment& segment, const Footprint& footprint, int row) const
    {
        const Vec2 along = segment.to() - segment.from();
        if (footprint.columns.last - footprint.columns.first < 2 || along.y() == 0)
            return footprint.columns;
        const Vec2 from = segment.from() - origin;
        const auto xAt = [&](double y) {
            return from.x() + std::clamp((y - from.y()) / along.y(), 0.0, 1.0) * along.x();
        };
        const double below = xAt(row * rowHeight - margin);
        const double above = xAt((row + 1) * rowHeight + margin);
        return {columnOf(std::min(below, above) - margin),
                columnOf(std::max(below, above) + margin)};
    }
};

/// Segments listed in every cell that they meet. The entries lie cell after cell and row after row,
/// so any stretch of a row is one run of memory, however many of its cells are empty.
struct Grid : GridLayout {
    const std::uint32_t* starts; // each cell's first slot, and then the end of the last
    const Entry* entries;        // by slot
    const SegmentId* members;    // by slot
    const Segment* segments;
    bool isMostlyEmpty;
    bool outgrowsCaches; // together with the other grids of its index

    const std::uint32_t* startsOfRow(int row) const { return starts + cellAt(0, row); }
    std::size_t entryCount() const { return starts[cellCount()] - starts[0]; }
    const Segment& segmentAt(Slot slot) const { return segments[members[slot]]; }
};

/// A segment may straddle two cache lines.
inline void prefetchSegment(const Segment& segment)
{
    prefetch(&segment.fromX);
    prefetch(&segment.toNext);
}

/// Starts to fetch the widest chunk at the slot, and a little more.
inline void prefetchChunk(const Grid& grid, Slot slot)
{
    constexpr Slot perCacheLine = 4;
    for (Slot ahead = 0; ahead <= widestChunk; ahead += perCacheLine)
        prefetch(grid.entries + slot + ahead);
    prefetch(grid.members + slot);
    prefetch(grid.members + slot + widestChunk - 1);
}

} // namespace carom::spatial
