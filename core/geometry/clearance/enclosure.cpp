#include "core/geometry/clearance/enclosure.h"

#include "core/geometry/clearance/min_cut.h"
#include "core/geometry/disjoint_sets.h"

namespace carom::passage {
namespace {

/// A space is indoors if its area is over this many times its opening's width squared, and else a
/// bay. Nothing but proportion tells the two apart.
constexpr double indoorArea = 6;

/// Each end of a gate that is on a free-standing thing multiplies its cost by this, so that the
/// gaps beside a crate are not taken for the hole behind it.
constexpr double freeStandingCost = 4;

/// The walls, in groups that the ball cannot pass between.
class Islands {
public:
    Islands(const FreeSpace& space, double radius) : m_sets(space.mesh().vertexCount())
    {
        const Mesh& mesh = space.mesh();
        const double passes = space.widthFor(radius);
        for (Index edge = 0; edge < 3 * mesh.triangleCount(); ++edge)
            if (mesh.twin(edge) < edge && space.widthAt(edge).value_or(passes) < passes)
                m_sets.join(mesh.origin(edge), mesh.target(edge));
        m_bounds.resize(mesh.vertexCount());
        for (Index vertex = 0; vertex < mesh.vertexCount(); ++vertex) {
            if (!mesh.isFar(mesh.point(vertex))) {
                m_bounds[m_sets.find(vertex)].extend(mesh.point(vertex));
                m_largest = std::max(m_largest, sizeAt(vertex));
            }
        }
    }

    /// Whether the vertex is on something small, both for the level and for a gate of that width.
    bool standsFree(Index vertex, double width)
    {
        return sizeAt(vertex) < std::min(m_largest / 4, 6 * width);
    }

private:
    double sizeAt(Index vertex) { return m_bounds[m_sets.find(vertex)].diagonal().norm(); }

    DisjointSets m_sets;
    std::vector<Box> m_bounds;
    double m_largest = 0;
};

} // namespace

double areaOfCell(const FreeSpace& space, Index cell)
{
    const Mesh& mesh = space.mesh();
    double twice = 0;
    for (const Index triangle : space.trianglesOf(cell)) {
        const Index edge = 3 * triangle;
        twice += cross(mesh.to(edge) - mesh.from(edge), mesh.apex(edge) - mesh.from(edge));
    }
    return std::max(0.0, twice / 2);
}

std::vector<bool> enclosureOf(const FreeSpace& space, std::span<const Place> starts, double radius)
{
    const Reach reach(space, starts, radius);
    MinCut cut(space.cellCount());
    std::vector<bool> isReached(space.cellCount());
    for (Index cell = 0; cell < space.cellCount(); ++cell) {
        isReached[cell] = reach.has(cell);
        if (isReached[cell] && space.isOutside(cell))
            cut.keepOutside(cell);
        else if (isReached[cell])
            cut.setWorth(cell, areaOfCell(space, cell));
    }
    for (const Place& start : starts)
        cut.setWorth(space.cellOf(start.triangle), std::numeric_limits<double>::infinity());

    Islands islands(space, radius);
    for (const FreeSpace::Link& link : space.links().first(space.openLinks(radius))) {
        if (!isReached[link.cells[0]])
            continue;
        double cost = indoorArea * link.width * link.width;
        for (const Index end : {space.mesh().origin(link.edge), space.mesh().target(link.edge)})
            if (islands.standsFree(end, link.width))
                cost *= freeStandingCost;
        cut.addBorder(link.cells[0], link.cells[1], cost);
    }
    return cut.solve();
}

} // namespace carom::passage
