#include "core/geometry/clearance/min_cut.h"

namespace carom::passage {

void MinCut::addBorder(Index a, Index b, double cost)
{
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)})
        m_arcs.push_back({to, std::exchange(m_nodes[from].firstArc, Index(m_arcs.size())), cost});
}

/// Dinic's maximum flow: it pours in from outside, each border passes its cost, and each node
/// soaks up its worth. What it can no longer get to is the inside.
std::vector<bool> MinCut::solve()
{
    while (measureDepths())
        for (const Index source : m_sources)
            pour(source);
    std::vector<bool> inside(m_nodes.size(), true);
    for (const Index node : m_reached)
        inside[node] = false;
    return inside;
}

/// Returns whether the flow gets to a node that can take more.
bool MinCut::measureDepths()
{
    for (const Index node : m_reached)
        m_nodes[node].depth = none;
    m_reached = m_sources;
    for (const Index source : m_sources)
        m_nodes[source].depth = 0;
    bool isThirsty = false;
    for (std::size_t i = 0; i < m_reached.size(); ++i) {
        Node& node = m_nodes[m_reached[i]];
        node.nextArc = node.firstArc;
        isThirsty = isThirsty || node.worth > 0;
        for (Index arc = node.firstArc; arc != none; arc = m_arcs[arc].next) {
            if (m_arcs[arc].room > 0 && m_nodes[m_arcs[arc].to].depth == none) {
                m_nodes[m_arcs[arc].to].depth = node.depth + 1;
                m_reached.push_back(m_arcs[arc].to);
            }
        }
    }
    return isThirsty;
}

void MinCut::pour(Index source)
{
    struct Step {
        Index node;
        double left;
        double spent = 0;

        double spend(double& room)
        {
            const double amount = std::min(left, room);
            room -= amount;
            left -= amount;
            spent += amount;
            return amount;
        }
    };
    std::vector<Step> steps{{source, std::numeric_limits<double>::max()}};
    while (true) {
        Step& step = steps.back();
        Node& node = m_nodes[step.node];
        step.spend(node.worth);
        if (step.left > 0 && node.nextArc != none) {
            const Arc& arc = m_arcs[node.nextArc];
            if (arc.room > 0 && m_nodes[arc.to].depth == node.depth + 1)
                steps.push_back({arc.to, std::min(step.left, arc.room)});
            else
                node.nextArc = arc.next;
            continue;
        }

        const Step done = step;
        steps.pop_back();
        if (steps.empty())
            return;
        Index& taken = m_nodes[steps.back().node].nextArc;
        Arc& arc = m_arcs[taken];
        // If it took all that it was offered, no rounding may leave a trickle.
        double passed = done.left > 0 ? done.spent : arc.room;
        passed = steps.back().spend(passed);
        arc.room = std::max(0.0, arc.room - passed);
        m_arcs[taken ^ 1].room += passed;
        if (done.left > 0)
            taken = arc.next;
    }
}

} // namespace carom::passage
