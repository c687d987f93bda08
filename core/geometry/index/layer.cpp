#include "core/geometry/index/layer.h"

namespace carom::spatial {

Layer::Layer(Pieces pieces)
    : m_pieces(std::move(pieces)), m_segments(m_pieces.segments), m_kernels(m_segments.kernels()),
      m_onlyThinSegments(m_pieces.count() == m_pieces.segments.size() && m_pieces.polygons.empty())
{
    const std::span<const Segment> segments = m_pieces.segments;
    m_polygons.reserve(m_pieces.polygons.size());
    auto end = segments.begin();
    for (const WallId wall : m_pieces.polygons) {
        const auto isOwn = [wall](const Segment& segment) { return segment.wall == wall; };
        const auto begin = std::find_if(end, segments.end(), isOwn);
        end = std::find_if_not(begin, segments.end(), isOwn);
        const std::span edges(begin, end);
        m_polygons.emplace_back(edges, edges.size() == segments.size() ? &m_segments : nullptr);
    }
    m_polygonTree = BoxTree(m_polygons.size(), [&](std::size_t i) { return m_polygons[i].box(); });
    m_discTree = BoxTree(m_pieces.discs.size(),
                         [&](std::size_t i) { return boundsOf(m_pieces.discs[i].circle); });
}

std::size_t Layer::bytesUsed() const
{
    std::size_t bytes = sizeof(*this) + m_pieces.bytesUsed() + m_segments.bytesUsed() +
                        bytesOf(m_polygons) + bytesOf(m_polygonTree.nodes) +
                        bytesOf(m_discTree.nodes);
    for (const SolidPolygon& polygon : m_polygons)
        bytes += polygon.bytesUsed();
    return bytes;
}

void Layer::piecesIn(const Box& box, const Hidden& hidden, std::vector<WallPiece>& found) const
{
    m_segments.segmentsIn(box, [&](const Segment& segment) {
        if (!hidden.has(segment.wall))
            found.push_back({segment.straight(), segment.wall});
    });
    if (m_pieces.discs.empty())
        return;
    m_kernels.boxesIn(m_discTree, box, [&](std::uint32_t i) {
        const Disc& disc = m_pieces.discs[i];
        if (!hidden.has(disc.wall))
            found.push_back({disc.circle, disc.wall});
    });
}

void Layer::solidsAt(const Vec2& point, const Hidden& hidden, std::vector<WallId>& found) const
{
    forEachPolygonNear(point, hidden, [&](const SolidPolygon& polygon) {
        if (polygon.holds(point))
            found.push_back(polygon.wall());
    });
    m_kernels.boxesIn(m_discTree, Box(point), [&](std::uint32_t i) {
        const Disc& disc = m_pieces.discs[i];
        if (!hidden.has(disc.wall) && nearestOn(disc.circle, disc.wall, point).distance < 0)
            found.push_back(disc.wall);
    });
}

void Layer::findNearestOfOthers(const Vec2& point, const Hidden& hidden, NearestWall& best) const
{
    forEachPolygonNear(point, hidden, [&](const SolidPolygon& polygon) {
        if (!polygon.holds(point))
            return;
        NearestWall outline = polygon.nearest(point);
        outline.distance = 0 - outline.distance; // never −0
        keepNearer(best, outline);
    });
    for (const WallPiece& piece : m_pieces.unbounded) {
        if (!hidden.has(piece.wall))
            keepNearer(best, nearestOn(std::get<Straight>(piece.shape), piece.wall, point));
    }
    // Any disc that holds the point may hold it deeper than the best so far.
    m_kernels.boxesNear(m_discTree, point, std::max(best.distance, 0.0), [&](std::uint32_t i) {
        const Disc& disc = m_pieces.discs[i];
        if (!hidden.has(disc.wall))
            keepNearer(best, nearestOn(disc.circle, disc.wall, point));
        return std::max(best.distance, 0.0);
    });
}

ContactState Layer::overlapOfOthers(const Circle& circle, const Hidden& hidden) const
{
    ContactState state = ContactState::Apart;
    for (const WallPiece& piece : m_pieces.unbounded) {
        if (!hidden.has(piece.wall))
            state = std::max(state, contactWith(std::get<Straight>(piece.shape), circle));
    }
    m_kernels.boxesNear(m_discTree, circle.center, circle.radius, [&](std::uint32_t i) {
        const Disc& disc = m_pieces.discs[i];
        if (!hidden.has(disc.wall))
            state = std::max(state, contactWith(disc.circle, circle));
        return state == ContactState::Overlapping ? stopSearch : circle.radius;
    });
    forEachPolygonNear(circle.center, hidden, [&](const SolidPolygon& polygon) {
        if (state != ContactState::Overlapping && polygon.holds(circle.center) &&
            !polygon.isOnOutline(circle.center))
            state = ContactState::Overlapping;
    });
    return state;
}

void Layer::findFirstTouchOfOthers(const Course& course, const Hidden& hidden,
                                   FirstTouch& first) const
{
    forEachPolygonNear(course.start, hidden, [&](const SolidPolygon& polygon) {
        first.offer(polygon.touchAtStart(course), polygon.wall());
    });
    for (const WallPiece& piece : m_pieces.unbounded) {
        if (!hidden.has(piece.wall))
            first.offer(firstTouch(course, std::get<Straight>(piece.shape)), piece.wall);
    }
    m_kernels.boxesAlong(m_discTree, course, first.limit, [&](std::uint32_t i) {
        const Disc& disc = m_pieces.discs[i];
        if (!hidden.has(disc.wall))
            first.offer(firstTouch(course, disc.circle), disc.wall);
        return first.limit;
    });
}

void Layer::forEachPolygonNear(const Vec2& point, const Hidden& hidden,
                               FunctionRef<void(const SolidPolygon&)> visit) const
{
    m_kernels.boxesIn(m_polygonTree, Box(point), [&](std::uint32_t i) {
        if (!hidden.has(m_pieces.polygons[i]))
            visit(m_polygons[i]);
    });
}

} // namespace carom::spatial
