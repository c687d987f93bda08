#include "core/geometry/index/walls.h"

#include "core/geometry/index/piece_sweep.h"
#include "core/geometry/projection.h"

#include <numeric>

namespace carom {
namespace {

NearestWall nearestOn(const Shape& shape, WallId wall, const Vec2& point)
{
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        const Vec2 offset = point - circle->center;
        const Vec2 outward = offset.norm() > 0 ? offset.normalized() : Vec2(1, 0);
        return {offset.norm() - circle->radius, circle->center + circle->radius * outward, wall};
    }
    NearestWall nearest{std::numeric_limits<double>::infinity(), point, wall};
    forEachEdge(shape, [&](const Straight& edge) {
        const PointProjection projection = projectOnto(point, edge);
        if (projection.distance() < nearest.distance)
            nearest = {projection.distance(), projection.foot, wall};
    });
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon && nearest.distance > 0 && contains(*polygon, point))
        nearest.distance = -nearest.distance;
    return nearest;
}

} // namespace

Walls::Walls(WallId count, const ShapeOf& shapeOf)
{
    std::vector<WallId> all(count);
    std::iota(all.begin(), all.end(), 0);
    update(all, shapeOf);
}

Walls::Walls(std::span<const Shape> shapes)
    : Walls(WallId(shapes.size()), [shapes](WallId wall) { return &shapes[wall]; })
{
}

void Walls::update(std::span<const WallId> changed, const ShapeOf& shapeOf)
{
    for (const WallId wall : changed) {
        m_shapes.resize(std::max<std::size_t>(m_shapes.size(), wall + 1));
        const Shape* shape = shapeOf(wall);
        m_shapes[wall] = shape ? std::optional(*shape) : std::nullopt;
    }
    m_pieces.clear();
    m_unbounded.clear();
    m_bounds = {};
    for (WallId wall = 0; wall < m_shapes.size(); ++wall) {
        if (!m_shapes[wall])
            continue;
        const Shape& shape = *m_shapes[wall];
        if (const auto* circle = std::get_if<Circle>(&shape))
            m_pieces.push_back({*circle, wall});
        forEachEdge(shape, [&](const Straight& edge) { m_pieces.push_back({edge, wall}); });
        const auto* straight = std::get_if<Straight>(&shape);
        if (straight && straight->extent != Extent::Segment)
            m_unbounded.push_back({*straight, wall});
        else
            m_bounds.extend(boundsOf(shape));
    }
}

std::size_t Walls::pieceCount() const
{
    return m_pieces.size();
}

Box Walls::bounds() const
{
    return m_bounds;
}

std::span<const WallPiece> Walls::unboundedPieces() const
{
    return m_unbounded;
}

std::optional<NearestWall> Walls::closest(const Vec2& point, std::optional<WallId> ignored) const
{
    std::optional<NearestWall> best;
    for (WallId wall = 0; wall < m_shapes.size(); ++wall) {
        if (!m_shapes[wall] || wall == ignored)
            continue;
        const NearestWall nearest = nearestOn(*m_shapes[wall], wall, point);
        if (!best || nearest.distance < best->distance)
            best = nearest;
    }
    return best;
}

ContactState Walls::overlap(const Circle& circle) const
{
    const auto nearest = closest(circle.center);
    if (!nearest)
        return ContactState::Apart;
    return contactState(nearest->distance - circle.radius,
                        std::max({magnitude(circle.center), circle.radius,
                                  magnitude(boundsOf(*m_shapes[nearest->wall]).min()),
                                  magnitude(boundsOf(*m_shapes[nearest->wall]).max())}));
}

std::optional<SweepHit> Walls::sweep(const Circle& circle, const Vec2& move) const
{
    const auto nearest = closest(circle.center);
    if (nearest && nearest->distance < -tolerance(magnitude(circle.center)))
        return SweepHit{0, nearest->at, (nearest->at - circle.center).normalized(), nearest->wall};
    const auto course = spatial::Course::of(circle, move);
    std::optional<SweepHit> best;
    for (const WallPiece& piece : m_pieces) {
        const auto touch = std::visit(
            [&](const auto& shape) { return spatial::firstTouch(course, shape); }, piece.shape);
        const double t = touch && touch->travel > 0 ? touch->travel / course.length : 0;
        if (touch && (!best || t < best->t))
            best = SweepHit{std::min(t, 1.0), touch->contact, touch->normal, piece.wall};
    }
    return best;
}

void Walls::piecesIn(const Box& box, std::vector<WallPiece>& found) const
{
    for (const WallPiece& piece : m_pieces) {
        const auto* edge = std::get_if<Straight>(&piece.shape);
        const Box around =
            std::visit([](const auto& shape) { return boundsOf(shape); }, piece.shape);
        if ((edge && edge->extent != Extent::Segment) || around.intersects(box))
            found.push_back(piece);
    }
}

void Walls::piecesAlong(const Circle&, const Vec2&, PieceVisitor visit, double) const
{
    for (const WallPiece& piece : m_pieces)
        visit(piece);
}

std::vector<WallId> Walls::solidsAt(const Vec2& point) const
{
    std::vector<WallId> solids;
    for (WallId wall = 0; wall < m_shapes.size(); ++wall) {
        if (m_shapes[wall] && nearestOn(*m_shapes[wall], wall, point).distance < 0)
            solids.push_back(wall);
    }
    return solids;
}

} // namespace carom
