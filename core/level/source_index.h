#pragma once

#include "core/level/level.h"

#include <mutex>

namespace carom {

/// Such as `Ground: tile 7`. The layer is left out if it has no name, or the part's path holds it.
QString nameOf(const LevelSource& source, const LevelSource::Part& part);
/// Such as `Ground: tile 7 at (12, 3)`.
QString nameOf(const LevelSource& source, const Placement& placement);

/// Finds which placement a point of the outline came from. It is built by the first search, since
/// many levels are never asked. Any thread may search.
class SourceIndex {
public:
    SourceIndex();
    ~SourceIndex();

    /// The number of the placement whose outline is nearest, and of several the lowest. Always
    /// takes the same source. None if nothing is placed.
    std::optional<std::uint32_t> nearest(const Vec2& point, const LevelSource& source) const;

private:
    class Tables;

    mutable std::once_flag m_built;
    mutable std::unique_ptr<const Tables> m_tables;
};

} // namespace carom
