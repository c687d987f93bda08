#pragma once

#include "core/io/level/tiled/element.h"

namespace carom::tiled {

/// A rectangle of a tile layer: all of it, or one chunk of an infinite map.
struct CellBlock {
    QRect area; // in cells
    std::vector<quint32> gids;
    FilePlace where;
};

/// Spends the cells of every tile layer in a map or group, without decoding any.
void spendOnCells(Element& group, bool infinite, Budget& cells);

/// Decodes a layer's tile data, and takes it out of the element.
std::vector<CellBlock> takeCells(Element& layer, bool infinite);

} // namespace carom::tiled
