#include "core/geometry/distance/overlap.h"

namespace carom::clearance {
namespace {

/// A place on an edge where it meets the other outline.
struct Cut {
    Outline::Index edge;
    double t;

    auto operator<=>(const Cut&) const = default;
};

/// One outline as it may reach into the solid of another, whose edges it does not cross.
class Intrusion {
public:
    Intrusion(const Outline& guest, const Outline& host, const Vec2& guestMove, double slack)
        : m_guest(guest), m_host(host), m_move(guestMove), m_slack(slack)
    {
    }

    /// cutAt(contact) gives the contact's place on the guest.
    template <class CutAt>
    bool happens(std::span<const Contact> contacts, CutAt&& cutAt) const
    {
        if (!m_host.isSolid())
            return false;
        for (const Outline::Index start : m_guest.chainStarts()) {
            if (isInside(m_guest.at(start)))
                return true;
        }
        std::vector<Cut> cuts(contacts.size());
        std::ranges::transform(contacts, cuts.begin(), cutAt);
        std::ranges::sort(cuts, std::less());
        for (auto cut = cuts.begin(); cut != cuts.end();) {
            const Outline::Index index = cut->edge;
            const Straight edge = m_guest.edge(index);
            double t = 0;
            for (; cut != cuts.end() && cut->edge == index; t = cut++->t) {
                if (isInsideBetween(edge, t, cut->t))
                    return true;
            }
            if (isInsideBetween(edge, t, 1) || isInside(edge.from) || isInside(edge.to))
                return true;
        }
        return false;
    }

private:
    bool isInside(const Vec2& onGuest) const
    {
        return m_host.containsDeeply(onGuest + m_move, m_slack);
    }

    /// Between two cuts an edge is inside, outside or on the boundary all the way.
    bool isInsideBetween(const Straight& edge, double start, double end) const
    {
        if ((end - start) * edge.along().norm() <= m_slack)
            return false;
        const Vec2 middle = edge.from + (start + end) / 2 * edge.along();
        // On a shared boundary, two solids overlap if they lie on the same side of it.
        const Vec2 aside = 3 * m_slack * leftOf(edge.along()).normalized();
        const auto isInBoth = [this](const Vec2& probe) {
            return m_guest.containsDeeply(probe, m_slack) && isInside(probe);
        };
        return isInside(middle) || isInBoth(middle + aside) || isInBoth(middle - aside);
    }

    const Outline& m_guest;
    const Outline& m_host;
    Vec2 m_move;
    double m_slack;
};

} // namespace

bool OverlapTest::overlapsAt(const Vec2& move)
{
    const Placement placement{m_first, m_second, move};
    if (crossOrCollectContacts(placement))
        return true;
    const auto onFirst = [&](const Contact& contact) {
        return Cut{contact.firstEdge,
                   projectOnto(contact.at, placement.firstEdge(contact.firstEdge)).t};
    };
    const auto onSecond = [&](const Contact& contact) {
        return Cut{contact.secondEdge,
                   projectOnto(contact.at, m_second.edge(contact.secondEdge)).t};
    };
    const auto passes = [&](const Contact& contact) {
        return passesThrough(placement, contact, m_slack);
    };
    return std::ranges::any_of(m_contacts, passes) ||
           Intrusion(m_first, m_second, move, m_slack).happens(m_contacts, onFirst) ||
           Intrusion(m_second, m_first, -move, m_slack).happens(m_contacts, onSecond);
}

bool OverlapTest::crossOrCollectContacts(const Placement& placement)
{
    const auto crossDeeply = [&](Outline::Index i, Outline::Index j) {
        return crossingDepth(placement.firstEdge(i), m_second.edge(j)) > m_slack;
    };
    if (crossDeeply(m_lastCrossing.first, m_lastCrossing.second))
        return true;

    m_contacts.clear();
    const auto visit = [&](const Outline::Run& a, const Outline::Run& b) {
        ++m_effort;
        if (!a.isEdge() || !b.isEdge())
            return Step::Descend;
        const Outline::Index i = a.begin;
        const Outline::Index j = b.begin;
        if (crossDeeply(i, j)) {
            m_lastCrossing = {i, j};
            return Step::Stop;
        }
        const auto addEnds = [&](const Straight& edge, const Straight& other) {
            for (const Vec2& end : {edge.from, edge.to}) {
                if (isWithin(m_slack, end, other))
                    m_contacts.push_back({i, j, end});
            }
        };
        addEnds(placement.firstEdge(i), m_second.edge(j));
        addEnds(m_second.edge(j), placement.firstEdge(i));
        return Step::Skip;
    };
    // Twice the slack, since the bounds of runs are rounded too.
    return placement.visitPairs(2 * m_slack, visit);
}

} // namespace carom::clearance
