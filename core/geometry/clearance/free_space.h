#pragma once

#include "core/geometry/clearance/meshing.h"

namespace carom::passage {

/// The plane, cut by walls and gates into cells. Within a cell, a ball gets from any place where
/// it is clear to any other, so only the gates decide where it can go.
class FreeSpace {
public:
    struct Link {
        double width;
        Index edge;
        std::array<Index, 2> cells;

        Index across(Index cell) const { return cells[0] == cell ? cells[1] : cells[0]; }
    };

    /// Null if cancelled.
    static std::unique_ptr<const FreeSpace> build(std::vector<Shape> shapes,
                                                  const Clearance::Progress& progress);
    FreeSpace(std::vector<Shape> shapes, Walls walls, Mesh mesh);

    const Walls& walls() const { return m_walls; }
    const Shape& shape(WallId wall) const { return m_shapes[wall]; }
    const Mesh& mesh() const { return m_mesh; }
    Index locate(const Vec2& point) const;

    Index cellCount() const { return Index(m_cellStarts.size() - 1); }
    Index cellOf(Index triangle) const { return m_cellOf[triangle]; }
    std::span<const Index> trianglesOf(Index cell) const
    {
        return {m_triangles.data() + m_cellStarts[cell],
                m_triangles.data() + m_cellStarts[cell + 1]};
    }
    /// Whether the cell runs off to infinity.
    bool isOutside(Index cell) const { return m_nodes[cell].isOutside; }

    /// The gates, widest first.
    std::span<const Link> links() const { return m_links; }
    std::span<const Index> linksOf(Index cell) const
    {
        return {m_cellLinks.data() + m_linkStarts[cell],
                m_cellLinks.data() + m_linkStarts[cell + 1]};
    }
    Gate gate(Index link) const;
    /// Whether the edge is a wall or a gate, and if so the widest ball that crosses it.
    std::optional<double> widthAt(Index edge) const;

    /// The least width that a ball passes.
    double widthFor(double radius) const;
    /// A ball passes the links below this number.
    Index openLinks(double radius) const;
    /// The same for all cells that the first `open` links join.
    Index regionOf(Index cell, Index open) const;
    bool escapes(Index cell, Index open) const;
    /// The narrowest link on the widest way between two cells; none if there is no such link.
    Index bottleneck(Index from, Index to) const;

private:
    /// Cells join in the order of the links, smaller sets under larger, and no path is shortened.
    /// So the sets at any radius are found by climbing only the links that are open at it.
    struct Node {
        Index parent = none;
        Index link = none;
        Index escapeLinks = none; // how many links open its set to the outside, while it is a root
        bool isOutside = false;
    };

    bool findGates(const Stage& stage);
    void findCells();
    void joinCells();

    std::vector<Shape> m_shapes;
    Walls m_walls;
    Mesh m_mesh;
    std::vector<bool> m_isGate; // by edge
    std::vector<Index> m_cellOf;
    std::vector<Index> m_triangles; // by cell
    std::vector<Index> m_cellStarts;
    std::vector<Link> m_links;
    std::vector<Index> m_cellLinks; // by cell
    std::vector<Index> m_linkStarts;
    std::vector<Node> m_nodes;
};

} // namespace carom::passage
