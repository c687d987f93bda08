#pragma once

#include "core/io/level/tiled/element.h"

namespace carom::tiled {

/// A rectangle of a tile layer: all of it, or one chunk of an infinite map.
struct CellBlock {
    QRect area; // in cells
    std::vector<quint32> gids;
    FilePlace where;
};

/// Decodes a layer's tile data, and takes it out of the element.
std::vector<CellBlock> takeCells(Element& layer, bool infinite, Budget& cells);

} // namespace carom::tiled
