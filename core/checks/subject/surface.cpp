#include "core/checks/subject/surface.h"

#include "core/level/curves.h"
#include "core/level/merge/thin_walls.h"

namespace carom::checks {

namespace {

/// How far it reaches from its first point, which does not change as it turns.
double sizeOf(const Shape& shape)
{
    if (const auto* circle = std::get_if<Circle>(&shape))
        return 2 * circle->radius;
    std::optional<Vec2> first;
    double farthest = 0;
    forEachEdge(shape, [&](const Straight& edge) {
        first = first.value_or(edge.from);
        farthest = std::max(farthest, (edge.to - *first).squaredNorm());
    });
    return std::sqrt(farthest);
}

Straight cutShort(const Straight& endless, const Box& reach)
{
    const Vec2 far = endless.along().normalized() * reach.diagonal().norm();
    return {endless.extent == Extent::Ray ? endless.from : endless.from - far, endless.from + far};
}

/// A ray may go on from where another thin wall ends.
std::vector<Shape> withEnds(std::span<const Shape> walls, const Box& reach)
{
    std::vector<Shape> all;
    std::vector<Shape> thin;
    for (const Shape& wall : walls) {
        if (isUnbounded(wall))
            thin.emplace_back(cutShort(std::get<Straight>(wall), reach));
        else
            (isThin(wall) ? thin : all).push_back(wall);
    }
    merge::addThinWalls(std::move(thin), all);
    return all;
}

} // namespace

Corner Surface::Chain::corner(std::size_t index) const
{
    const std::size_t last = points.size() - 1;
    const Vec2& at = points[index];
    const Vec2& before = points[index > 0 ? index - 1 : closed ? last : 1];
    const Vec2& after = points[index < last ? index + 1 : closed ? 0 : last - 1];
    return {at, {before, after}, {(before - at).normalized(), (after - at).normalized()}};
}

Surface::Surface(std::span<const Shape> walls, double slack, const Box& reach)
{
    std::vector<Shape> ended;
    if (std::ranges::any_of(walls, isUnbounded))
        walls = ended = withEnds(walls, reach);
    std::vector<Shape> shapes;
    shapes.reserve(walls.size());
    const auto addThin = [&](const Points& points, bool closed) {
        const Points kept = straightened(points, closed, slack);
        if (kept.size() < 2)
            return;
        m_chains.push_back({kept, closed && kept.size() > 2, false});
        shapes.emplace_back(Polyline{kept, m_chains.back().closed});
    };
    const auto addRing = [&](const Points& ring) {
        Points kept = straightened(ring, true, slack);
        if (kept.size() < 3)
            return ring;
        m_chains.push_back({kept, true, true});
        return kept;
    };
    std::vector<Points> open;
    for (const Shape& wall : walls) {
        if (const auto* polygon = std::get_if<Polygon>(&wall)) {
            Polygon kept{addRing(polygon->outline)};
            std::ranges::transform(polygon->holes, std::back_inserter(kept.holes), addRing);
            shapes.emplace_back(std::move(kept));
            ++m_polygons;
        } else if (const auto* polyline = std::get_if<Polyline>(&wall)) {
            if (polyline->closed)
                addThin(polyline->points, true);
            else
                open.push_back(polyline->points);
        } else if (const auto* straight = std::get_if<Straight>(&wall)) {
            open.push_back({straight->from, straight->to});
        } else if (const auto& circle = std::get<Circle>(wall); circle.radius > slack) {
            m_circles.push_back(circle);
            shapes.push_back(wall);
        }
    }
    for (const Points& points : open)
        addThin(points, false);
    m_walls = Walls(shapes);
    std::ranges::transform(shapes, std::back_inserter(m_sizes), sizeOf);
}

double Surface::sizeOfWallAt(const Vec2& point) const
{
    const auto nearest = m_walls.closest(point);
    return nearest ? m_sizes[nearest->wall] : 0;
}

double Surface::distanceAt(const Vec2& point) const
{
    const auto nearest = m_walls.closest(point);
    return nearest ? nearest->distance : std::numeric_limits<double>::infinity();
}

void Surface::piecesNear(const Corner& corner, double reach, std::vector<WallPiece>& found) const
{
    // Among walls far finer than the ball, a full search from every corner would be quadratic.
    constexpr std::size_t plenty = 128;
    const double longest = std::max((corner.neighbours[0] - corner.at).norm(),
                                    (corner.neighbours[1] - corner.at).norm());
    for (double half = 4 * longest;; half *= 3) {
        const Vec2 margin = Vec2::Constant(std::min(half, reach));
        found.clear();
        m_walls.piecesIn({corner.at - margin, corner.at + margin}, found);
        if (half >= reach || found.size() > plenty)
            return;
    }
}

} // namespace carom::checks
