#pragma once

#include "core/level/level.h"

namespace carom {

/// Split at non-letters and where lower case turns to upper; in lower case, less one final "s".
QStringList wordsOf(const QString& name);

/// The first word of each kind in a name; empty where there is none.
struct TellingWords {
    QString collision; // such as "solid"
    QString terrain;   // such as "wall"
    QString veto;      // such as "ladder"

    TellingWords() = default;
    explicit TellingWords(const QString& name);
    /// Fills in the kinds that are still empty.
    void add(const TellingWords& other);
};

/// Whether a true or false property of this name says if something is solid.
bool isSolidFlag(const QString& property);

/// Whether a name or property marks a platform that can be passed from below.
bool saysOneWay(const QString& name);

/// "PlayerStart" is a spawn and "Exit 2" a goal, but "EnemySpawn" is neither.
LevelSource::Marker::Role markerRoleOf(const QString& name);

} // namespace carom
