#include "core/level/merge/edge_graph.h"

#include "core/geometry/index/hints.h"
#include "core/geometry/tolerance.h"

#include <bit>

namespace carom::merge {
namespace {

constexpr double weldsPerCell = 64;

} // namespace

Vertices::Vertices(double magnitude, std::size_t expected)
    : m_slack(tolerance(std::max(magnitude, 1e-100))),
      m_cellsPerUnit(1 / (2 * m_slack * weldsPerCell)),
      m_slots(std::bit_ceil(2 * expected + 16), none)
{
    m_points.reserve(expected + expected / 4);
}

Vec2 Vertices::inCells(const Vec2& point) const
{
    // Keeps every count positive, so that truncating rounds down, and zero off a cell's edge.
    constexpr double origin = 0x1p42 + 0.5;
    return (point * m_cellsPerUnit).array() + origin;
}

std::size_t Vertices::slotOf(std::int64_t column, std::int64_t row) const
{
    std::uint64_t hash = std::uint64_t(column) * 0x9E3779B97F4A7C15 + std::uint64_t(row);
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
    return (hash >> 32) & (m_slots.size() - 1);
}

void Vertices::index(Id id)
{
    const Vec2 cell = inCells(m_points[id]);
    std::size_t slot = slotOf(std::int64_t(cell.x()), std::int64_t(cell.y()));
    while (m_slots[slot] != none)
        slot = (slot + 1) & (m_slots.size() - 1);
    m_slots[slot] = id;
}

void Vertices::expect(const Vec2& point) const
{
    const Vec2 cell = inCells(point);
    spatial::prefetch(&m_slots[slotOf(std::int64_t(cell.x()), std::int64_t(cell.y()))]);
}

Id Vertices::idOf(const Vec2& point)
{
    constexpr double reach = 1.25 / weldsPerCell;
    const Vec2 cell = inCells(point);
    for (auto row = std::int64_t(cell.y() - reach); row <= std::int64_t(cell.y() + reach); ++row) {
        for (auto column = std::int64_t(cell.x() - reach); column <= std::int64_t(cell.x() + reach);
             ++column) {
            for (std::size_t slot = slotOf(column, row); m_slots[slot] != none;
                 slot = (slot + 1) & (m_slots.size() - 1))
                if (magnitude(m_points[m_slots[slot]] - point) <= 2 * m_slack)
                    return m_slots[slot];
        }
    }
    if (3 * m_points.size() > 2 * m_slots.size()) {
        m_slots.assign(2 * m_slots.size(), none);
        for (Id id = 0; id < size(); ++id)
            index(id);
    }
    m_points.push_back(point);
    index(size() - 1);
    return size() - 1;
}

EdgeGraph::EdgeGraph(double magnitude, std::size_t expectedEdges)
    : vertices(magnitude, expectedEdges)
{
    edges.reserve(expectedEdges + expectedEdges / 2);
}

void EdgeGraph::addEdge(Id from, Id to, int weight)
{
    if (from != to)
        edges.push_back(from < to ? Edge{from, to, weight} : Edge{to, from, -weight});
}

void EdgeGraph::addRings(const Polygon& polygon, const Vec2& offset)
{
    const auto addRing = [&](const Points& ring) {
        Id previous = ring.empty() ? none : vertices.idOf(ring[ring.size() - 1] + offset);
        for (const Vec2& point : ring) {
            const Id id = vertices.idOf(point + offset);
            addEdge(std::exchange(previous, id), id);
        }
    };
    addRing(polygon.outline);
    std::ranges::for_each(polygon.holes, addRing);
}

void dropStraightPoints(std::vector<Vec2>& points, bool closed, double slack)
{
    const auto goesStraight = [slack](const Vec2& before, const Vec2& at, const Vec2& after) {
        const double aside = cross(at - before, after - before);
        return aside * aside <= slack * slack * (after - before).squaredNorm() &&
               (at - before).dot(after - at) > 0;
    };
    std::size_t end = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (end >= 2 && goesStraight(points[end - 2], points[end - 1], points[i]))
            --end;
        points[end++] = points[i];
    }
    points.resize(end);
    if (closed && end > 3 && goesStraight(points[end - 2], points[end - 1], points[0]))
        points.pop_back();
    if (closed && points.size() > 3 && goesStraight(points.back(), points[0], points[1]))
        points.erase(points.begin());
}

double reachOf(const Shape& shape)
{
    double reach = 0;
    forEachEdge(shape, [&](const Straight& edge) {
        reach = std::max({reach, magnitude(edge.from), magnitude(edge.to)});
    });
    return reach;
}

} // namespace carom::merge
