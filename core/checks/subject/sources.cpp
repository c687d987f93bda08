#include "core/checks/subject/sources.h"

#include "core/geometry/distance.h"
#include "core/model/linked_level.h"

#include <QCoreApplication>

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

Circle discRound(const LevelSource::Part& part)
{
    Box box;
    for (const Shape& shape : part.shapes) {
        box.extend(boundsOf(shape));
        if (const auto* line = std::get_if<Straight>(&shape);
            line && line->extent != Extent::Segment)
            return {line->from, largestNumber};
    }
    if (box.isEmpty())
        return {Vec2::Zero()};
    // A little more, for points that merging has rounded.
    return {box.center(), 0.51 * box.diagonal().norm()};
}

bool hasManyCorners(const Shape& shape)
{
    constexpr std::size_t many = 64;
    if (const auto* polygon = std::get_if<Polygon>(&shape))
        return polygon->outline.size() + 3 * polygon->holes.size() > many;
    const auto* polyline = std::get_if<Polyline>(&shape);
    return polyline && polyline->points.size() > many;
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
        if (const LinkedLevel* linked = scene.value(key).level()) {
            levels.push_back(linked->shared());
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
    if (!m_discs) {
        std::vector<Circle> ofParts;
        for (const LevelSource::Part& each : m_level->source.parts)
            ofParts.push_back(discRound(each));
        std::vector<Shape> discs;
        for (const Placement& placed : m_level->source.placements)
            discs.emplace_back(
                Circle{ofParts[placed.index].center + placed.offset, ofParts[placed.index].radius});
        m_discs.emplace(discs);
    }
    std::vector<WallPiece> near;
    m_discs->piecesIn(Box(point), near);
    std::pair<double, Source> nearest{std::numeric_limits<double>::infinity(), 0};
    for (const WallPiece& disc : near)
        nearest = std::min(nearest, {near.size() == 1 ? 0 : distance(disc.wall, point), disc.wall});
    return nearest.second;
}

double Sources::distance(Source source, const Vec2& point) const
{
    const Vec2 local = point - placement(source).offset;
    const std::vector<Shape>& shapes = part(source).shapes;
    double least = std::numeric_limits<double>::infinity();
    if (std::ranges::none_of(shapes, hasManyCorners)) {
        for (const Shape& shape : shapes)
            least = std::min(least, std::abs(footOn(shape, local).distance));
        return least;
    }
    const Walls& index = m_largeParts.try_emplace(placement(source).index, shapes).first->second;
    return std::abs(index.closest(local)->distance);
}

QString Sources::name(Source source) const
{
    const LevelSource::Part& own = part(source);
    const QString layer = layerName(source);
    QString name =
        layer.isEmpty() || own.name.startsWith(layer) ? own.name : layer + ": " + own.name;
    if (!own.isTile)
        return name;
    return QCoreApplication::translate("Checks", "%1 at (%2, %3)")
        .arg(name, QString::number(placement(source).column),
             QString::number(placement(source).row));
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
