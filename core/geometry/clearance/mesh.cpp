#include "core/geometry/clearance/mesh.h"

#include "core/geometry/orientation.h"

#include <bit>

namespace carom::passage {
namespace {

/// For an anticlockwise triangle (0, a, b): 1 if the point is surely inside its circle, −1 if it is
/// surely outside, else 0. Flips made only when sure always end, and ties need no flip.
int sideOfCircle(const Vec2& a, const Vec2& b, const Vec2& point)
{
    double sum = 0;
    double size = 0;
    const auto add = [&](const Vec2& lifted, const Vec2& u, const Vec2& v) {
        const double lift = lifted.squaredNorm();
        const double left = u.x() * v.y();
        const double right = u.y() * v.x();
        sum += lift * (left - right);
        size += lift * (std::abs(left) + std::abs(right));
    };
    add(a, point, b);
    add(b, a, point);
    add(point, b, a);
    return std::abs(sum) <= tolerance(size) ? 0 : sum > 0 ? 1 : -1;
}

/// Puts a zero bit before each bit.
std::uint64_t spreadBits(std::uint64_t bits)
{
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

} // namespace

Mesh::Mesh(const Box& bounds)
    : m_center(bounds.center()),
      m_magnitude(std::max(magnitude(bounds.min()), magnitude(bounds.max())))
{
    const double size = magnitude(bounds.sizes());
    m_horizon = std::max(0x1p20 * (size > 0 ? size : 1), m_magnitude);
    for (const Vec2& corner : {Vec2(-2, -2), Vec2(2, -2), Vec2(-2, 2), Vec2(2, 2)})
        m_points.emplace_back(m_center + m_horizon * corner);
    m_edges = {{0, none, none}, {1, none, none}, {3, 3, none},
               {0, 2, none},    {3, none, none}, {2, none, none}};
    m_edgeFrom = {0, 1, 5, 4};
}

Index Mesh::cornerNear(const Vec2& point) const
{
    return (point.x() > m_center.x() ? 1 : 0) + (point.y() > m_center.y() ? 2 : 0);
}

Index Mesh::locate(Vec2 point, Index near) const
{
    if (const double out = magnitude(point - m_center) / m_horizon; out > 1.5)
        point = m_center + (point - m_center) / (2 * out);
    Index triangle = near;
    Index entry = none;
    // Among walls, a walk that always tries the edges in one order can go round for ever.
    for (std::uint32_t dice = 1;; dice = dice * 1664525 + 1013904223) {
        Index edge = 3 * triangle + (dice >> 16) % 3;
        int tried = 0;
        for (; tried < 3; ++tried, edge = nextOf(edge))
            if (edge != entry && orientation(from(edge), to(edge), point) < 0)
                break;
        if (tried == 3)
            return triangle;
        entry = twin(edge);
        triangle = triangleOf(entry);
    }
}

/// Rounds of random points, each eight times the last, keep flips few. Within a round, a Z curve
/// keeps walks short.
std::vector<Index> Mesh::insertionOrder(std::span<const Vec2> points, const Box& bounds)
{
    const double size = magnitude(bounds.sizes());
    std::vector<std::pair<std::uint64_t, Index>> keys;
    keys.reserve(points.size());
    for (const Vec2& point : points) {
        const Vec2 part = (point - bounds.min()) / (size > 0 ? size : 1) * 0x1p29;
        const std::uint64_t place =
            spreadBits(std::uint64_t(part.x())) | spreadBits(std::uint64_t(part.y())) << 1;
        std::uint64_t hash = place;
        for (int pass = 0; pass < 2; ++pass)
            hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15;
        const std::uint64_t round = 7 - std::min(std::countl_zero(hash) / 3, 7);
        keys.emplace_back(round << 60 | place, Index(keys.size()));
    }
    std::ranges::sort(keys, {}, [](const auto& key) { return key.first; });
    std::vector<Index> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return key.second; });
    return order;
}

Index Mesh::addPoint(const Vec2& point, Index near)
{
    const Index triangle = locate(point, near);
    Index under = none;
    for (const Index edge : edgesOf(triangle)) {
        if (magnitude(from(edge) - point) <= snapAt(point))
            return origin(edge);
        if (orientation(from(edge), to(edge), point) == 0)
            under = edge;
    }

    const Index vertex = vertexCount();
    m_points.push_back(point);
    m_edgeFrom.push_back(none);
    const Index first = under == none ? 3 * triangle : under;
    const std::array<Edge, 3> sides{m_edges[first], m_edges[nextOf(first)],
                                    m_edges[previousOf(first)]};
    const auto added = Index(m_edges.size());
    const std::array<Index, 3> bases{3 * triangle, added, added + 3};
    m_edges.resize(added + 6);
    for (int i = 0; i < 3; ++i) {
        const int after = (i + 1) % 3;
        setEdge(bases[i], sides[i]);
        m_edges[bases[i] + 1] = {sides[after].origin, bases[after] + 2, none};
        m_edges[bases[after] + 2] = {vertex, bases[i] + 1, none};
    }
    m_edgeFrom[vertex] = added + 2;

    m_suspects.assign(bases.begin(), bases.end());
    if (under != none) {
        // The first triangle is flat: its two other sides take the place of the edge.
        setWall(bases[0] + 1, sides[0].wall);
        setWall(bases[0] + 2, sides[0].wall);
        m_suspects.push_back(nextOf(twin(bases[0])));
        flip(bases[0]);
    }
    while (!m_suspects.empty()) {
        const Index edge = m_suspects.back();
        if (wantsFlip(edge)) {
            m_suspects.push_back(nextOf(twin(edge)));
            flip(edge);
        } else {
            m_suspects.pop_back();
        }
    }
    return vertex;
}

void Mesh::setEdge(Index edge, const Edge& value)
{
    m_edges[edge] = value;
    m_edgeFrom[value.origin] = edge;
    if (value.twin != none)
        m_edges[value.twin].twin = edge;
}

void Mesh::setWall(Index edge, Index wall)
{
    m_edges[edge].wall = m_edges[twin(edge)].wall = wall;
}

/// The edge and its twin take the sides that came before the other, whose places the new diagonal
/// takes. The sides after them stay.
void Mesh::flip(Index edge)
{
    const Index other = twin(edge);
    const Edge before = m_edges[previousOf(edge)];
    const Edge otherBefore = m_edges[previousOf(other)];
    m_edgeFrom[origin(edge)] = nextOf(other);
    m_edgeFrom[origin(other)] = nextOf(edge);
    setEdge(edge, otherBefore);
    setEdge(other, before);
    m_edges[previousOf(edge)] = {before.origin, previousOf(other), none};
    m_edges[previousOf(other)] = {otherBefore.origin, previousOf(edge), none};
}

bool Mesh::wantsFlip(Index edge) const
{
    if (!isOpen(edge))
        return false;
    const Vec2& a = from(edge);
    const Vec2& b = to(edge);
    const Vec2& c = apex(edge);
    const Vec2& d = apex(twin(edge));
    // Seen from a distant corner, near points look alike, so a doubt is put to a second one.
    const int side = sideOfCircle(a - c, b - c, d - c);
    return (side != 0 ? side : sideOfCircle(b - a, c - a, d - a)) > 0;
}

void Mesh::flipSuspects()
{
    while (!m_suspects.empty()) {
        const Index edge = m_suspects.back();
        m_suspects.pop_back();
        if (!wantsFlip(edge))
            continue;
        const Index other = twin(edge);
        flip(edge);
        m_suspects.insert(m_suspects.end(), {edge, nextOf(edge), other, nextOf(other)});
    }
}

} // namespace carom::passage
