#pragma once

#include "core/geometry/clearance/clearance.h"

namespace carom {

/// The clearance at each pixel of one view. Make it when the view moves, on any thread; after that
/// each radius costs little more than a pass over the pixels.
class RegionView {
public:
    RegionView(const Clearance& clearance, const PixelGrid& grid);

    const PixelGrid& grid() const { return m_grid; }
    ReachedRegion region(std::span<const Vec2> spawns, double radius) const;

private:
    /// Pixels of one row and one cell, from the end of the span before.
    struct Span {
        int end;
        std::uint32_t cell; // in m_cells
        float least;        // clearance
        float most;
    };

    struct Cell {
        std::uint32_t id;
        float room = 0; // the radius of the largest ball that is known to fit
    };

    struct Border {
        std::uint32_t link;
        std::array<std::uint32_t, 2> cells; // in m_cells
    };

    void findCells();
    std::vector<Gate> bottlenecks(const std::vector<std::uint8_t>& isReached, double radius) const;

    std::shared_ptr<const passage::FreeSpace> m_space;
    PixelGrid m_grid;
    std::vector<float> m_clearances; // by pixel, in pixels
    std::vector<Span> m_spans;
    std::vector<Cell> m_cells;
    std::vector<Border> m_borders; // widest first
};

} // namespace carom
