#pragma once

#include "core/level/level.h"

#include <unsupported/Eigen/BVH>

namespace carom {

/// Finds the placement whose outline is nearest to a point.
class SourceIndex {
public:
    explicit SourceIndex(const LevelSource& source);

    /// Takes the source that it was made from. Null if nothing is placed.
    const Placement* nearest(const Vec2& point, const LevelSource& source) const;

private:
    struct Search;

    std::vector<Box> m_partBoxes;
    std::vector<std::size_t> m_runStarts; // neighbours in a row share one leaf
    Eigen::KdBVH<double, 2, std::size_t> m_runs;
};

} // namespace carom
