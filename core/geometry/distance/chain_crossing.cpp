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

/// A moved outline, and the edge of it that has been reached.
struct Track {
    const Outline& outline;
    Vec2 move;
    Outline::Index edge;
};

Arms armsAt(const Track& track, const Vec2& point, double slack)
{
    const auto& [outline, move, edge] = track;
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

/// If the arm runs along the chain, where either next has a vertex. The arm's edge comes first.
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

bool changesSide(Track path, Track wall, Vec2 at, double slack)
{
    std::optional<bool> cameFromTheLeft;
    // Each step ends at a vertex. The limit stops two loops that run together for ever.
    for (auto steps = 2 * (path.outline.size() + wall.outline.size()); steps > 0; --steps) {
        const Arms pathArms = armsAt(path, at, slack);
        const Arms wallArms = armsAt(wall, at, slack);
        // Where the wall ends or folds back on itself, the path can go round it.
        if (pathArms.isChainEnd() || wallArms.isChainEnd() ||
            endOfSharedStretch(wallArms.back, wallArms.ahead, slack))
            return false;
        if (!cameFromTheLeft) {
            // A shared stretch is followed once, from the contact at which it begins.
            if (nextAlong(pathArms.back, wallArms, slack))
                return false;
            cameFromTheLeft = leavesToTheLeft(pathArms.back, wallArms);
        }
        const auto next = nextAlong(pathArms.ahead, wallArms, slack);
        if (!next)
            return leavesToTheLeft(pathArms.ahead, wallArms) != *cameFromTheLeft;
        path.edge = next->firstEdge;
        wall.edge = next->secondEdge;
        at = next->at;
    }
    return false;
}

} // namespace

bool passesThrough(const Placement& placement, const Contact& contact, double slack)
{
    const Track first{placement.first, placement.move, contact.firstEdge};
    const Track second{placement.second, Vec2::Zero(), contact.secondEdge};
    // Only the path may fold back within a shared stretch, so each takes a turn as the path.
    return changesSide(first, second, contact.at, slack) ||
           changesSide(second, first, contact.at, slack);
}

} // namespace carom::clearance
