#include "core/bake/thin_walls.h"

#include "core/geometry/index/walls.h"
#include "core/geometry/projection.h"
#include "core/level/merge/thin_walls.h"

namespace carom::bake {
namespace {

/// Whether the edge runs inside a solid there, all but parallel to its face.
bool isJustUnder(const Straight& edge, const Straight& face, const Straight& stretch,
                 const Walls& walls)
{
    constexpr double parallel = 1e-3; // a sine
    return std::abs(cross(edge.along().normalized(), face.along().normalized())) < parallel &&
           !walls.solidsAt(projectOnto((stretch.from + stretch.to) / 2, edge).foot).empty();
}

/// The stretches of the edge that lie along a wall with a lower id, in order.
std::vector<Straight> coveredStretches(const Straight& edge, WallId id, const Walls& walls,
                                       double slack)
{
    std::vector<Straight> stretches;
    const auto isBefore = [&](const Vec2& a, const Vec2& b) {
        return (b - a).dot(edge.along()) > 0;
    };
    walls.piecesAlong({edge.from, slack}, edge.along(), [&](const WallPiece& piece) {
        const auto* other = std::get_if<Straight>(&piece.shape);
        if (!other || piece.wall >= id)
            return 1.0;
        const auto [first, last] = std::minmax(other->from, other->to, isBefore);
        const Straight shared{std::max(edge.from, first, isBefore),
                              std::min(edge.to, last, isBefore)};
        const auto isOnBoth = [&](const Vec2& point) {
            return projectOnto(point, edge).distance() <= slack &&
                   projectOnto(point, *other).distance() <= slack;
        };
        if (shared.along().dot(edge.along().normalized()) <= slack)
            return 1.0;
        if (isOnBoth(shared.from) && isOnBoth(shared.to))
            stretches.push_back(shared);
        else if ((isOnBoth(shared.from) || isOnBoth(shared.to)) &&
                 isJustUnder(edge, *other, shared, walls))
            stretches.push_back(
                {projectOnto(shared.from, edge).foot, projectOnto(shared.to, edge).foot});
        return 1.0;
    });
    std::ranges::sort(stretches, {}, [&](const Straight& stretch) {
        return (stretch.from - edge.from).dot(edge.along());
    });
    return stretches;
}

/// Takes the solids, and after them single edges. Gives what no earlier shape lies along.
std::vector<Shape> bareStretches(std::span<const Shape> shapes, WallId solids, double slack,
                                 Pace& pace)
{
    const Walls index(shapes);
    std::vector<Shape> bare;
    bare.reserve(shapes.size() - solids);
    for (WallId id = solids; id < shapes.size(); ++id) {
        pace.tick();
        const auto& edge = std::get<Straight>(shapes[id]);
        const Vec2 along = edge.along().normalized();
        std::vector<Straight> stretches = coveredStretches(edge, id, index, slack);
        stretches.push_back({edge.to, edge.to});
        Vec2 from = edge.from;
        for (const Straight& stretch : stretches) {
            if ((stretch.from - from).dot(along) > slack)
                bare.emplace_back(Straight{from, stretch.from});
            if ((stretch.to - from).dot(along) > 0)
                from = stretch.to;
        }
    }
    return bare;
}

std::vector<Shape> joined(std::vector<Shape> thin)
{
    std::vector<Shape> chains;
    merge::addThinWalls(std::move(thin), chains);
    return chains;
}

Polyline asPolyline(const Shape& thin)
{
    const auto* edge = std::get_if<Straight>(&thin);
    return edge ? Polyline{{edge->from, edge->to}} : std::get<Polyline>(thin);
}

} // namespace

std::vector<Polyline> joinedThinWalls(std::span<const Shape> walls, double slack, Pace& pace)
{
    std::vector<Shape> shapes;
    std::ranges::copy_if(walls, std::back_inserter(shapes),
                         [](const Shape& wall) { return std::holds_alternative<Polygon>(wall); });
    const auto solids = WallId(shapes.size());
    double length = 0;
    for (const Shape& wall : walls)
        if (!std::holds_alternative<Polygon>(wall))
            forEachEdge(wall, [&](const Straight& edge) {
                if (edge.extent == Extent::Segment && edge.along().norm() > slack) {
                    shapes.emplace_back(edge);
                    length += edge.along().norm();
                }
            });
    if (shapes.size() == solids)
        return {};

    Box bounds;
    for (const Shape& shape : shapes)
        bounds.extend(boundsOf(shape));
    // A wall that overhangs another by a drawing's last digit leaves a crumb of its own.
    const double crumb =
        std::min(1e-5 * bounds.diagonal().norm(), 1e-2 * length / double(shapes.size() - solids));
    shapes = bareStretches(shapes, solids, slack, pace);
    shapes = joined(std::move(shapes));
    if (std::erase_if(shapes,
                      [&](const Shape& chain) { return lengthOf(asPolyline(chain)) <= crumb; }) > 0)
        shapes = joined(std::move(shapes));
    std::vector<Polyline> lines;
    std::ranges::transform(shapes, std::back_inserter(lines), asPolyline);
    return lines;
}

} // namespace carom::bake
