#include "core/model/linked_level.h"

#include "core/geometry/distance.h"
#include "core/level/curves.h"
#include "core/model/object_type.h"
#include "core/model/wall_search.h"

namespace carom {
namespace {

enum LevelField { File, Solid, Choose, Loaded };

Vec2 somePointOf(const Shape& shape)
{
    if (const auto* circle = std::get_if<Circle>(&shape))
        return circle->center;
    return footOn(shape, boundsOf(shape).center()).at;
}

} // namespace

LinkedLevel::LinkedLevel(LevelLink link, std::shared_ptr<const Level> level, Time readAt)
    : m_link(std::move(link)), m_level(std::move(level)), m_readAt(readAt)
{
    constexpr std::size_t mostMarked = 4000;
    for (const Placement& placed : m_level->source.placements)
        if (const auto& part = m_level->source.parts[placed.index];
            part.oneWay && m_oneWay.size() < mostMarked)
            for (const Shape& shape : part.shapes)
                m_oneWay.push_back(shifted(shape, placed.offset));
}

const Walls& LinkedLevel::walls() const
{
    std::call_once(m_indexed, [this] { m_walls = Walls(m_level->walls); });
    return m_walls;
}

const Shape* LinkedLevel::wallNearest(const Shape& shape) const
{
    const auto first = walls().closest(somePointOf(shape));
    if (!first)
        return nullptr;
    const std::vector<Shape>& all = m_level->walls;
    if (std::holds_alternative<Circle>(shape))
        return &all[first->wall];

    // No wall can be nearer than that one without coming within its distance of the shape's box.
    const Vec2 reach = Vec2::Constant(std::max(first->distance, 0.0));
    const Box own = boundsOf(shape);
    const Box box =
        isUnbounded(shape) ? m_level->bounds : Box(own.min() - reach, own.max() + reach);
    const Shape* nearest = &all[first->wall];
    double least = separation(shape, *nearest).distance;
    for (const WallId id : wallsMeeting(walls(), box)) {
        if (const double distance = separation(shape, all[id]).distance; distance < least) {
            least = distance;
            nearest = &all[id];
        }
    }
    return nearest;
}

Object levelObject(const LevelLink& link)
{
    Object object(*findType("level"));
    object.locked = true;
    setLink(object, link);
    return object;
}

LevelLink linkOf(const Object& object)
{
    return {std::get<QString>(object.fields[File]), std::get<QStringList>(object.fields[Solid]),
            std::get<QString>(object.fields[Choose])};
}

void setLink(Object& object, const LevelLink& link)
{
    object.fields[File] = link.file;
    object.fields[Solid] = link.solid;
    object.fields[Choose] = link.level;
}

void setLevel(Object& object, LevelRef level)
{
    object.fields[Loaded] = std::move(level);
}

} // namespace carom
