#include "core/bake/cutting.h"

#include "core/bake/triangulation.h"
#include "core/geometry/disjoint_sets.h"
#include "core/geometry/orientation.h"

namespace carom::bake {
namespace {

/// Rings of sides, one for each triangle at first, that grow as diagonals are taken out.
class Pieces {
    using Index = Triangulation::Index;

public:
    Pieces(const Triangulation& mesh, const PieceLimits& limits, Pace& pace)
        : m_mesh(mesh), m_limits(limits), m_next(mesh.starts.size()), m_previous(m_next.size()),
          m_pieces(m_next.size() / 3), m_sizes(m_next.size() / 3, 3),
          m_seenFrom(mesh.points.size(), Triangulation::none)
    {
        for (Index side = 0; side < m_next.size(); ++side)
            connect(side, Triangulation::next(side));
        for (const auto& [rank, side] : diagonalsInOrder()) {
            pace.tick();
            removeIfAllowed(side, mesh.twins[side]);
        }
    }

    std::vector<Points> takeRings()
    {
        std::vector<Points> rings;
        for (Index first = 0; first < m_next.size(); ++first) {
            std::vector<Vec2> ring;
            for (Index side = first; m_next[side] != Triangulation::none;) {
                const Index next = std::exchange(m_next[side], Triangulation::none);
                if (turn(m_previous[side], side, next) != 0)
                    ring.push_back(m_mesh.startOf(side));
                side = next;
            }
            if (!ring.empty())
                rings.emplace_back(std::move(ring));
        }
        return rings;
    }

private:
    /// Long diagonals go first, which leaves short cuts. For convex pieces those of slivers do,
    /// since engines reject a sliver that is left alone.
    std::vector<std::pair<double, Index>> diagonalsInOrder() const
    {
        const auto thickness = [&](Index side) {
            const Vec2 a = m_mesh.startOf(m_next[side]) - m_mesh.startOf(side);
            const Vec2 b = m_mesh.startOf(m_previous[side]) - m_mesh.startOf(side);
            return cross(a, b) / std::max({a.norm(), b.norm(), (a - b).norm()});
        };
        std::vector<std::pair<double, Index>> diagonals;
        for (Index side = 0; side < m_next.size(); ++side)
            if (const Index twin = m_mesh.twins[side]; twin < side)
                diagonals.emplace_back(m_limits.convex
                                           ? std::min(thickness(side), thickness(twin))
                                           : -(m_mesh.startOf(side) - m_mesh.startOf(twin)).norm(),
                                       side);
        std::ranges::sort(diagonals);
        return diagonals;
    }

    int turn(Index a, Index b, Index c) const
    {
        return orientation(m_mesh.startOf(a), m_mesh.startOf(b), m_mesh.startOf(c));
    }

    void connect(Index side, Index next)
    {
        m_next[side] = next;
        m_previous[next] = side;
    }

    bool staysConvexAt(Index side, Index twin) const
    {
        return turn(m_previous[side], side, m_next[m_next[twin]]) >= 0;
    }

    bool meetElsewhere(Index side, Index twin)
    {
        for (Index other = m_next[m_next[side]]; other != side; other = m_next[other])
            m_seenFrom[m_mesh.starts[other]] = side;
        for (Index other = m_next[m_next[twin]]; other != twin; other = m_next[other])
            if (m_seenFrom[m_mesh.starts[other]] == side)
                return true;
        return false;
    }

    void removeIfAllowed(Index side, Index twin)
    {
        const Index first = m_pieces.find(side / 3);
        const Index second = m_pieces.find(twin / 3);
        const Index size = m_sizes[first] + m_sizes[second] - 2;
        if (first == second || size > m_limits.mostCorners)
            return;
        if (m_limits.convex ? !staysConvexAt(side, twin) || !staysConvexAt(twin, side)
                            : meetElsewhere(side, twin))
            return;
        connect(m_previous[side], m_next[twin]);
        connect(m_previous[twin], m_next[side]);
        m_next[side] = m_next[twin] = Triangulation::none;
        m_sizes[m_pieces.join(first, second)] = size;
    }

    const Triangulation& m_mesh;
    PieceLimits m_limits;
    std::vector<Index> m_next; // none for a side that was taken out
    std::vector<Index> m_previous;
    DisjointSets m_pieces; // of triangles
    std::vector<Index> m_sizes;
    std::vector<Index> m_seenFrom; // by point
};

} // namespace

std::optional<std::vector<Points>> cutIntoPieces(const Polygon& solid, const PieceLimits& limits,
                                                 Pace& pace)
{
    const auto mesh = triangulate(solid, pace);
    if (!mesh)
        return std::nullopt;
    return Pieces(*mesh, limits, pace).takeRings();
}

} // namespace carom::bake
