#pragma once

#include "core/geometry/shapes.h"

#include <QFlags>

#include <any>
#include <optional>

namespace carom {

/// An object's place in its scene. It survives renaming, and deleting followed by undo.
using Key = std::uint32_t;

inline void sortDistinct(std::vector<Key>& keys)
{
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

/// What an object evaluates to, which decides what it can feed.
enum class Kind : std::uint8_t {
    Point = 1,
    Vector = 2,
    Straight = 4,
    Circle = 8,
    Ball = 16,
    Outline = 32, // a polyline or polygon
    Reading = 64, // feeds nothing
    Level = 128,
};
Q_DECLARE_FLAGS(Kinds, Kind)

} // namespace carom

// Inside the namespace, these would hide the operators of Qt's own flags and keys.
Q_DECLARE_OPERATORS_FOR_FLAGS(carom::Kinds)

namespace carom {

inline constexpr Kinds directedKinds = Kind::Vector | Kind::Straight;
inline constexpr Kinds centredKinds = Kind::Point | Kind::Circle | Kind::Ball;
inline constexpr Kinds wallKinds = Kind::Straight | Kind::Circle | Kind::Outline;

class LinkedLevel;
using LevelRef = std::shared_ptr<const LinkedLevel>;

/// A vector, with the place where it is drawn.
struct Arrow {
    Vec2 from;
    Vec2 vector;

    Vec2 to() const { return from + vector; }
};

struct Missing {
    Undefined reason;
    std::optional<Key> origin; // the input that is undefined, unless this object is the first
};

/// A measurement. Its type may keep what was costly to compute here.
struct Reading {
    std::any details;
};

class Value {
public:
    Value() = default;
    Value(const Missing& missing) : m_held(missing) {}
    Value(Undefined reason) : m_held(Missing{reason}) {}
    Value(const Vec2& point) : m_held(point) {}
    Value(const Arrow& arrow) : m_held(arrow) {}
    Value(Shape shape) : m_held(std::move(shape)) {}
    Value(const Ball& ball) : m_held(ball) {}
    Value(LevelRef level) : m_held(std::move(level)) {}
    Value(Reading reading) : m_held(std::move(reading)) {}

    /// Null unless the value is exactly that.
    template <class T>
    const T* as() const
    {
        return std::get_if<T>(&m_held);
    }

    /// A point, or the centre of a circle or ball.
    Vec2 center() const;
    /// A vector, segment, ray or line.
    Arrow arrow() const;
    /// Anything but a reading or level. A point is a circle with no radius, and a vector a segment.
    Shape shape() const;
    /// The same, and of a level its wall that is nearest to `other`, if it has any.
    std::optional<Shape> shapeNear(const Shape& other) const;
    /// Null unless it is a level.
    const LinkedLevel* level() const { return as<LevelRef>() ? as<LevelRef>()->get() : nullptr; }

private:
    std::variant<Reading, Missing, Vec2, Arrow, Shape, Ball, LevelRef> m_held;
};

} // namespace carom
