#pragma once

#include "core/geometry/shapes.h"

#include <optional>
#include <span>

/// Ways to find the even-odd area within closed rings. Each takes the rings' edges in the order of
/// a sweep, and measures from the first so that distant rings keep their digits.
namespace carom::area {

/// The order in which a sweep meets points: by x, then by y.
inline bool isBefore(const Vec2& a, const Vec2& b)
{
    return a.x() != b.x() ? a.x() < b.x() : a.y() < b.y();
}

/// Puts `from` before `to`, sorts by `from`, and drops the edges that have no length.
void orderForSweep(std::vector<Straight>& edges);

/// O(n log n), but gives up if two edges meet other than at ends that they share.
std::optional<double> ofUncrossedEdges(std::span<const Straight> edges);

/// For any edges, in time that follows their number times how many lie one above another.
double bySlabs(std::span<const Straight> edges);

/// For any edges: cuts the plane until few lie in each part, or they are too tangled to part.
double byHalving(std::vector<Straight> edges);

} // namespace carom::area
