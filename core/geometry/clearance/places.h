#pragma once

#include "core/geometry/clearance/free_space.h"

namespace carom::passage {

/// Where a ball is clear of all walls.
struct Place {
    Vec2 at;
    Index triangle;
};

bool isClear(const FreeSpace& space, const Vec2& center, double radius);

/// The wall pieces within `reach` of the point, each with its point that is nearest.
std::vector<std::pair<WallPiece, Vec2>> piecesNear(const FreeSpace& space, const Vec2& point,
                                                   double reach);

/// Whether the ball is clear anywhere in the cell.
bool fitsIn(const FreeSpace& space, Index cell, double radius);

std::optional<Place> startOf(const FreeSpace& space, const Vec2& spawn, double radius);

/// Those that exist.
std::vector<Place> startsOf(const FreeSpace& space, std::span<const Vec2> spawns, double radius);

/// A place that the ball gets to from its start and from which it covers the goal.
std::optional<Place> coverOf(const FreeSpace& space, const Place& start, const Vec2& goal,
                             double radius);

/// The cells that a ball gets to from its starts.
class Reach {
public:
    Reach(const FreeSpace& space, std::span<const Place> starts, double radius);

    bool has(Index cell) const
    {
        return std::ranges::binary_search(m_regions, m_space.regionOf(cell, m_open));
    }

private:
    const FreeSpace& m_space;
    Index m_open;
    std::vector<Index> m_regions;
};

} // namespace carom::passage
