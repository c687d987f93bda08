#include "core/geometry/trace/swing.h"
#include "core/geometry/trace/trace.h"

namespace carom {

const char* nameOf(EndReason reason)
{
    switch (reason) {
    case EndReason::Time:
        return "time";
    case EndReason::Bounces:
        return "bounces";
    case EndReason::Escaped:
        return "escaped";
    case EndReason::Rest:
        return "rest";
    case EndReason::Stuck:
        return "stuck";
    }
    return "";
}

BallState Leg::after(double elapsed) const
{
    if (pivot)
        return tracing::Swing(*this, start.velocity).after(elapsed);
    return {start.time + elapsed,
            start.center + elapsed * (start.velocity + elapsed / 2 * acceleration),
            start.velocity + elapsed * acceleration};
}

BallState Leg::at(double time) const
{
    BallState state = after(time - start.time);
    state.time = time;
    return state;
}

BallState Path::at(double time) const
{
    if (legs.empty() || (time >= end.state.time && end.reason != EndReason::Escaped))
        return end.state;
    // An endless leg has no state at an infinite time.
    time = std::clamp(time, legs.front().start.time, std::max(largestNumber, end.state.time));
    const auto next =
        std::ranges::upper_bound(legs, time, {}, [](const Leg& leg) { return leg.start.time; });
    return std::prev(next)->at(time);
}

Path tracePath(const Walls& walls, const Ball& ball, const Vec2& gravity, const TraceLimits& limits)
{
    Path path;
    const auto keepIn = [](auto& list) {
        return [&list](const auto& item) {
            list.push_back(item);
            return list.size() < longestPath;
        };
    };
    path.end = trace(walls, ball, gravity, limits, {keepIn(path.hits), keepIn(path.legs)});
    return path;
}

Result<Hit> firstHit(const Walls& walls, const Ball& ball, const Vec2& gravity)
{
    std::optional<Hit> first;
    const auto keep = [&first](const Hit& hit) {
        first = hit;
        return false;
    };
    const TraceEnd end = trace(walls, ball, gravity, {.bounces = 1}, {keep});
    if (first)
        return *first;
    if (end.reason == EndReason::Stuck)
        return Undefined::StartsInside;
    return end.reason == EndReason::Rest ? Undefined::AtRest : Undefined::NeverMeets;
}

Result<Hit> firstHit(const Shape& wall, const Ball& ball, const Vec2& gravity)
{
    return firstHit(Walls({&wall, 1}), ball, gravity);
}

} // namespace carom
