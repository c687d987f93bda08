#include "core/geometry/clearance/min_cut.h"

#include <deque>

namespace carom::passage {

void MinCut::addBorder(Index a, Index b, double cost)
{
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)})
        m_arcs.push_back({to, std::exchange(m_nodes[from].firstArc, Index(m_arcs.size())), cost});
}

/// Push and relabel: each node's worth drains towards the outside, and each border passes at most
/// its cost. Whatever is left with no way out is the inside.
std::vector<bool> MinCut::solve()
{
    for (Node& node : m_nodes) {
        // More than all its borders can pass is as good as infinite, and can be added up.
        double borders = 0;
        for (Index arc = node.firstArc; arc != none; arc = m_arcs[arc].next)
            borders += m_arcs[arc].room;
        node.worth = std::min(node.worth, 2 * borders);
    }
    do
        measureDepths();
    while (drain());

    std::vector<bool> inside(m_nodes.size(), true);
    for (const Index node : m_reached)
        inside[node] = false;
    return inside;
}

/// Lists the nodes that still have a way out, nearest first.
void MinCut::measureDepths()
{
    for (const Index node : m_reached)
        m_nodes[node].depth = none;
    m_reached = m_outside;
    for (const Index node : m_outside)
        m_nodes[node].depth = 0;
    for (std::size_t i = 0; i < m_reached.size(); ++i) {
        const Node& node = m_nodes[m_reached[i]];
        for (Index arc = node.firstArc; arc != none; arc = m_arcs[arc].next) {
            Node& neighbour = m_nodes[m_arcs[arc].to];
            if (m_arcs[arc ^ 1].room > 0 && neighbour.depth == none) {
                neighbour.depth = node.depth + 1;
                m_reached.push_back(m_arcs[arc].to);
            }
        }
    }
}

/// Goes on until the depths are stale enough to measure again. Returns whether anything moved.
bool MinCut::drain()
{
    // Deepest first, so that one wave gathers everything on its way.
    std::deque<Index> waiting;
    std::copy_if(m_reached.rbegin(), m_reached.rend(), std::back_inserter(waiting),
                 [this](Index node) { return m_nodes[node].worth > 0 && m_nodes[node].depth > 0; });
    const bool moves = !waiting.empty();
    for (std::size_t lifts = 0; !waiting.empty() && lifts <= m_reached.size() / 2;) {
        const Index current = waiting.front();
        waiting.pop_front();
        Node& node = m_nodes[current];
        Index lowest = none;
        for (Index arc = node.firstArc; arc != none && node.worth > 0; arc = m_arcs[arc].next) {
            Node& neighbour = m_nodes[m_arcs[arc].to];
            if (m_arcs[arc].room <= 0)
                continue;
            if (neighbour.depth >= node.depth) {
                lowest = std::min(lowest, neighbour.depth);
                continue;
            }
            if (neighbour.worth <= 0 && neighbour.depth > 0)
                waiting.push_back(m_arcs[arc].to);
            const double amount = std::min(node.worth, m_arcs[arc].room);
            node.worth -= amount;
            neighbour.worth += amount;
            m_arcs[arc].room -= amount;
            m_arcs[arc ^ 1].room += amount;
        }
        if (node.worth > 0) {
            ++lifts;
            node.depth = lowest == none ? none : lowest + 1;
            if (node.depth != none)
                waiting.push_back(current);
        }
    }
    return moves;
}

} // namespace carom::passage
