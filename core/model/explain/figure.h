#pragma once

#include "core/geometry/trace/trace.h"
#include "core/model/ink.h"
#include "core/model/value.h"

#include <QString>

namespace carom {

/// From the back to the front.
enum class Layer : std::uint8_t { Grid, Halo, Trail, Guide, Shape, Arrow, Dot, Handle };
inline constexpr std::size_t layerCount = 8;

struct Style {
    Ink ink = Ink::Black;
    Layer layer = Layer::Shape;
    Dash dash = Dash::Solid;
    float width = 2;   // pixels
    float opacity = 1; // of the line
    float fill = 0;    // opacity of the inside
};

/// A construction line.
constexpr Style guideStyle(Ink ink, Dash dash = Dash::Dashed)
{
    return {ink, Layer::Guide, dash, 1.2F};
}

constexpr Style arrowStyle(Ink ink, float width = 2)
{
    return {ink, Layer::Arrow, Dash::Solid, width};
}

enum class DotStyle : std::uint8_t { Solid, Hollow, Small, Diamond };

/// Also the order in which labels choose their places.
enum class TextStyle : std::uint8_t { Note, Symbol, Value, Name, Tick };

/// Text that belongs beside a point, a circle or a stretch of line, and finds its own place.
struct Label {
    QString text;
    TextStyle style;
    Ink ink;
    Vec2 from;
    Vec2 to = from;
    Vec2 side = Vec2::Zero();   // the direction to try first, if any
    double radius = 0;          // of the circle round `from` to stay outside
    bool movable = false;       // it is its object's own label, which can be dragged
    std::optional<Vec2> pinned; // pixels from the middle of `from` and `to` to its own
};

/// How much of an object to show.
enum class Detail : std::uint8_t {
    Body,  // what can be clicked
    Brief, // and its name
    Full,  // and every construction line and answer
};

struct Focus {
    Detail detail = Detail::Full;
    bool selected = false;
    std::size_t bounce = 0;     // of a ball's path, the one to take apart
    bool withoutBulk = false;   // a level's walls are drawn elsewhere
    const Path* path = nullptr; // a ball's, if it has been traced already
};

/// What objects illustrate themselves on, in scene coordinates. Drawing, picking and fitting the
/// view each implement it, so they agree on where things are.
class Figure {
public:
    virtual ~Figure() = default;

    /// The length in the scene of one pixel.
    virtual double pixel() const = 0;

    /// What lies outside this box may be left out.
    virtual std::optional<Box> visible() const { return std::nullopt; }

    virtual void shape(const Shape& shape, const Style& style) = 0;
    virtual void arrow(const Arrow& arrow, const Style& style) = 0;
    virtual void dot(const Vec2& at, Ink ink, DotStyle style) = 0;

    /// The arc between two directions, `radius` pixels out.
    virtual void arc(const Vec2& /*vertex*/, const Vec2& /*a*/, const Vec2& /*b*/,
                     double /*radius*/, Ink /*ink*/)
    {
    }
    virtual void rightAngle(const Vec2& /*corner*/, const Vec2& /*a*/, const Vec2& /*b*/,
                            Ink /*ink*/)
    {
    }
    virtual void legs(std::span<const Leg> /*legs*/, const Style& /*style*/) {}
    virtual void label(const Label& /*label*/) {}
};

} // namespace carom
