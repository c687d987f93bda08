#include "core/geometry/index/home_map.h"

namespace carom::spatial {

HomeMap::HomeMap(std::span<const Grid> grids, const Box& bounds)
{
    if (grids.size() == 1) {
        m_onlyGrid = grids.data();
        return;
    }
    std::size_t entries = 0;
    for (const Grid& grid : grids)
        entries += grid.entryCount();
    m_layout =
        GridLayout::over(bounds, std::min(double(entries) / 2, 8192.0), Vec2::Zero(), infinity);
    m_clearance = m_layout.rowHeight / 4;

    m_homes.resize(m_layout.cellCount());
    std::vector<bool> isTaken(m_homes.size());
    for (const Grid& grid : grids) {
        const Box near =
            grown(grid.box(), m_clearance + m_layout.margin).translate(-m_layout.origin);
        const int right = m_layout.columnOf(near.max().x());
        for (int row = m_layout.rowOf(near.min().y()); row <= m_layout.rowOf(near.max().y());
             ++row) {
            for (int column = m_layout.columnOf(near.min().x()); column <= right; ++column) {
                const std::size_t cell = m_layout.cellAt(column, row);
                m_homes[cell] = isTaken[cell] ? nullptr : &grid;
                isTaken[cell] = true;
            }
        }
    }
}

} // namespace carom::spatial
