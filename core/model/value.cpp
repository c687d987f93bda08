#include "core/model/value.h"

#include "core/model/linked_level.h"

namespace carom {

Vec2 Value::center() const
{
    return std::get<Circle>(shape()).center;
}

Arrow Value::arrow() const
{
    if (const auto* arrow = as<Arrow>())
        return *arrow;
    const auto& straight = std::get<Straight>(std::get<Shape>(m_held));
    return {straight.from, straight.along()};
}

Shape Value::shape() const
{
    if (const auto* point = as<Vec2>())
        return Circle{*point};
    if (const auto* arrow = as<Arrow>())
        return Straight{arrow->from, arrow->to()};
    if (const auto* ball = as<Ball>())
        return ball->circle();
    return std::get<Shape>(m_held);
}

std::optional<Shape> Value::shapeNear(const Shape& other) const
{
    if (!level())
        return shape();
    const Shape* wall = level()->wallNearest(other);
    return wall ? std::optional(*wall) : std::nullopt;
}

} // namespace carom
