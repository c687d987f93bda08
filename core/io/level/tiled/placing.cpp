#include "core/io/level/tiled/placing.h"

namespace carom::tiled {
namespace {

using Shift = Eigen::Translation2d;

/// From columns and rows to pixels.
Affine latticeOf(const Grid& grid)
{
    if (!grid.isometric)
        return Affine(grid.cell.asDiagonal());
    const Vec2 half = grid.cell / 2;
    Affine lattice(Shift(grid.rows * half.x(), 0));
    lattice.linear() << half.x(), -half.x(), half.y(), half.y();
    return lattice;
}

/// Objects on an isometric grid are measured along its axes, a cell's height to the cell.
Affine projectionOf(const Grid& grid)
{
    Affine projection = Affine::Identity();
    if (grid.isometric) {
        projection = latticeOf(grid);
        projection.linear() /= grid.cell.y();
    }
    return projection;
}

Affine frameOf(const Object& object, const Grid& grid)
{
    return Shift(projectionOf(grid) * object.position) * turnByDegrees(object.rotation);
}

/// Fits the image into a box of the given size whose bottom left is the origin.
Affine imageInBox(const TileRef& ref, const Tile& tile, const Vec2& box)
{
    Vec2 scale = box.cwiseQuotient(tile.size.cwiseMax(1));
    if (ref.tileset->keepsAspect)
        scale.setConstant(scale.minCoeff());
    Affine flips = Affine::Identity();
    if (ref.swapsAxes)
        flips.linear() << 0, 1, 1, 0;
    const Vec2 flippedBox = flips * box;
    flips.prescale(Vec2(ref.mirrorsX ? -1 : 1, ref.mirrorsY ? -1 : 1));
    const Vec2 center =
        Vec2(flippedBox.x(), -flippedBox.y()) / 2 + ref.tileset->offset.cwiseProduct(scale);
    return Shift(center) * flips.scale(scale) * Shift(-tile.size / 2);
}

} // namespace

Affine cellCorners(const Grid& grid)
{
    return Shift(grid.isometric ? -grid.cell.x() / 2 : 0, 0) * latticeOf(grid);
}

Polygon cellShape(const Grid& grid)
{
    const Affine fromCorner = Shift(-cellCorners(grid).translation()) * latticeOf(grid);
    return std::get<Polygon>(transformed(rectangleOf({Vec2(0, 0), Vec2(1, 1)}), fromCorner));
}

Box pageOf(const Grid& grid, const Vec2& cells)
{
    return boundsOf(transformed(rectangleOf({Vec2(0, 0), cells}), latticeOf(grid)));
}

Affine imageInCell(const TileRef& ref, const Tile& tile, const Grid& grid)
{
    return Shift(0, grid.cell.y()) *
           imageInBox(ref, tile, ref.tileset->fillsCell ? grid.cell : tile.size);
}

Affine imageOfObject(const Object& object, const Tile& tile, const Grid& grid)
{
    const Vec2 size = (object.size.array() == 0).select(tile.size, object.size);
    const Vec2 anchor = object.tile->tileset->anchor.value_or(Vec2(grid.isometric ? 0.5 : 0, 1));
    return frameOf(object, grid) * Shift((Vec2(0, 1) - anchor).cwiseProduct(size)) *
           imageInBox(*object.tile, tile, size);
}

Affine shapesOnImage(const Tile& tile, const Tileset& tileset)
{
    // An isometric cell sits at the bottom of the image.
    return Affine(Shift(0, tileset.grid.isometric ? tile.size.y() - tileset.grid.cell.y() : 0));
}

Shape shapeOf(const Object& object, const Grid& grid, const Affine& layer)
{
    using Form = Object::Form;
    Affine map = layer * frameOf(object, grid);
    map.linear() *= projectionOf(grid).linear();
    const bool hasPoints = object.form == Form::Polygon || object.form == Form::Polyline;
    if (hasPoints && object.points.size() > 1) {
        if (object.form == Form::Polygon)
            return transformed(Polygon{object.points, {}}, map);
        return transformed(Polyline{object.points}, map);
    }
    const Vec2 size = hasPoints || object.form == Form::Point ? Vec2(0, 0) : object.size;
    const Box box(size.cwiseMin(0), size.cwiseMax(0));
    if ((size.x() == 0) != (size.y() == 0))
        return transformed(Straight{box.min(), box.max()}, map);
    if (object.form == Form::Ellipse && size.x() != 0)
        return ellipseIn(box, map);
    if (object.form == Form::Capsule && size.x() != 0)
        return capsuleIn(box, map);
    return transformed(rectangleOf(box), map);
}

} // namespace carom::tiled
