#pragma once

#include "core/io/level/ldtk/fields.h"

namespace carom::ldtk {

/// Something that can be taken as solid: one value of an IntGrid layer, or all of a layer of tiles.
struct Candidate {
    QString layer;
    quint32 value; // 0 for tiles
    QString identifier;
    QString group;
    bool isAlone = true; // in its layer
    bool solid = false;
    QString reason;

    /// As `--solid` takes it.
    QString name() const;
};

std::vector<Candidate> candidatesIn(const Fields& definitions, LevelImport& import);

/// By `--solid`, or else by the words in their names.
void chooseSolids(std::vector<Candidate>& candidates, LevelImport& import);

} // namespace carom::ldtk
