#pragma once

#include "core/io/level/tiled/map.h"
#include "core/level/curves.h"

/// Where Tiled draws cells, tiles and objects.
namespace carom::tiled {

/// From a cell's column and row to the top left of the box round it.
Affine cellCorners(const Grid& grid);
/// A cell, measured from that corner.
Polygon cellShape(const Grid& grid);
Box pageOf(const Grid& grid, const Vec2& cells);

/// From the pixels of a tile's image to a cell, measured from its corner.
Affine imageInCell(const TileRef& ref, const Tile& tile, const Grid& grid);
/// From the pixels of a tile object's image to its layer.
Affine imageOfObject(const Object& object, const Tile& tile, const Grid& grid);
/// From where a tile's shapes were drawn to the pixels of its image.
Affine shapesOnImage(const Tile& tile, const Tileset& tileset);

/// The shape of an object that has no tile. One with no size is a polygon with no area.
Shape shapeOf(const Object& object, const Grid& grid, const Affine& layer);

} // namespace carom::tiled
