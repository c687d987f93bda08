#include "core/geometry/distance/chain_crossing.h"

#include <optional>

namespace carom::clearance {
namespace {

/// An edge, directed away from a point on it.
struct Arm {
    Outline::Index edge;
    Straight line;
};

/// The two ways along a chain from a point on it.
struct Arms {
    Arm back;
    Arm ahead;

    bool isChainEnd() const
    {
        return back.line.from == back.line.to || ahead.line.from == ahead.line.to;
    }
};

Arms armsAt(const Outline& outline, const Vec2& move, Outline::Index edge, const Vec2& point,
            double slack)
{
    const Straight line = moved(outline.edge(edge), move);
    const bool atStart = isWithin(slack, point, line.from);
    if (!atStart && !isWithin(slack, point, line.to))
        return {{edge, {line.to, line.from}}, {edge, line}};
    const Outline::Index corner = atStart ? edge : outline.vertex(edge).next;
    const Outline::Index previous = outline.vertex(corner).previous;
    return {{previous, moved({outline.at(corner), outline.at(previous)}, move)},
            {corner, moved(outline.edge(corner), move)}};
}

/// If two arms from one point run together, where the shorter ends.
std::optional<Vec2> endOfSharedStretch(const Arm& a, const Arm& b, double slack)
{
    if (a.line.along().dot(b.line.along()) <= 0)
        return std::nullopt;
    if (isWithin(slack, a.line.to, b.line))
        return a.line.to;
    if (isWithin(slack, b.line.to, a.line))
        return b.line.to;
    return std::nullopt;
}

/// Where the arm's run along the chain next meets a vertex, if it does run along it.
std::optional<Contact> nextAlong(const Arm& arm, const Arms& chain, double slack)
{
    for (const Arm& other : {chain.back, chain.ahead}) {
        if (const auto end = endOfSharedStretch(arm, other, slack))
            return Contact{arm.edge, other.edge, *end};
    }
    return std::nullopt;
}

bool leavesToTheLeft(const Arm& arm, const Arms& chain)
{
    const auto turnsLeft = [](const Arm& from, const Arm& to) {
        return crossSign(from.line.from, from.line.to, to.line.from, to.line.to) > 0;
    };
    if (turnsLeft(chain.ahead, chain.back))
        return turnsLeft(chain.ahead, arm) && turnsLeft(arm, chain.back);
    return turnsLeft(chain.ahead, arm) || turnsLeft(arm, chain.back);
}

} // namespace

bool passesThrough(const Placement& placement, const Contact& contact, double slack)
{
    std::optional<bool> cameFromTheLeft;
    Contact here = contact;
    // Each step ends at a vertex. The limit stops two loops that run together for ever.
    for (auto steps = 2 * (placement.first.size() + placement.second.size()); steps > 0; --steps) {
        const Arms path = armsAt(placement.first, placement.move, here.firstEdge, here.at, slack);
        const Arms wall = armsAt(placement.second, Vec2::Zero(), here.secondEdge, here.at, slack);
        // Where the wall ends or folds back on itself, the path can go round it.
        if (path.isChainEnd() || wall.isChainEnd() ||
            endOfSharedStretch(wall.back, wall.ahead, slack))
            return false;
        if (!cameFromTheLeft) {
            // A shared stretch is followed once, from the contact at which it begins.
            if (nextAlong(path.back, wall, slack))
                return false;
            cameFromTheLeft = leavesToTheLeft(path.back, wall);
        }
        const auto next = nextAlong(path.ahead, wall, slack);
        if (!next)
            return leavesToTheLeft(path.ahead, wall) != *cameFromTheLeft;
        here = *next;
    }
    return false;
}

} // namespace carom::clearance
