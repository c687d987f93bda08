#include "core/geometry/distance/outline.h"

namespace carom::clearance {
namespace {

Eigen::Index longerAxis(const Box& box)
{
    return box.sizes().x() >= box.sizes().y() ? 0 : 1;
}

/// Puts rings that lie near each other next to each other, so that runs stay compact.
void orderByPlace(std::span<Points> rings)
{
    if (rings.size() <= 2)
        return;
    Box box;
    for (const Points& ring : rings)
        box.extend(ring[0]);
    const std::size_t half = rings.size() / 2;
    std::ranges::nth_element(
        rings, rings.begin() + half, {},
        [axis = longerAxis(box)](const Points& ring) { return ring[0][axis]; });
    orderByPlace(rings.first(half));
    orderByPlace(rings.subspan(half));
}

} // namespace

Outline::Outline(const Shape& shape, double weld)
{
    if (const auto* straight = std::get_if<Straight>(&shape)) {
        addChain({straight->from, straight->to}, false, weld);
    } else if (const auto* polyline = std::get_if<Polyline>(&shape)) {
        addChain(polyline->points, polyline->closed, weld);
    } else {
        const auto& polygon = std::get<Polygon>(shape);
        m_isSolid = true;
        addChain(polygon.outline, true, weld);
        std::vector<Points> holes = polygon.holes;
        std::erase_if(holes, [](const Points& hole) { return hole.size() < 2; });
        orderByPlace(holes);
        for (const Points& hole : holes)
            addChain(hole, true, weld);
    }
    m_runs.reserve(2 * m_vertices.size());
    addRuns(0, size());
}

void Outline::addChain(const Points& points, bool closed, double weld)
{
    const Index first = size();
    if (first == 0)
        m_vertices.reserve(points.size());
    for (const Vec2& point : points) {
        if (size() == first || !isWithin(weld, point, m_vertices.back().at))
            m_vertices.push_back({point, size() - 1, size() + 1});
    }
    while (size() > first + 1 && isWithin(weld, at(first), m_vertices.back().at)) {
        m_vertices.pop_back();
        closed = true;
    }
    const Index last = size() - 1;
    m_vertices[first].previous = closed ? last : first;
    m_vertices[last].next = closed ? first : last;
    m_isClosed = closed;
    m_chainStarts.push_back(first);
}

void Outline::addRuns(Index begin, Index end)
{
    m_runs.push_back(bound(begin, end));
    if (end - begin == 1)
        return;
    // Parting two chains keeps each whole in a run of its own.
    Index middle = begin + (end - begin) / 2;
    if (!m_runs.back().isConnected) {
        const auto after = std::ranges::upper_bound(m_chainStarts, middle);
        const bool takeLater = after != m_chainStarts.end() && *after < end &&
                               (after[-1] <= begin || *after - middle < middle - after[-1]);
        middle = takeLater ? *after : after[-1];
    }
    addRuns(begin, middle);
    addRuns(middle, end);
}

Outline::Run Outline::bound(Index begin, Index end) const
{
    const auto forEachPoint = [&](auto&& visit) {
        for (Index i = begin; i < end; ++i)
            visit(at(i));
        visit(at(m_vertices[end - 1].next));
    };
    Box box;
    forEachPoint([&](const Vec2& point) { box.extend(point); });

    Straight spine = edge(begin);
    double squaredRadius = 0;
    if (end - begin > 1) {
        forEachPoint([&, axis = longerAxis(box)](const Vec2& point) {
            if (point[axis] == box.min()[axis])
                spine.from = point;
            if (point[axis] == box.max()[axis])
                spine.to = point;
        });
        forEachPoint([&](const Vec2& point) {
            squaredRadius = std::max(squaredRadius, squaredDistance(point, spine));
        });
    }
    const auto nextChain = std::ranges::upper_bound(m_chainStarts, begin);
    const bool isConnected = nextChain == m_chainStarts.end() || *nextChain >= end;
    return {
        box, spine,      std::sqrt(squaredRadius), spreadAbout(spine.along(), begin, end), begin,
        end, isConnected};
}

double Outline::spreadAbout(const Vec2& spine, Index begin, Index end) const
{
    const Vec2 forward = spine.dot(edge(begin).along()) < 0 ? Vec2(-spine) : spine;
    double widest = 0;
    for (Index i = begin; i < end; ++i) {
        const Vertex& here = m_vertices[i];
        for (const Vec2& along : {Vec2(here.at - at(here.previous)), edge(i).along()}) {
            // At a chain's end, or where it turns back, the tangent takes every direction.
            if (along.dot(forward) <= 0)
                return 1;
            const double across = cross(forward, along);
            widest = std::max(widest, across / along.squaredNorm() * across);
        }
    }
    return std::sqrt(widest / forward.squaredNorm());
}

const Vec2& Outline::farthestTowards(const Vec2& direction) const
{
    return std::ranges::max_element(
               m_vertices, {},
               [&](const Vertex& vertex) { return direction.dot(vertex.at - at(0)); })
        ->at;
}

bool Outline::encloses(const Vec2& point) const
{
    if (!root().box.contains(point))
        return false;
    bool inside = false;
    const auto mayCross = [&](const Run& run) {
        if (run.box.min().y() > point.y() || run.box.max().y() <= point.y() ||
            run.box.max().x() < point.x())
            return false;
        if (run.box.min().x() <= point.x())
            return true;
        // Edges that lie wholly to the right count as the chord between their ends does, and
        // whole rings count for nothing.
        if (run.isConnected)
            inside ^= crossesRayFrom(point, {at(run.begin), edge(run.end - 1).to});
        return false;
    };
    anyEdge(root(), mayCross, [&](Index i) {
        inside ^= crossesRayFrom(point, edge(i));
        return false;
    });
    return inside;
}

bool Outline::containsDeeply(const Vec2& point, double depth) const
{
    return contains(point) && !comesWithin(depth, point);
}

} // namespace carom::clearance
