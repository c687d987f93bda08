#include "core/geometry/orientation.h"
#include "core/level/merge/bands.h"

namespace carom::merge {
namespace {

/// One search for the places where edges meet. A split bends an edge by a rounding error, so the
/// new edges are searched again.
class Round {
public:
    /// Edges before `firstNew` are known not to meet each other.
    Round(EdgeGraph& graph, Id firstNew) : m_graph(graph), m_firstNew(firstNew) {}

    bool search(const Bands& bands, std::size_t mostSplits, const Pulse& pulse)
    {
        std::vector<std::pair<double, double>> heights;
        std::size_t compared = 0;
        for (std::size_t band = 0; band < bands.count(); ++band) {
            const auto entries = bands[band];
            heights.clear();
            for (const Bands::Entry& entry : entries) {
                const Edge& edge = m_graph.edges[entry.edge];
                const auto [low, high] = std::minmax(at(edge.from).y(), at(edge.to).y());
                heights.emplace_back(low - m_graph.vertices.slack(), high);
            }
            for (std::size_t i = 0; i < entries.size(); ++i) {
                for (std::size_t j = i + 1;
                     j < entries.size() && entries[j].left <= entries[i].right &&
                     m_graph.edges[entries[i].edge].weight != 0;
                     ++j) {
                    if ((heights[i].first <= heights[j].second) &&
                        (heights[j].first <= heights[i].second))
                        compare(entries[i].edge, entries[j].edge);
                    if (++compared % 1'000'000 == 0)
                        pulse();
                }
                if (m_splits.size() > mostSplits)
                    return false;
            }
        }
        return true;
    }

    /// Replaces the split edges by new ones at the end of the list. Returns the number of splits.
    std::size_t split()
    {
        std::ranges::sort(m_splits, {},
                          [](const Split& s) { return std::tie(s.edge, s.along, s.vertex); });
        for (std::size_t i = 0; i < m_splits.size();) {
            const Id id = m_splits[i].edge;
            const Edge whole = m_graph.edges[id];
            m_graph.edges[id].weight = 0;
            Id from = whole.from;
            for (; i < m_splits.size() && m_splits[i].edge == id; ++i)
                if (whole.weight != 0)
                    m_graph.addEdge(std::exchange(from, m_splits[i].vertex), m_splits[i].vertex,
                                    whole.weight);
            if (whole.weight != 0)
                m_graph.addEdge(from, whole.to, whole.weight);
        }
        return m_splits.size();
    }

private:
    struct Split {
        Id edge;
        Id vertex;
        double along;
    };

    const Vec2& at(Id vertex) const { return m_graph.vertices[vertex]; }

    void splitAt(Id id, Id vertex)
    {
        const Edge& edge = m_graph.edges[id];
        if (vertex != edge.from && vertex != edge.to)
            m_splits.push_back(
                {id, vertex, (at(vertex) - at(edge.from)).dot(at(edge.to) - at(edge.from))});
    }

    bool splitIfOn(Id id, Id vertex)
    {
        const Edge& edge = m_graph.edges[id];
        const Vec2 along = at(edge.to) - at(edge.from);
        const Vec2 offset = at(vertex) - at(edge.from);
        const double aside = cross(along, offset);
        const double slack = m_graph.vertices.slack();
        const bool isOn = (aside * aside <= slack * slack * along.squaredNorm()) &&
                          (offset.dot(along) > 0) && ((at(edge.to) - at(vertex)).dot(along) > 0);
        if (isOn)
            splitAt(id, vertex);
        return isOn;
    }

    void compare(Id firstId, Id secondId)
    {
        Edge& first = m_graph.edges[firstId];
        Edge& second = m_graph.edges[secondId];
        if (std::max(firstId, secondId) < m_firstNew || second.weight == 0)
            return;
        if (first.from == second.from && first.to == second.to) {
            first.weight += std::exchange(second.weight, 0);
            return;
        }
        const int touches = splitIfOn(firstId, second.from) + splitIfOn(firstId, second.to) +
                            splitIfOn(secondId, first.from) + splitIfOn(secondId, first.to);
        if ((touches > 0) || (first.from == second.from) || (first.from == second.to) ||
            (first.to == second.from) || (first.to == second.to))
            return;
        const Straight a{at(first.from), at(first.to)};
        const Straight b{at(second.from), at(second.to)};
        if (orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to) >= 0 ||
            orientation(b.from, b.to, a.from) * orientation(b.from, b.to, a.to) >= 0)
            return;
        const Id crossing = m_graph.vertices.idOf(crossingOf(a, b));
        splitAt(firstId, crossing);
        splitAt(secondId, crossing);
    }

    static Vec2 crossingOf(const Straight& a, const Straight& b)
    {
        const double before = std::abs(cross(b.along(), a.from - b.from));
        const double after = std::abs(cross(b.along(), a.to - b.from));
        const Vec2 point = a.from + (before > 0 ? before / (before + after) : 0) * a.along();
        // Keeps a level or upright edge exactly so.
        return point.cwiseMax(b.from.cwiseMin(b.to)).cwiseMin(b.from.cwiseMax(b.to));
    }

    EdgeGraph& m_graph;
    Id m_firstNew;
    std::vector<Split> m_splits;
};

} // namespace

std::optional<Bands> untangle(EdgeGraph& graph, std::size_t mostSplits, const Pulse& pulse)
{
    // Two or three rounds are usual. What still crosses after this many is a rounding error wide.
    constexpr int mostRounds = 24;
    Id firstNew = 0;
    for (int rounds = 0;; ++rounds) {
        Bands bands(graph);
        pulse();
        Round round(graph, firstNew);
        if (!round.search(bands, mostSplits, pulse))
            return std::nullopt;
        firstNew = Id(graph.edges.size());
        if (rounds == mostRounds || round.split() == 0)
            return bands;
    }
}

} // namespace carom::merge
