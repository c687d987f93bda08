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
inline constexpr double floatError = 16 * std::numeric_limits<float>::epsilon();

/// The whole part of `place`, brought into 0 to count − 1 even if it is NaN.
inline int clampedIndex(double place, int count)
{
    return int(std::min(std::max(0.0, place), double(count - 1)));
}

/// From `first` to `last`, both included.
struct Interval {
    int first;
    int last;
};

/// Where the cells of a grid lie. Its functions take coordinates measured from `origin`.
struct GridLayout {
    /// Covers the box with about `cells` cells, but with fewer where the segments, whose widths and
    /// heights add up to `extents`, would cross more than `crossings` borders between cells.
    static GridLayout over(const Box& box, double cells, const Vec2& extents, double crossings);

    Vec2 origin;
    Vec2 size;
    Vec2 cellsPerUnit;
    double rowHeight;
    double margin; // covers the rounding of entries, and the tolerance
    int columns;
    int rows;

    Box box() const { return {origin, origin + size}; }
    std::size_t cellCount() const { return std::size_t(columns) * rows; }
    int columnOf(double x) const { return clampedIndex(x * cellsPerUnit.x(), columns); }
    int rowOf(double y) const { return clampedIndex(y * cellsPerUnit.y(), rows); }
    std::size_t cellAt(int column, int row) const { return std::size_t(row) * columns + column; }
    std::size_t cellOf(const Vec2& at) const { return cellAt(columnOf(at.x()), rowOf(at.y())); }

    Entry entryOf(const Segment& segment) const
    {
        return {float(segment.fromX - origin.x()), float(segment.fromY - origin.y()),
                float(segment.toX - origin.x()), float(segment.toY - origin.y())};
    }

    Interval rowsOf(const Entry& entry) const
    {
        return {rowOf(std::min(entry.fromY, entry.toY) - margin),
                rowOf(std::max(entry.fromY, entry.toY) + margin)};
    }

    Interval columnsBetween(double x1, double x2) const
    {
        return {columnOf(std::min(x1, x2) - margin), columnOf(std::max(x1, x2) + margin)};
    }

    /// The cells of one of its rows in which the entry is listed.
    Interval columnsOf(const Entry& entry, int row) const
    {
        const Interval all = columnsBetween(entry.fromX, entry.toX);
        const double rise = double(entry.toY) - entry.fromY;
        if (all.last - all.first < 2 || rise == 0)
            return all;
        const auto xAt = [&](double y) {
            const double t = std::clamp((y - entry.fromY) / rise, 0.0, 1.0);
            return entry.fromX + t * (double(entry.toX) - entry.fromX);
        };
        return columnsBetween(xAt(row * rowHeight - margin), xAt((row + 1) * rowHeight + margin));
    }
};

/// Segments listed in every cell that they meet. The entries lie cell after cell and row after row,
/// so any stretch of a row is one run of memory, however many of its cells are empty.
struct Grid : GridLayout {
    const std::uint32_t* starts; // each cell's first slot, and then the end of the last
    const Entry* entries;        // by slot
    const SegmentId* members;    // by slot
    const Segment* segments;

    const std::uint32_t* startsOfRow(int row) const { return starts + cellAt(0, row); }
    std::size_t entryCount() const { return starts[cellCount()] - starts[0]; }
    const Segment& segmentAt(Slot slot) const { return segments[members[slot]]; }
};

/// Starts to fetch the entries in and beside a cell.
inline void prefetchCell(const Grid& grid, int column, int row)
{
    const Slot slot = grid.startsOfRow(row)[column];
    constexpr Slot perCacheLine = 4;
    for (Slot ahead = -perCacheLine; ahead < widestChunk; ahead += perCacheLine)
        prefetch(&grid.entries[slot + ahead]);
    prefetch(&grid.members[slot]);
}

} // namespace carom::spatial
