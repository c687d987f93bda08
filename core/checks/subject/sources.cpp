#include "core/checks/subject/sources.h"

#include "core/model/linked_level.h"

namespace carom::checks {
namespace {

void append(LevelSource& all, const LevelSource& more)
{
    const auto firstLayer = std::uint32_t(all.layers.size());
    const auto firstPart = std::uint32_t(all.parts.size());
    all.layers.insert(all.layers.end(), more.layers.begin(), more.layers.end());
    all.markers.insert(all.markers.end(), more.markers.begin(), more.markers.end());
    for (const LevelSource::Part& part : more.parts)
        all.parts.emplace_back(part).layer += firstLayer;
    for (const Placement& placement : more.placements)
        all.placements.emplace_back(placement).index += firstPart;
    if (more.page)
        all.page = all.page.value_or(Box()).merged(*more.page);
    if (!all.tileSize)
        all.tileSize = more.tileSize;
}

} // namespace

Sources::Sources(const Scene& scene, const LevelProgress& progress)
{
    LevelSource all;
    all.layers.push_back({.solid = true});
    std::vector<std::shared_ptr<const Level>> levels;
    for (const Key key : scene.keys()) {
        const Object& object = scene.object(key);
        if (!object.wall)
            continue;
        if (const auto* linked = scene.value(key).as<LevelRef>(); linked && *linked) {
            levels.emplace_back(*linked, &(*linked)->level());
        } else if (const Shape* shape = scene.value(key).as<Shape>()) {
            all.placements.push_back({.index = std::uint32_t(all.parts.size())});
            all.parts.push_back({{*shape}, object.name(), 0});
            m_keys.push_back(key);
        }
    }
    if (m_keys.empty() && levels.size() == 1) {
        m_level = levels.front();
        return;
    }
    for (const auto& level : levels)
        append(all, level->source);
    m_level = makeLevel(std::move(all), progress);
}

Source Sources::at(const Vec2& point) const
{
    return m_level->placementAt(point).value_or(0);
}

QString Sources::name(Source source) const
{
    return key(source) ? part(source).name : m_level->nameOf(source);
}

QString Sources::layerName(Source source) const
{
    return m_level->source.layers[part(source).layer].name;
}

std::optional<Key> Sources::key(Source source) const
{
    const std::uint32_t index = placement(source).index;
    return index < m_keys.size() ? std::optional(m_keys[index]) : std::nullopt;
}

QString Sources::kind(Source source) const
{
    const LevelSource::Part& own = part(source);
    if (own.isTile || key(source) || !own.name.contains(u'/'))
        return own.name;
    // Instances of one scene differ in their paths, but end in the same node with the same shape.
    double length = 0;
    for (const Shape& shape : own.shapes) {
        forEachEdge(shape, [&](const Straight& edge) { length += edge.along().norm(); });
        if (const auto* circle = std::get_if<Circle>(&shape))
            length += circle->radius;
    }
    return own.name.section(u'/', -1) + u' ' + QString::number(length, 'g', 5);
}

} // namespace carom::checks
