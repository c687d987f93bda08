#pragma once

#include "core/bake/baked_level.h"
#include "core/checks/engines.h"
#include "core/level/pace.h"

namespace carom::bake {

/// What the file and the engine can hold.
struct Target {
    Engine engine{};  // with no limits, unless one was chosen
    double metre = 1; // in the level's units
    bool chains = false;
    bool holdsHoles = false;
    bool holdsEndlessLines = false;
    bool holdsFloats = false;
    bool flips = false;
    bool isYDown = false;     // once flipped
    std::vector<Vec2> spawns; // likewise
};

struct Shaped {
    std::vector<Shape> walls;
    std::size_t weldedCorners = 0;
    std::size_t endlessLines = 0; // that were left out
};

/// A merged level's walls in the form that the target needs, or why they cannot be given it.
Result<Shaped, QString> shapedFor(const Target& target, const Level& level, Pace& pace);

} // namespace carom::bake
