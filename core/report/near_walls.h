#pragma once

#include "core/geometry/index/walls.h"

#include <map>
#include <span>

namespace carom::report {

/// Picks what a picture needs of a level's walls, without going through all their corners.
class NearWalls {
public:
    /// The walls must outlive it.
    explicit NearWalls(std::span<const Shape> walls);

    const Walls& index() const { return m_index; }

    /// Shapes that are the same as the walls within the box, and may differ outside it.
    std::vector<Shape> within(const Box& box) const;

private:
    /// A long line or a ring, with a box round each stretch of it.
    struct Stretches {
        explicit Stretches(const Points& all);
        /// Cuts across each stretch that lies outside the box.
        Points within(const Box& box) const;

        const Points& points;
        std::vector<Box> boxes;
        Box whole;
    };

    std::span<const Shape> m_walls;
    Walls m_index;
    std::map<std::size_t, std::vector<Stretches>> m_large; // by wall: its outline, then its holes
};

} // namespace carom::report
