#pragma once

#include "core/level/merge/edge_graph.h"

#include <span>

namespace carom::merge {

/// A graph's edges in horizontal bands, from left to right in each. The bands are narrow where
/// the edges are many, so clusters cost no more than an even spread.
class Bands {
public:
    /// The stretch of x that an edge covers within a band, rounded outwards.
    struct Entry {
        float left;
        float right;
        Id edge;
    };

    explicit Bands(const EdgeGraph& graph);

    std::size_t count() const { return m_widest.size(); }
    std::span<const Entry> operator[](std::size_t band) const
    {
        return {m_entries.data() + m_starts[band], m_entries.data() + m_starts[band + 1]};
    }

    /// The first edge on a ray towards −x from just above the point. Edges must not cross.
    Id edgeLeftOf(const Vec2& point, const EdgeGraph& graph) const;

private:
    void chooseBorders(const EdgeGraph& graph);
    std::size_t bandAt(double y) const;
    Entry entryFor(Id edge, std::size_t band, const EdgeGraph& graph) const;

    double m_originX = 0;
    std::vector<double> m_borders;
    std::vector<std::size_t> m_starts;
    std::vector<double> m_widest;
    List<Entry> m_entries;
};

/// Splits edges wherever they meet and sums those that coincide, until none cross. Gives up once
/// it has made `mostSplits`.
std::optional<Bands> untangle(EdgeGraph& graph, std::size_t mostSplits, const Pulse& pulse);

} // namespace carom::merge
