#include "core/level/merge/bands.h"

#include "core/geometry/orientation.h"

#include <numeric>

namespace carom::merge {
namespace {

Straight upward(const Edge& edge, const Vertices& vertices)
{
    const Vec2& from = vertices[edge.from];
    const Vec2& to = vertices[edge.to];
    return from.y() <= to.y() ? Straight{from, to} : Straight{to, from};
}

/// For upward edges that share some heights and do not cross.
bool liesRightOf(const Straight& edge, const Straight& other)
{
    if (edge.from.y() < other.from.y())
        return !liesRightOf(other, edge);
    const int side = orientation(other.from, other.to, edge.from);
    return (side != 0 ? side : orientation(other.from, other.to, edge.to)) < 0;
}

} // namespace

void Bands::chooseBorders(const EdgeGraph& graph)
{
    constexpr std::size_t fewEdges = 24;
    constexpr std::size_t edgesPerSample = 16;
    const std::size_t edges = graph.edges.size();
    if (edges <= fewEdges)
        return;
    std::vector<Straight> samples;
    std::vector<double> heights;
    for (std::size_t i = 0; i < edges; i += 1 + (i * 0x9E3779B1 >> 16) % (2 * edgesPerSample)) {
        samples.push_back(upward(graph.edges[i], graph.vertices));
        // Just below a row of vertices, so that all of them fall on one side.
        heights.push_back(samples.back().from.y() - 4 * graph.vertices.slack());
    }
    m_originX = samples[samples.size() / 2].from.x();
    std::ranges::sort(heights);
    // As many bands as leave the average edge in fewer than one and a half.
    for (std::size_t step = 1 + heights.size() / 8192; step < heights.size(); step *= 2) {
        m_borders.clear();
        for (std::size_t i = step; i < heights.size(); i += step)
            if (m_borders.empty() || heights[i] > m_borders.back() + 8 * graph.vertices.slack())
                m_borders.push_back(heights[i]);
        const std::size_t stride = 1 + samples.size() / 2048;
        std::size_t crossed = 0;
        for (std::size_t i = 0; i < samples.size(); i += stride)
            crossed += bandAt(samples[i].to.y()) - bandAt(samples[i].from.y());
        // Long edges are dearer to compare with a whole band than to repeat.
        const bool isCoarse = m_borders.size() * m_borders.size() < edges / 64;
        if (2 * crossed * stride <= samples.size() || isCoarse)
            break;
    }
}

std::size_t Bands::bandAt(double y) const
{
    return std::ranges::upper_bound(m_borders, y) - m_borders.begin();
}

Bands::Entry Bands::entryFor(Id edge, std::size_t band, const EdgeGraph& graph) const
{
    const auto [low, high, extent] = upward(graph.edges[edge], graph.vertices);
    const double slack = 2 * graph.vertices.slack();
    const auto xAt = [&, &low = low, &high = high](double y) {
        return low.x() + (y - low.y()) / (high.y() - low.y()) * (high.x() - low.x());
    };
    const bool cutBelow = band > 0 && low.y() < m_borders[band - 1] - slack && low.y() < high.y();
    const bool cutAbove =
        band < m_borders.size() && high.y() > m_borders[band] + slack && low.y() < high.y();
    const double first = (cutBelow ? xAt(m_borders[band - 1] - slack) : low.x()) - m_originX;
    const double second = (cutAbove ? xAt(m_borders[band] + slack) : high.x()) - m_originX;
    const double margin = slack + 0x1p-23 * std::max({std::abs(first), std::abs(second), 1e-30});
    return {float(std::min(first, second) - margin), float(std::max(first, second) + margin), edge};
}

Bands::Bands(const EdgeGraph& graph)
{
    chooseBorders(graph);
    const double slack = graph.vertices.slack();
    const auto forEachEntry = [&](const auto& visit) {
        std::size_t first = 0;
        for (Id id = 0; id < graph.edges.size(); ++id) {
            if (graph.edges[id].weight == 0)
                continue;
            const Straight edge = upward(graph.edges[id], graph.vertices);
            const double low = edge.from.y() - slack;
            // Most edges start in the band of the one before.
            if ((first > 0 && low < m_borders[first - 1]) ||
                (first < m_borders.size() && low >= m_borders[first]))
                first = bandAt(low);
            visit(id, first);
            for (std::size_t band = first;
                 band < m_borders.size() && m_borders[band] <= edge.to.y() + slack; ++band)
                visit(id, band + 1);
        }
    };
    m_widest.resize(m_borders.size() + 1);
    m_starts.resize(count() + 2);
    forEachEntry([&](Id, std::size_t band) { ++m_starts[band + 2]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(m_starts.back());
    forEachEntry([&](Id edge, std::size_t band) {
        const Entry entry = m_entries[m_starts[band + 1]++] = entryFor(edge, band, graph);
        m_widest[band] = std::max(m_widest[band], double(entry.right) - entry.left);
    });
    // Tiles come in runs that are nearly in order already, which suits a merge sort.
    for (std::size_t band = 0; band < count(); ++band)
        std::stable_sort(m_entries.data() + m_starts[band], m_entries.data() + m_starts[band + 1],
                         [](const Entry& a, const Entry& b) { return a.left < b.left; });
}

Id Bands::edgeLeftOf(const Vec2& point, const EdgeGraph& graph) const
{
    const std::size_t band = bandAt(point.y());
    const std::span<const Entry> entries = (*this)[band];
    Id nearest = none;
    double nearestLeft = -std::numeric_limits<double>::infinity();
    auto entry = std::ranges::upper_bound(entries, point.x() - m_originX, {}, &Entry::left);
    while (entry != entries.begin() && (--entry)->left + m_widest[band] >= nearestLeft) {
        if (entry->right < nearestLeft || graph.edges[entry->edge].weight == 0)
            continue;
        const Straight edge = upward(graph.edges[entry->edge], graph.vertices);
        if (edge.from.y() > point.y() || edge.to.y() <= point.y() ||
            orientation(edge.from, edge.to, point) >= 0)
            continue;
        if (nearest == none || liesRightOf(edge, upward(graph.edges[nearest], graph.vertices))) {
            nearest = entry->edge;
            nearestLeft = entry->left;
        }
    }
    return nearest;
}

} // namespace carom::merge
