#pragma once

#include "core/geometry/shapes.h"
#include "core/geometry/tolerance.h"

#include <optional>
#include <span>

namespace carom::passage {

using Index = std::uint32_t;
inline constexpr Index none = std::numeric_limits<Index>::max();

/// Triangle t has the edges 3t, 3t + 1 and 3t + 2, anticlockwise.
constexpr Index triangleOf(Index edge)
{
    return edge / 3;
}

constexpr Index nextOf(Index edge)
{
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

constexpr Index previousOf(Index edge)
{
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

constexpr std::array<Index, 3> edgesOf(Index triangle)
{
    return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
}

/// A constrained Delaunay triangulation of a square far larger than the walls in it. Its triangles
/// are valid by exact signs. Points and walls that are within rounding of each other are joined.
class Mesh {
public:
    explicit Mesh(const Box& bounds);

    /// The length of a wall that stands for an endless one.
    double horizon() const { return m_horizon; }
    bool isFar(const Vec2& point) const { return magnitude(point - m_center) > m_horizon / 4; }
    /// The tolerance for lengths round the point.
    double slackAt(const Vec2& point) const
    {
        return tolerance(std::max(m_magnitude, magnitude(point)));
    }

    Index vertexCount() const { return Index(m_points.size()); }
    Index triangleCount() const { return Index(m_edges.size() / 3); }
    const Vec2& point(Index vertex) const { return m_points[vertex]; }
    /// The corner of the square that is nearest to the point.
    Index cornerNear(const Vec2& point) const;

    Index origin(Index edge) const { return m_edges[edge].origin; }
    Index target(Index edge) const { return origin(nextOf(edge)); }
    const Vec2& from(Index edge) const { return point(origin(edge)); }
    const Vec2& to(Index edge) const { return point(target(edge)); }
    const Vec2& apex(Index edge) const { return from(previousOf(edge)); }
    /// From the end that is nearer to the walls, so that measuring from it keeps its digits.
    Straight straight(Index edge) const
    {
        return isFar(from(edge)) ? Straight{to(edge), from(edge)} : Straight{from(edge), to(edge)};
    }
    /// The same edge in the next triangle; none on the square's outline.
    Index twin(Index edge) const { return m_edges[edge].twin; }
    bool isWall(Index edge) const { return m_edges[edge].wall != none; }
    /// Whether it has a triangle behind it and is no wall.
    bool isOpen(Index edge) const { return twin(edge) != none && !isWall(edge); }
    /// The whole wall of which the edge is a part.
    const Straight& wallOf(Index edge) const { return m_walls[m_edges[edge].wall]; }
    Index triangleAt(Index vertex) const { return triangleOf(m_edgeFrom[vertex]); }

    /// The first edge from the vertex that passes the test, or none.
    template <class Test>
    Index findEdgeFrom(Index vertex, const Test& test) const
    {
        const Index first = m_edgeFrom[vertex];
        Index edge = first;
        do {
            if (test(edge))
                return edge;
            edge = twin(previousOf(edge));
        } while (edge != first && edge != none);
        // Round a corner of the square, the rest lies the other way.
        for (Index back = edge == none ? twin(first) : none; back != none; back = twin(edge)) {
            edge = nextOf(back);
            if (test(edge))
                return edge;
        }
        return none;
    }

    /// The triangle that holds the point, found by walking from `near`.
    Index locate(Vec2 point, Index near = 0) const;

    /// Returns the vertex, which may have been there before.
    Index addPoint(const Vec2& point, Index near);
    /// The order in which points are added fastest.
    static std::vector<Index> insertionOrder(std::span<const Vec2> points, const Box& bounds);
    /// It may cross other walls, which are then cut.
    void addWall(Index from, Index to);
    /// Gives the wall between two neighbouring vertices a vertex at a point of it.
    void cutWall(Index from, Index to, const Vec2& point, Index near);

private:
    struct Edge {
        Index origin;
        Index twin;
        Index wall;
    };

    /// A part of a wall that is yet to become an edge.
    struct Stretch {
        Index from;
        Index to;
        Index wall;
        int repairs = 0; // how many cuts, each caused by the last, led to it
    };

    double snapAt(const Vec2& point) const { return slackAt(point) / 2; }
    Index edgeBetween(Index from, Index to) const;
    void setEdge(Index edge, const Edge& value);
    void setWall(Index edge, Index wall);
    void flip(Index edge);
    bool wantsFlip(Index edge) const;
    void flipSuspects();

    void layStretches();
    void lay(const Stretch& stretch);
    bool liesOn(const Stretch& stretch, Index vertex) const;
    void divide(const Stretch& stretch, Index vertex);
    void crossAt(const Stretch& stretch, Index edge);
    void reroute(Index from, Index to, Index vertex, int repairs);
    void flipAway(const Stretch& stretch);

    Vec2 m_center;
    double m_magnitude;
    double m_horizon;
    std::vector<Vec2> m_points;
    std::vector<Index> m_edgeFrom;
    std::vector<Edge> m_edges;
    std::vector<Straight> m_walls;

    std::vector<Index> m_suspects; // edges that may not be Delaunay
    std::vector<Index> m_crossed;
    std::vector<Stretch> m_stretches;
};

} // namespace carom::passage
