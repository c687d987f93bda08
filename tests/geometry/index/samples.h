#pragma once

#include "core/geometry/index/walls.h"
#include "tests/support/frames.h"
#include "tests/support/worlds.h"

namespace carom::test {

/// Shapes that are hard on an index in one way or another, about ten units across.
struct Sample {
    QString name;
    std::vector<Shape> shapes;
};

std::vector<Sample> samplesIn(const Frame& frame);

/// A shape of any kind with its points on a small integer grid, so that much is degenerate.
Shape gridShape(Dice& dice, const Frame& frame);

/// Somewhere in the samples' space: on the half-integer grid, near a shape, anywhere, or far off.
Vec2 probePoint(Dice& dice, const Frame& frame, std::span<const Shape> shapes);

std::vector<WallPiece> piecesOf(std::span<const Shape> shapes);

/// The shapes indexed once for each set of vector instructions that this processor has.
std::vector<Walls> wallsForEachTarget(std::span<const Shape> shapes);

} // namespace carom::test
