#include "core/checks/subject/sources.h"

#include "core/level/source_index.h"
#include "core/model/scene_level.h"

namespace carom::checks {

Sources::Sources(const Scene& scene, const LevelProgress& progress)
    : m_level(levelOf(scene, progress, OwnParts::OneEach)), m_keys(ownWallsOf(scene))
{
}

Source Sources::at(const Vec2& point) const
{
    return m_level->sourceIndex->nearest(point, m_level->source).value_or(0);
}

QString Sources::name(Source source) const
{
    return nameOf(m_level->source, placement(source));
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
    // Copies of a node differ in their paths and numbers, but have the same shape.
    double length = 0;
    for (const Shape& shape : own.shapes) {
        forEachEdge(shape, [&](const Straight& edge) { length += edge.along().norm(); });
        if (const auto* circle = std::get_if<Circle>(&shape))
            length += circle->radius;
    }
    QString node = own.name.section(u'/', -1);
    while (!node.isEmpty() && node.back().isDigit())
        node.chop(1);
    return node + u' ' + QString::number(length, 'g', 5);
}

} // namespace carom::checks
