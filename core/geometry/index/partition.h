#pragma once

#include "core/geometry/index/segment.h"

namespace carom::spatial {

/// Sorts segments that are too unevenly spread for one grid into groups that are more even: each
/// dense clump, what lies between the clumps, and the long segments. Reorders `members` and returns
/// the groups as parts of it. There is just one if nothing tells the segments apart.
std::vector<std::span<SegmentId>> splitIntoGroups(std::span<const Segment> segments,
                                                  std::span<SegmentId> members);

} // namespace carom::spatial
