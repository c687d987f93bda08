#pragma once

#include "core/geometry/shapes.h"

#include <QByteArray>

#include <functional>
#include <optional>

namespace carom::svg {

/// Set in the stroke colour of a path whose data has arcs. The bits below it are its number.
inline constexpr std::size_t hasArcsBit = 1 << 23;

/// What Qt Svg drew for one shape, in the root's user units.
struct Outline {
    std::vector<std::vector<Vec2>> runs; // a closed one ends where it starts
    std::optional<Circle> circle;
    bool isCutOff = false;
};

/// Has Qt Svg draw the text of a PlainSvg, and returns the outlines of its `count` shapes.
/// `onDrawn` is told each shape's number and its count of new points, and may throw.
std::vector<Outline> record(const QByteArray& plainSvg, std::size_t count,
                            const std::function<void(std::size_t, std::size_t)>& onDrawn);

} // namespace carom::svg
