#include "core/geometry/distance/area.h"

#include "core/geometry/distance.h"
#include "core/geometry/orientation.h"

#include <algorithm>

namespace carom {

double areaOf(const Polygon& polygon)
{
    std::vector<Straight> edges;
    const auto addRing = [&](const Points& ring) {
        if (ring.size() < 3)
            return;
        forEachEdge(ring, true, [&](const Straight& edge) {
            if (area::isBefore(edge.from, edge.to))
                edges.push_back(edge);
            else if (edge.from != edge.to)
                edges.push_back({edge.to, edge.from});
        });
    };
    addRing(polygon.outline);
    std::ranges::for_each(polygon.holes, addRing);
    if (edges.empty())
        return 0;

    // Edges that leave one point come lowest first.
    std::ranges::stable_sort(edges, [](const Straight& a, const Straight& b) {
        return a.from != b.from ? area::isBefore(a.from, b.from)
                                : orientation(a.from, a.to, b.to) > 0;
    });
    const auto uncrossed = area::ofUncrossedEdges(edges);
    return std::max(0.0, uncrossed ? *uncrossed : area::ofAnyEdges(edges));
}

} // namespace carom
