#pragma once

#include "core/geometry/index/grid.h"

namespace carom::spatial {

/// A coarse map that names, for many points, the only grid anywhere near. It spares most queries
/// the walk down the tree of grids.
class HomeMap {
public:
    HomeMap() = default;
    /// The grids must outlive the map.
    HomeMap(std::span<const Grid> grids, const Box& bounds);

    /// Null where there is no grid near, or more than one.
    const Grid* at(const Vec2& point) const
    {
        return m_homes.empty() ? m_onlyGrid : m_homes[m_layout.cellOf(point - m_layout.origin)];
    }

    /// Every grid but a point's home is farther from it than this.
    double clearance() const { return m_clearance; }
    std::size_t bytesUsed() const { return bytesOf(m_homes); }

private:
    const Grid* m_onlyGrid = nullptr;
    double m_clearance = infinity;
    std::vector<const Grid*> m_homes;
    GridLayout m_layout;
};

} // namespace carom::spatial
