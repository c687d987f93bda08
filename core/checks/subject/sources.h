#pragma once

#include "core/level/level.h"
#include "core/model/scene.h"

namespace carom::checks {

/// Where a wall came from: a place in the level's list of placements.
using Source = std::uint32_t;

/// A scene's own walls and those of its levels as one level, and the way back to each.
class Sources {
public:
    /// level() is null if `progress` cancelled it.
    Sources(const Scene& scene, const LevelProgress& progress);

    const std::shared_ptr<const Level>& level() const { return m_level; }
    Source count() const { return Source(m_level->source.placements.size()); }

    /// Of the wall at a point of the outline.
    Source at(const Vec2& point) const;
    const Placement& placement(Source source) const { return m_level->source.placements[source]; }
    const LevelSource::Part& part(Source source) const
    {
        return m_level->source.parts[placement(source).index];
    }
    QString name(Source source) const;
    /// Empty for the scene's own walls.
    QString layerName(Source source) const;
    /// If it is one of the scene's own objects.
    std::optional<Key> key(Source source) const;

    /// The same for all copies of one tile or one prefabricated object, wherever they are.
    QString kind(Source source) const;

private:
    std::shared_ptr<const Level> m_level;
    std::vector<Key> m_keys; // of the first parts, which are the scene's own
};

} // namespace carom::checks
