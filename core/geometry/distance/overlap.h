#pragma once

#include "core/geometry/distance/chain_crossing.h"

#include <optional>

namespace carom::clearance {

/// Tells whether two outlines cross, or one reaches into the other's solid, as the first is moved
/// about. Sharing boundary, to within `slack`, is not overlapping.
class OverlapTest {
public:
    OverlapTest(const Outline& first, const Outline& second, double slack)
        : m_first(first), m_second(second), m_slack(slack)
    {
    }

    bool overlapsAt(const Vec2& move);
    /// How many pairs of runs it has looked at.
    std::size_t effort() const { return m_effort; }

private:
    bool crossOrCollectContacts(const Placement& placement);

    const Outline& m_first;
    const Outline& m_second;
    double m_slack;
    std::size_t m_effort = 0;
    std::vector<Contact> m_contacts;
    /// Edges that crossed at one move are likely to cross at the next.
    std::pair<Outline::Index, Outline::Index> m_lastCrossing{};
};

} // namespace carom::clearance
