#pragma once

#include "core/geometry/trace/trace.h"
#include "tests/support/frames.h"

namespace carom::test {

/// Builds a scene from plain coordinates and traces it in a frame, with gravity turned along.
class Stage {
public:
    explicit Stage(const Frame& frame) : m_frame(frame) {}

    Stage& segment(const Vec2& from, const Vec2& to, Extent extent = Extent::Segment)
    {
        return add(Straight{point(from), point(to), extent});
    }
    Stage& circle(const Vec2& center, double radius)
    {
        return add(Circle{point(center), m_frame.length(radius)});
    }
    Stage& polyline(const std::vector<Vec2>& corners) { return add(Polyline{points(corners)}); }
    Stage& loop(const std::vector<Vec2>& corners) { return add(Polyline{points(corners), true}); }
    Stage& polygon(const std::vector<Vec2>& corners) { return add(Polygon{points(corners)}); }
    Stage& room(const Vec2& a, const Vec2& b) { return loop(rectangle(a, b)); }
    Stage& box(const Vec2& a, const Vec2& b) { return polygon(rectangle(a, b)); }
    /// Unit boxes whose tops run along y = 0.
    Stage& tileFloor(int from, int to)
    {
        for (int x = from; x < to; ++x)
            box({x, -1}, {x + 1, 0});
        return *this;
    }
    Stage& falling()
    {
        gravity = m_frame.vector(0, -10);
        return *this;
    }
    Stage& launch(const Vec2& center, double radius, const Vec2& velocity, double restitution = 1,
                  double friction = 0)
    {
        ball = {point(center), m_frame.length(radius), m_frame.vector(velocity.x(), velocity.y()),
                restitution, friction};
        return *this;
    }

    Path path(const TraceLimits& limits = {}) const
    {
        return tracePath(Walls(shapes), ball, gravity, limits);
    }
    Path until(double time) const { return path({.time = time}); }

    std::vector<Shape> shapes;
    Ball ball;
    Vec2 gravity = Vec2::Zero();

private:
    static std::vector<Vec2> rectangle(const Vec2& a, const Vec2& b)
    {
        return {a, {b.x(), a.y()}, b, {a.x(), b.y()}};
    }
    Vec2 point(const Vec2& plain) const { return m_frame.point(plain.x(), plain.y()); }
    Points points(std::vector<Vec2> corners) const
    {
        for (Vec2& corner : corners)
            corner = point(corner);
        return corners;
    }
    Stage& add(Shape shape)
    {
        shapes.push_back(std::move(shape));
        return *this;
    }

    Frame m_frame;
};

/// A state in the frame's plain coordinates.
struct Expected {
    double time;
    Vec2 center;
    Vec2 velocity;
    double leeway = 1; // how many times the frame's slack it may be off
};

inline QString mismatch(const BallState& state, const Frame& frame, const Expected& expected)
{
    const Vec2 center = frame.point(expected.center.x(), expected.center.y());
    const Vec2 velocity = frame.vector(expected.velocity.x(), expected.velocity.y());
    const double slack = expected.leeway * frame.lengthSlack();
    const QStringList parts{
        mismatch(state.time, expected.time, expected.leeway * frame.slack()),
        mismatch(state.center, center, slack),
        mismatch(state.velocity, velocity, slack * std::max(expected.velocity.norm(), 1.0))};
    return parts.join("").isEmpty() ? QString() : "time; centre; velocity: " + parts.join("; ");
}

inline QString mismatch(const Hit& hit, const Frame& frame, const Expected& expected)
{
    return mismatch(BallState{hit.time, hit.center, hit.bounce.outgoing}, frame, expected);
}

} // namespace carom::test

/// Compares a state, or the state just after a hit, with {time, centre, velocity} in `frame`.
#define COMPARE_STATE(actual, ...)                                                                 \
    do {                                                                                           \
        const QString difference = carom::test::mismatch(actual, frame, {__VA_ARGS__});            \
        QVERIFY2(difference.isEmpty(), qPrintable(#actual " " + difference));                      \
    } while (false)

#define COMPARE_END(path, expectedReason, expectedBounces)                                         \
    do {                                                                                           \
        QCOMPARE(nameOf((path).end.reason), nameOf(EndReason::expectedReason));                    \
        QCOMPARE((path).end.bounces, std::uint64_t(expectedBounces));                              \
    } while (false)
