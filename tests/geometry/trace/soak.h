#pragma once

#include "core/geometry/trace/trace.h"
#include "tests/support/worlds.h"

/// Elastic balls in the rooms that are hardest to stay in. The tests and the benchmark share it.
namespace carom::test {

/// Corners round the origin, at `inner` or more and at most 10 from it.
inline std::vector<Vec2> jaggedRoom(Dice& dice, double inner)
{
    std::vector<Vec2> corners;
    const std::size_t count = 5 + dice.below(28);
    for (std::size_t i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * (i + dice.between(0, 0.5)) / count;
        corners.emplace_back(dice.between(inner, 10) * Vec2(std::cos(angle), std::sin(angle)));
    }
    return corners;
}

/// A room with needles down to 10⁻⁴ radians wide, some pointing out and some in.
inline std::vector<Vec2> needleRoom(Dice& dice)
{
    std::vector<Vec2> corners;
    const std::size_t count = 4 + dice.below(6);
    for (std::size_t i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * (i + dice.between(0, 0.3)) / count;
        const Vec2 out(std::cos(angle), std::sin(angle));
        const Vec2 half = 2 * std::pow(10, dice.between(-4, -1)) * leftOf(out);
        corners.insert(corners.end(), {6 * out - half, (i % 2 ? 10 : 2) * out, 6 * out + half});
    }
    return corners;
}

struct SoakResult {
    std::uint64_t bounces = 0;
    std::uint64_t balls = 0;
    std::uint64_t escapes = 0; // balls that left their room, or stopped
    double worstDrift = 0;     // relative change of speed
};

inline void soakBall(const Walls& walls, const Polygon& room, const Ball& ball,
                     std::uint64_t bounces, SoakResult& result)
{
    Leg longest{.start = {0, ball.center, ball.velocity}, .acceleration = Vec2::Zero()};
    std::uint64_t legs = 0;
    const auto keepLongestLateLeg = [&](const Leg& leg) {
        if (2 * ++legs > bounces && leg.duration > longest.duration)
            longest = leg;
        return true;
    };
    const TraceEnd end =
        trace(walls, ball, Vec2::Zero(), {.bounces = bounces}, {.onLeg = keepLongestLateLeg});
    ++result.balls;
    result.bounces += end.bounces;
    if (end.reason != EndReason::Bounces ||
        !contains(room, longest.after(longest.duration / 2).center))
        ++result.escapes;
    result.worstDrift =
        std::max(result.worstDrift, std::abs(end.state.velocity.norm() / ball.velocity.norm() - 1));
}

/// Each room gets a short shot at each of its corners, and one long shot at random.
inline SoakResult soak(std::uint64_t bounces, std::uint64_t longShot, std::uint64_t seed)
{
    Dice dice(seed);
    SoakResult result;
    while (result.bounces < bounces) {
        std::vector<Vec2> corners = dice.below(2) ? jaggedRoom(dice, 2) : needleRoom(dice);
        const Vec2 origin = Vec2::Constant(dice.below(2) ? 1e7 : 0);
        for (Vec2& corner : corners)
            corner += origin;
        const Polygon room{corners};
        const std::vector<Shape> shapes{Polyline{room.outline, true}};
        const Walls walls(shapes);

        const Vec2 center = origin + 0.3 * dice.direction();
        const double radius = dice.below(2) ? 0 : std::pow(10, dice.between(-6, -0.5));
        const double speed = std::pow(10, dice.between(-2, 8));
        for (const Vec2& corner : corners)
            soakBall(walls, room, {center, radius, speed * (corner - center).normalized()}, 40,
                     result);
        soakBall(walls, room, {center, radius, speed * dice.direction()}, longShot, result);
    }
    return result;
}

} // namespace carom::test
