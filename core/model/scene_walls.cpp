#include "core/model/linked_level.h"
#include "core/model/scene.h"

namespace carom {

Key Scene::ownerOf(WallId wall) const
{
    const LevelWalls* holder = levelHolding(wall);
    return holder ? holder->key : wall;
}

const Shape* Scene::wallShape(WallId wall) const
{
    if (const LevelWalls* holder = levelHolding(wall))
        return &holder->level->level().walls[wall - holder->first];
    return wall < m_keyCount && object(wall).wall ? value(wall).as<Shape>() : nullptr;
}

std::string Scene::wallName(WallId wall, const Vec2& at) const
{
    const LevelWalls* holder = levelHolding(wall);
    if (!holder)
        return object(wall).id;
    const std::string source = holder->level->level().sourceAt(at).toStdString();
    return m_levels.size() > 1 ? object(holder->key).id + ": " + source : source;
}

std::vector<Scene::LevelWalls> Scene::levelWallsFrom(WallId first) const
{
    std::vector<LevelWalls> ranges;
    for (const Key key : m_levels) {
        if (!object(key).wall)
            continue;
        ranges.push_back({key, first, *value(key).as<LevelRef>()});
        first += WallId(ranges.back().level->level().walls.size());
    }
    return ranges;
}

const Scene::LevelWalls* Scene::levelHolding(WallId wall) const
{
    const auto after = std::ranges::upper_bound(m_levelWalls, wall, {}, &LevelWalls::first);
    return after == m_levelWalls.begin() ? nullptr : &after[-1];
}

void Scene::indexAllWalls()
{
    // Room for new objects, so that adding one seldom renumbers the levels' walls.
    m_firstLevelWall = 2 * m_keyCount + 4096;
    m_levelWalls = levelWallsFrom(m_firstLevelWall);
    WallId count = m_keyCount;
    if (!m_levelWalls.empty())
        count = m_levelWalls.back().first + WallId(m_levelWalls.back().level->level().walls.size());
    m_walls = Walls(count, [this](WallId wall) { return wallShape(wall); });
}

} // namespace carom
