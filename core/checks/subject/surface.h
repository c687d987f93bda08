#pragma once

#include "core/geometry/index/walls.h"

namespace carom::checks {

/// A point of a chain, with unit vectors along its edges. At an open end both are the same.
struct Corner {
    Vec2 at;
    std::array<Vec2, 2> neighbours;
    std::array<Vec2, 2> arms;

    bool isEnd() const { return neighbours[0] == neighbours[1]; }
    /// By more than 30°. Anything gentler is part of a curve.
    bool isSharp() const { return arms[0].dot(arms[1]) > -0.866; }
};

/// The merged walls as the ball meets them: thin walls that share an end are one chain, and a
/// straight run is one edge, however it was drawn.
class Surface {
public:
    struct Chain {
        Points points;
        bool closed;
        bool solid;

        Corner corner(std::size_t index) const;
    };

    /// Takes a level's walls. Points within `slack` of each other are one. Rays and lines end past
    /// `reach`.
    Surface(std::span<const Shape> walls, double slack, const Box& reach);

    const std::vector<Chain>& chains() const { return m_chains; }
    const std::vector<Circle>& circles() const { return m_circles; }
    const Walls& walls() const { return m_walls; }

    /// Negative inside a solid; infinite if there are no walls.
    double distanceAt(const Vec2& point) const;
    /// Merging leaves no polygon's edge inside another polygon.
    bool mayBeBuried(const WallPiece& piece) const
    {
        return piece.wall >= m_polygons || !m_circles.empty();
    }
    /// The size of the whole connected wall that is nearest to the point.
    double sizeOfWallAt(const Vec2& point) const;
    bool fits(const Circle& ball) const
    {
        return m_walls.overlap(ball) != ContactState::Overlapping;
    }
    /// Replaces `found` by the pieces within `reach`, or by the nearest few hundred of them.
    void piecesNear(const Corner& corner, double reach, std::vector<WallPiece>& found) const;

private:
    std::vector<Chain> m_chains;
    std::vector<Circle> m_circles;
    Walls m_walls;
    WallId m_polygons = 0;       // which are the first walls
    std::vector<double> m_sizes; // by wall
};

} // namespace carom::checks
