#include "core/checks/rules/self_crossings.h"

#include "core/checks/rules/near_pairs.h"
#include "core/checks/rules/parts.h"
#include "core/geometry/intersection.h"
#include "core/geometry/projection.h"

namespace carom::checks {
namespace {

constexpr std::size_t mostCrossings = 256;

/// An edge of a ring, with the end of the edge after it.
struct Link {
    Straight edge;
    Vec2 beyond;
};

/// The two ways that the ring leaves a point of the link. None at its start, which is the link
/// before's to answer for.
std::optional<std::array<Vec2, 2>> armsAt(const Link& link, const Vec2& at, double slack)
{
    if ((at - link.edge.from).norm() <= slack)
        return std::nullopt;
    const bool atEnd = (at - link.edge.to).norm() <= slack;
    return std::array<Vec2, 2>{link.edge.from - at, (atEnd ? link.beyond : link.edge.to) - at};
}

/// Whether `others` lie on opposite sides of `arms`, and along neither.
bool straddle(const std::array<Vec2, 2>& arms, const std::array<Vec2, 2>& others, double slack)
{
    for (const Vec2& arm : arms)
        for (const Vec2& other : others)
            if (arm.dot(other) > 0 &&
                std::abs(cross(arm, other)) <= 2 * slack * std::max(arm.norm(), other.norm()))
                return false;
    const auto bearing = [&](const Vec2& v) {
        const double angle = std::atan2(cross(arms[0], v), arms[0].dot(v));
        return angle < 0 ? angle + 2 * std::numbers::pi : angle;
    };
    return (bearing(others[0]) < bearing(arms[1])) != (bearing(others[1]) < bearing(arms[1]));
}

std::optional<Vec2> crossingOf(const Link& a, const Link& b, double slack)
{
    const Vec2 before = a.edge.from.cwiseMin(a.edge.to) - b.edge.from.cwiseMax(b.edge.to);
    const Vec2 after = b.edge.from.cwiseMin(b.edge.to) - a.edge.from.cwiseMax(a.edge.to);
    if (before.cwiseMax(after).maxCoeff() > slack || a.edge.to == b.edge.from ||
        b.edge.to == a.edge.from)
        return std::nullopt;
    std::optional<Vec2> at;
    if (projectOnto(a.edge.to, b.edge).distance() <= slack)
        at = a.edge.to;
    else if (projectOnto(b.edge.to, a.edge).distance() <= slack)
        at = b.edge.to;
    else if (projectOnto(a.edge.from, b.edge).distance() <= slack ||
             projectOnto(b.edge.from, a.edge).distance() <= slack)
        return std::nullopt;
    else if (const auto points = intersections(a.edge, b.edge); !points.empty())
        return points.front();
    if (!at)
        return std::nullopt;
    const auto ofA = armsAt(a, *at, slack);
    const auto ofB = armsAt(b, *at, slack);
    return ofA && ofB && straddle(*ofA, *ofB, slack) ? at : std::nullopt;
}

} // namespace

std::vector<Vec2> selfCrossings(Subject& subject, const Polygon& polygon)
{
    const double slack = subject.slack;
    std::vector<Link> links;
    for (const Points& ring : ringsOf(polygon)) {
        const std::vector<Vec2> points = withoutRepeats(ring, slack);
        const std::size_t count = points.size();
        for (std::size_t i = 0; count > 2 && i < count; ++i)
            links.push_back({{points[i], points[(i + 1) % count]}, points[(i + 2) % count]});
    }

    std::vector<Shape> edges;
    edges.reserve(links.size());
    std::ranges::transform(links, std::back_inserter(edges), &Link::edge);

    std::vector<Vec2> found;
    forEachNearPair(edges, slack, subject.pace, [&](WallId first, WallId second) {
        if (const auto at = crossingOf(links[first], links[second], slack))
            found.push_back(*at);
        return found.size() < mostCrossings;
    });
    return found;
}

} // namespace carom::checks
