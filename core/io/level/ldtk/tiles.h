#pragma once

#include "core/io/level/ldtk/fields.h"

namespace carom::ldtk {

/// A placed tile, in pixels.
struct Tile {
    QPoint inLayer;
    QPoint inImage;
    quint32 flips; // 1 mirrors x, and 2 mirrors y
};

/// Keeps a large level small in memory: tiles are packed as they are read, as are grid values.
JsonPacking packingFor(const QString& file);

/// Those that rules placed, then those placed by hand.
void forEachTile(const Fields& layer, const std::function<void(const Tile&)>& visit);

Vec2 offsetOf(const Fields& layer);

/// Adds the level's background image and its visible tiles.
void addArt(const Fields& level, const Fields& definitions, LevelImport& import);

} // namespace carom::ldtk
