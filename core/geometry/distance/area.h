#pragma once

#include "core/geometry/shapes.h"

#include <optional>
#include <span>

/// Two ways to find the even-odd area within closed rings. Both take the rings' edges with `from`
/// before `to`, sorted by `from`, and measure from the first so that distant rings keep their
/// digits.
namespace carom::area {

/// The order in which a sweep meets points: by x, then by y.
inline bool isBefore(const Vec2& a, const Vec2& b)
{
    return a.x() != b.x() ? a.x() < b.x() : a.y() < b.y();
}

/// O(n log n), but gives up if two edges meet other than at ends that they share.
std::optional<double> ofUncrossedEdges(std::span<const Straight> edges);

/// For any edges, in time that follows their number times how many lie one above another.
double ofAnyEdges(std::span<const Straight> edges);

} // namespace carom::area
