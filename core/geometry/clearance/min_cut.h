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
    void keepOutside(Index node) { m_outside.push_back(node); }
    void addBorder(Index a, Index b, double cost);

    /// Whether each node is inside.
    std::vector<bool> solve();

private:
    struct Node {
        double worth = 0; // what it has yet to pass on
        Index firstArc = none;
        Index depth = none;
    };

    /// Arcs 2i and 2i + 1 are each other's reverse.
    struct Arc {
        Index to;
        Index next;
        double room;
    };

    void measureDepths();
    bool drain();

    std::vector<Node> m_nodes;
    std::vector<Arc> m_arcs;
    std::vector<Index> m_outside;
    std::vector<Index> m_reached;
};

} // namespace carom::passage
