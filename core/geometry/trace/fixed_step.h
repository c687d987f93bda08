#pragma once

#include "core/geometry/index/walls.h"

namespace carom {

struct FixedStepLimits {
    double hertz = 60;
    double duration = 10;
    std::size_t mostSteps = 10'000;
};

/// A step that carried the ball's centre through a wall without a bounce off it.
struct Tunnelling {
    std::size_t step; // from positions[step] to the next
    Vec2 at;          // on the wall
    WallId wall;
};

struct FixedStepRun {
    std::vector<Vec2> positions; // the start, then one after each step
    std::vector<Tunnelling> tunnellings;
};

/// What a naive game does each frame: add gravity to the velocity, move, test for overlap with the
/// nearest wall, and reflect if moving inward.
FixedStepRun runFixedStep(const Walls& walls, const Ball& ball, const Vec2& gravity,
                          const FixedStepLimits& limits);

} // namespace carom
