#include "core/geometry/clearance/mesh.h"
#include "core/geometry/orientation.h"
#include "core/geometry/projection.h"

namespace carom::passage {
namespace {

/// Flipping edges out of a wall's way takes quadratic time, so a longer wall is laid in parts.
constexpr std::size_t mostCrossed = 64;

/// A rounded crossing can make new ones close by. After so many, a wall bends to a vertex instead.
constexpr int mostRepairs = 32;

} // namespace

void Mesh::addWall(Index from, Index to)
{
    if (from == to)
        return;
    m_stretches.push_back({from, to, Index(m_walls.size())});
    m_walls.push_back({point(from), point(to)});
    layStretches();
}

void Mesh::cutWall(Index from, Index to, const Vec2& point, Index near)
{
    reroute(from, to, addPoint(point, near), 0);
    layStretches();
}

Index Mesh::edgeBetween(Index from, Index to) const
{
    return findEdgeFrom(from, [&](Index edge) { return target(edge) == to; });
}

void Mesh::layStretches()
{
    while (!m_stretches.empty()) {
        const Stretch stretch = m_stretches.back();
        m_stretches.pop_back();
        if (stretch.from != stretch.to && stretch.repairs <= 2 * mostRepairs)
            lay(stretch);
    }
}

void Mesh::lay(const Stretch& stretch)
{
    if (const Index edge = edgeBetween(stretch.from, stretch.to); edge != none)
        return setWall(edge, stretch.wall);

    const Vec2 a = point(stretch.from);
    const Vec2 b = point(stretch.to);
    const Index along =
        findEdgeFrom(stretch.from, [&](Index edge) { return liesOn(stretch, target(edge)); });
    if (along != none)
        return divide(stretch, target(along));

    // Each crossed edge runs from the right of the stretch to its left.
    Index edge = nextOf(findEdgeFrom(stretch.from, [&](Index side) {
        return orientation(a, b, to(side)) < 0 && orientation(a, b, apex(side)) > 0;
    }));
    m_crossed.clear();
    while (true) {
        if (isWall(edge) || m_crossed.size() == mostCrossed + stretch.repairs * mostCrossed)
            return crossAt(stretch, edge);
        m_crossed.push_back(edge);
        const Index behind = twin(edge);
        const Index vertex = origin(previousOf(behind));
        if (vertex == stretch.to)
            return flipAway(stretch);
        if (liesOn(stretch, vertex))
            return divide(stretch, vertex);
        edge = orientation(a, b, point(vertex)) > 0 ? nextOf(behind) : previousOf(behind);
    }
}

bool Mesh::liesOn(const Stretch& stretch, Index vertex) const
{
    const Vec2& a = point(stretch.from);
    const Vec2& b = point(stretch.to);
    const Vec2& at = point(vertex);
    if (orientation(a, b, at) == 0)
        return Box(a.cwiseMin(b), a.cwiseMax(b)).contains(at);
    const Straight& wall = m_walls[stretch.wall];
    const Vec2 along = wall.along();
    const double off = cross(along, at - wall.from);
    if (off * off > snapAt(at) * snapAt(at) * along.squaredNorm())
        return false;
    // One measure for the whole wall, so that dividing it always makes progress.
    const auto placeOf = [&](const Vec2& p) { return along.dot(p - wall.from); };
    const double place = placeOf(at);
    return std::min(placeOf(a), placeOf(b)) < place && place < std::max(placeOf(a), placeOf(b));
}

void Mesh::divide(const Stretch& stretch, Index vertex)
{
    const Vec2& at = point(vertex);
    const Vec2 along = point(stretch.to) - point(stretch.from);
    const double crumb = 8 * slackAt(at) * along.norm();
    const bool advances =
        along.dot(at - point(stretch.from)) > crumb && along.dot(point(stretch.to) - at) > crumb;
    const int repairs = stretch.repairs + (advances ? 0 : 1);
    m_stretches.push_back({vertex, stretch.to, stretch.wall, repairs});
    m_stretches.push_back({stretch.from, vertex, stretch.wall, repairs});
}

void Mesh::crossAt(const Stretch& stretch, Index edge)
{
    const Index right = origin(edge);
    const Index left = target(edge);
    const bool crossesWall = isWall(edge);
    const Straight crossed = straight(edge);

    Index vertex = none;
    for (const Index end : {stretch.to, stretch.from})
        if (crossesWall && projectOnto(point(end), crossed).distance() <= snapAt(point(end)))
            vertex = end;
    if (vertex == none || stretch.repairs >= mostRepairs) {
        const Straight& wall = m_walls[stretch.wall];
        const double before = std::abs(cross(wall.along(), crossed.from - wall.from));
        const double after = std::abs(cross(wall.along(), crossed.to - wall.from));
        double part = before > 0 ? before / (before + after) : 0;
        if (stretch.repairs >= mostRepairs)
            part = std::round(part);
        vertex = addPoint(part == 1 ? crossed.to : Vec2(crossed.from + part * crossed.along()),
                          triangleOf(edge));
    }
    divide(stretch, vertex);
    if (crossesWall)
        reroute(right, left, vertex, stretch.repairs + 1);
}

void Mesh::reroute(Index from, Index to, Index vertex, int repairs)
{
    // A vertex exactly on the edge has already cut it.
    const Index edge = edgeBetween(from, to);
    if (edge == none || !isWall(edge) || vertex == from || vertex == to)
        return;
    m_stretches.push_back({vertex, from, m_edges[edge].wall, repairs});
    m_stretches.push_back({vertex, to, m_edges[edge].wall, repairs});
    setWall(edge, none);
    m_suspects.push_back(edge);
    flipSuspects();
}

/// Of the edges that cross a segment, one can always be flipped.
void Mesh::flipAway(const Stretch& stretch)
{
    const auto parts = [](const Vec2& a, const Vec2& b, const Vec2& p, const Vec2& q) {
        return orientation(a, b, p) * orientation(a, b, q) < 0;
    };
    for (std::size_t i = 0; !m_crossed.empty();) {
        i %= m_crossed.size();
        const Index edge = m_crossed[i];
        const Index other = twin(edge);
        const Vec2& c = apex(edge);
        const Vec2& d = apex(other);
        if (!parts(c, d, from(edge), to(edge))) {
            ++i;
            continue;
        }
        flip(edge);
        std::ranges::replace(m_crossed, previousOf(edge), other);
        std::ranges::replace(m_crossed, previousOf(other), edge);
        m_suspects.insert(m_suspects.end(),
                          {edge, nextOf(edge), previousOf(edge), other, nextOf(other)});
        if (parts(point(stretch.from), point(stretch.to), c, d))
            m_crossed[i++] = previousOf(edge);
        else
            m_crossed.erase(m_crossed.begin() + i);
    }
    setWall(edgeBetween(stretch.from, stretch.to), stretch.wall);
    flipSuspects();
}

} // namespace carom::passage
