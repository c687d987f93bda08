#pragma once

#include "core/geometry/clearance/mesh.h"

namespace carom::passage {

/// Parts nodes into an inside and an outside, so that the worth of those inside, less the cost of
/// the borders between the two, is greatest.
class MinCut {
public:
    explicit MinCut(Index nodes) : m_nodes(nodes) {}

    /// A node of infinite worth is always inside.
    void setWorth(Index node, double worth) { m_nodes[node].worth = worth; }
    void keepOutside(Index node) { m_sources.push_back(node); }
    void addBorder(Index a, Index b, double cost);

    /// Whether each node is inside.
    std::vector<bool> solve();

private:
    struct Node {
        double worth = 0; // what it can still soak up
        Index firstArc = none;
        Index nextArc = none; // the first that is worth trying in this round
        Index depth = none;
    };

    /// Arcs 2i and 2i + 1 are each other's reverse.
    struct Arc {
        Index to;
        Index next;
        double room;
    };

    bool measureDepths();
    void pour(Index source);

    std::vector<Node> m_nodes;
    std::vector<Arc> m_arcs;
    std::vector<Index> m_sources;
    std::vector<Index> m_reached;
};

} // namespace carom::passage
