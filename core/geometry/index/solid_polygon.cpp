#include "core/geometry/index/solid_polygon.h"

#include "core/geometry/index/piece_distance.h"

namespace carom::spatial {
namespace {

constexpr std::size_t mostEdgesTestedInTurn = 32;

} // namespace

SolidPolygon::SolidPolygon(std::span<const Segment> edges, const SegmentIndex* shared)
    : m_edges(edges)
{
    if (edges.size() > mostEdgesTestedInTurn) {
        m_large = std::make_unique<Large>();
        m_large->shared = shared;
    }
}

Box SolidPolygon::box() const
{
    Box box;
    for (const Segment& edge : m_edges)
        box.extend(edge.box());
    return box;
}

std::size_t SolidPolygon::bytesUsed() const
{
    return m_large ? m_large->bytesUsed.load() : 0;
}

bool SolidPolygon::holds(const Vec2& point) const
{
    if (m_large)
        return interior().holds(point);
    bool inside = false;
    for (const Segment& edge : m_edges)
        inside ^= crossesRayFrom(point, edge.straight());
    return inside;
}

NearestWall SolidPolygon::nearest(const Vec2& point) const
{
    NearestWall best = noWall();
    if (m_large) {
        interior().outline().findNearest(point, {}, best);
        return best;
    }
    for (const Segment& edge : m_edges)
        keepNearer(best, nearestOn(edge, point));
    return best;
}

std::optional<Touch> SolidPolygon::touchAtStart(const Course& course) const
{
    const Segment* under = edgeUnder(course.start, course.direction);
    if (!under) {
        if (!holds(course.start))
            return std::nullopt;
        const Vec2 wayOut = nearest(course.start).at;
        return Touch{0, wayOut, (wayOut - course.start).normalized()};
    }

    const Straight edge = under->straight();
    // Far longer than the tolerance, and far shorter than the edge.
    const double step = std::sqrt(tolerance(magnitudeOf(edge)) * edge.along().norm());
    const Vec2 probe = course.start + step * course.direction;
    if (course.length == 0 || !holds(probe) || isOnOutline(probe))
        return std::nullopt;
    const Vec2 side = leftOf(edge.along()).normalized();
    return Touch{0, course.start, side.dot(course.direction) > 0 ? Vec2(-side) : side};
}

const Segment* SolidPolygon::edgeUnder(const Vec2& point, const Vec2& direction) const
{
    const auto squareness = [&](const Segment& edge) {
        const Vec2 along = edge.straight().along();
        return along.isZero(0) ? -1 : std::abs(cross(along.normalized(), direction));
    };
    const Segment* best = nullptr;
    const auto consider = [&](const Segment& edge) {
        if (contactWith(edge.straight(), {point, 0}) != ContactState::Apart &&
            (!best || squareness(edge) > squareness(*best)))
            best = &edge;
    };
    if (m_large)
        interior().outline().segmentsIn(Box(point), consider);
    else
        std::ranges::for_each(m_edges, consider);
    return best;
}

const Interior& SolidPolygon::interior() const
{
    std::call_once(m_large->once, [this] {
        m_large->bytesUsed = m_large->interior.emplace(m_edges, m_large->shared).bytesUsed();
    });
    return *m_large->interior;
}

} // namespace carom::spatial
