#pragma once

#include "core/io/level/godot/art.h"
#include "core/io/level/godot/tile_set.h"

namespace carom::godot {

/// A TileMapLayer, or one layer of a TileMap.
struct TileLayer {
    QString name;      // within a TileMap; empty for a TileMapLayer
    const Value* data; // null if it has no cells
    bool enabled;
    bool collides;
    double z;
};

std::vector<TileLayer> tileLayersOf(const Node& node);

/// Each kind of tile in a layer's data, with the number of its cells.
std::vector<std::pair<TileId, quint64>> tileCountsIn(const Value& data, const FilePlace& where,
                                                     const LevelImport& import);

/// What to do with the cells of a layer.
struct TilePlacing {
    Affine toLevel;
    std::uint32_t layer; // of the level
    bool takeSolids;
    Art* art; // null for none
    double z;
    FilePlace where;
    /// Given each cell that holds a scene, with the cell's centre in the layer.
    std::function<void(const Value& scene, const Vec2& centre, const QString& cell)> onScene;
    std::function<void(double)> onProgress;
};

struct TileCounts {
    std::size_t cells = 0;
    std::size_t withPolygons = 0;
};

TileCounts placeTiles(const Value& data, TileSet& tiles, const TilePlacing& how,
                      LevelImport& import);

} // namespace carom::godot
