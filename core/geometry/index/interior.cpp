#include "core/geometry/index/interior.h"

#include "core/geometry/orientation.h"

namespace carom::spatial {
namespace {

/// As orientation(), but never 0. Like crossesRayFrom(), it takes the point to be moved a hair to
/// the right and far less than that up; with `nudge` −1 it is the line that is moved.
int nudgedSide(const Vec2& a, const Vec2& b, const Vec2& point, int nudge)
{
    if (const int side = orientation(a, b, point))
        return side;
    const bool movesLeftOfLine = a.y() != b.y() ? b.y() < a.y() : b.x() > a.x();
    return movesLeftOfLine ? nudge : -nudge;
}

bool separates(const Straight& edge, const Vec2& a, const Vec2& b)
{
    return nudgedSide(a, b, edge.from, -1) != nudgedSide(a, b, edge.to, -1) &&
           nudgedSide(edge.from, edge.to, a, 1) != nudgedSide(edge.from, edge.to, b, 1);
}

} // namespace

Interior::Interior(std::span<const Segment> edges, const SegmentIndex* shared)
    : m_ownIndex(shared ? nullptr : std::make_unique<SegmentIndex>(edges)),
      m_outline(shared ? *shared : *m_ownIndex)
{
    const Box& bounds = m_outline.tree().bounds;
    const Box box = grown(bounds, std::numeric_limits<float>::min());
    double rise = 0;
    for (const Segment& edge : edges)
        rise += std::abs(edge.toY - edge.fromY);

    // A few anchors for each edge, but no more rows than the edges can afford to cross.
    const auto count = double(edges.size());
    const double across = 2 * std::sqrt(count);
    const double rows = rise > 0 ? std::min(across, 4 * count * box.sizes().y() / rise) : 1;
    m_anchors = Vec2(4 * count / rows, rows).cast<int>().cwiseMax(1);
    m_origin = box.min();
    // Anchors must not round to the same place, or the search among them would be long.
    m_spacing = box.sizes()
                    .cwiseQuotient(m_anchors.cast<double>())
                    .cwiseMax(tolerance(magnitudeOf(box)) + std::numeric_limits<float>::min());

    m_inside.resize(m_anchors.prod());
    for (const Segment& edge : edges)
        flipAnchorsLeftOf(edge.straight());
    for (std::size_t i = m_inside.size() - 1; i > 0; --i) {
        if (i % m_anchors.x() != 0 && m_inside[i])
            m_inside[i - 1].flip();
    }
}

bool Interior::holds(const Vec2& point) const
{
    const Eigen::Vector2i place = anchorNear(point);
    const Vec2 anchor = anchorAt(place.x(), place.y());
    const Course course = Course::of({point, 0}, anchor - point);
    std::vector<const Segment*> between;
    m_outline.segmentsAlong(course, course.length, [&](const Segment& edge) {
        if (separates(edge.straight(), point, anchor))
            between.push_back(&edge);
        return infinity;
    });
    std::ranges::sort(between);
    const std::size_t crossed = between.size() - std::ranges::unique(between).size();
    return m_inside[place.y() * m_anchors.x() + place.x()] != (crossed % 2 == 1);
}

std::size_t Interior::bytesUsed() const
{
    return sizeof(*this) + m_inside.size() / 8 + (m_ownIndex ? m_ownIndex->bytesUsed() : 0);
}

Vec2 Interior::anchorAt(int column, int row) const
{
    return m_origin + Vec2(column + 0.5, row + 0.5).cwiseProduct(m_spacing);
}

Eigen::Vector2i Interior::anchorNear(const Vec2& point) const
{
    const Vec2 place = (point - m_origin).cwiseQuotient(m_spacing);
    return {clampedIndex(place.x(), m_anchors.x() - 1), clampedIndex(place.y(), m_anchors.y() - 1)};
}

/// Flips just the last such anchor of each row. The constructor then carries the flips leftwards.
void Interior::flipAnchorsLeftOf(const Straight& edge)
{
    const int fromRow = anchorNear(edge.from).y();
    const int toRow = anchorNear(edge.to).y();
    for (int row = std::min(fromRow, toRow); row <= std::max(fromRow, toRow); ++row) {
        const double y = anchorAt(0, row).y();
        if ((edge.from.y() > y) == (edge.to.y() > y))
            continue;
        const Vec2 crossing = edge.from + (y - edge.from.y()) / edge.along().y() * edge.along();
        int column = std::min(anchorNear(crossing).x() + 1, m_anchors.x() - 1);
        while (column >= 0 && !crossesRayFrom(anchorAt(column, row), edge))
            --column;
        if (column >= 0)
            m_inside[row * m_anchors.x() + column].flip();
    }
}

} // namespace carom::spatial
