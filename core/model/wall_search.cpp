#include "core/model/wall_search.h"

#include "core/geometry/projection.h"
#include "core/model/value.h"

namespace carom {

std::vector<WallId> wallsMeeting(const Walls& walls, const Box& box)
{
    std::vector<WallId> ids = walls.solidsAt(box.center());
    std::vector<WallPiece> pieces;
    walls.piecesIn(box, pieces);
    for (const WallPiece& piece : pieces)
        if (ids.empty() || ids.back() != piece.wall)
            ids.push_back(piece.wall);
    sortDistinct(ids);
    return ids;
}

bool holdsMostWalls(const Box& box, const Walls& walls)
{
    const Box& all = walls.bounds();
    return !all.isEmpty() && box.intersects(all) &&
           box.intersection(all).volume() >= 0.1 * all.volume();
}

std::optional<Straight> edgeAt(const Walls& walls, WallId wall, const Vec2& point)
{
    const Vec2 reach = Vec2::Constant(tolerance(magnitude(point)));
    std::vector<WallPiece> pieces;
    walls.piecesIn({point - reach, point + reach}, pieces);
    std::optional<Straight> nearest;
    for (const WallPiece& piece : pieces) {
        const auto* edge = std::get_if<Straight>(&piece.shape);
        if (piece.wall == wall && edge &&
            (!nearest ||
             projectOnto(point, *edge).distance() < projectOnto(point, *nearest).distance()))
            nearest = *edge;
    }
    return nearest;
}

} // namespace carom
