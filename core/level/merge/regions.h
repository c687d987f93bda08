#pragma once

#include "core/level/merge/edge_graph.h"

namespace carom::merge {

enum class Fill : std::uint8_t { EvenOdd, NonZero, Positive };

/// A polygon for each connected region that the rule fills, with the solid on the left of every
/// edge. No ring crosses another or touches itself. Nothing if that needs over `mostSplits`.
std::optional<std::vector<Polygon>> regionsOf(EdgeGraph graph, Fill fill, std::size_t mostSplits,
                                              const Pulse& pulse);

} // namespace carom::merge
