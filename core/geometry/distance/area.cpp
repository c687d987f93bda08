#include "core/geometry/distance/area.h"

#include "core/geometry/distance.h"
#include "core/geometry/orientation.h"

#include <algorithm>

namespace carom {

void area::orderForSweep(std::vector<Straight>& edges)
{
    std::erase_if(edges, [](const Straight& edge) { return edge.from == edge.to; });
    for (Straight& edge : edges)
        if (isBefore(edge.to, edge.from))
            std::swap(edge.from, edge.to);
    // Edges that leave one point come lowest first.
    std::ranges::stable_sort(edges, [](const Straight& a, const Straight& b) {
        return a.from != b.from ? isBefore(a.from, b.from) : orientation(a.from, a.to, b.to) > 0;
    });
}

double areaOf(const Polygon& polygon)
{
    std::vector<Straight> edges;
    const auto addRing = [&](const Points& ring) {
        if (ring.size() > 2)
            forEachEdge(ring, true, [&](const Straight& edge) { edges.push_back(edge); });
    };
    addRing(polygon.outline);
    std::ranges::for_each(polygon.holes, addRing);
    area::orderForSweep(edges);
    if (edges.empty())
        return 0;
    const auto uncrossed = area::ofUncrossedEdges(edges);
    return std::max(0.0, uncrossed ? *uncrossed : area::byHalving(std::move(edges)));
}

} // namespace carom
