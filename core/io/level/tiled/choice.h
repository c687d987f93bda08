#pragma once

#include "core/io/level/tiled/map.h"

namespace carom::tiled {

/// Whether a tile or object is solid, and why, as a clause about its layer.
struct Verdict {
    bool solid = false;
    QString reason;
};

/// Decides what is solid.
struct Choice {
    QStringList named;         // `--solid`; if there are any, nothing else counts
    bool takesTerrain = false; // the second try, when the first found nothing

    /// `item` is empty for a layer by itself. Only tiles on a tile layer count as having shapes.
    Verdict on(const Layer& layer, const Traits& item = {}, bool hasShapes = false) const;
};

bool isOneWay(const Layer& layer, const Traits& item, const std::vector<Object>& tileShapes);

} // namespace carom::tiled
