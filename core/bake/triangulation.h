#pragma once

#include "core/geometry/shapes.h"
#include "core/level/pace.h"

#include <optional>

namespace carom::bake {

/// Triangles with a positive signed area. Triangle t has the sides 3t, 3t + 1 and 3t + 2.
struct Triangulation {
    using Index = std::uint32_t;
    static constexpr Index none = ~Index(0);

    std::vector<Vec2> points;  // each once
    std::vector<Index> starts; // each side's first point
    std::vector<Index> twins;  // the same side in the next triangle; none on the outline

    static Index next(Index side) { return side % 3 == 2 ? side - 2 : side + 1; }
    const Vec2& startOf(Index side) const { return points[starts[side]]; }
};

/// Uses the polygon's own corners and no others, and avoids thin triangles where it can.
/// Rings may touch at points. Nothing if they are seen to cross.
std::optional<Triangulation> triangulate(const Polygon& polygon, Pace& pace);

} // namespace carom::bake
