#pragma once

#include "core/geometry/bounce.h"
#include "core/geometry/index/walls.h"

#include <cstdint>
#include <optional>

namespace carom {

struct Hit {
    double time;
    Vec2 center;
    Vec2 contact;
    Vec2 normal; // unit, from the wall to the centre
    Bounce bounce;
    WallId wall;
};

struct BallState {
    double time;
    Vec2 center;
    Vec2 velocity;
};

enum class EndReason { Time, Bounces, Escaped, Rest, Stuck };

const char* nameOf(EndReason reason);

struct TraceEnd {
    BallState state;
    EndReason reason;
    std::uint64_t bounces;
};

inline constexpr std::uint64_t defaultBounces = 1000;
/// Ends a trace whose time limit is out of reach, as for a fast ball in a tight spot.
inline constexpr std::uint64_t mostBounces = 1'000'000'000;
/// A Path ends once it holds this many hits or legs.
inline constexpr std::size_t longestPath = 1'000'000;

/// Given one limit, the other is unlimited; given neither, it is 1,000 bounces.
struct TraceLimits {
    std::optional<std::uint64_t> bounces;
    std::optional<double> time;
};

/// A stretch of motion between two events: a flight, a slide, or a swing round a corner.
struct Leg {
    BallState start;
    double duration;           // infinite for the last leg of a ball that escapes
    Vec2 acceleration;         // constant, but on a swing it is gravity
    std::optional<Vec2> pivot; // what a swing circles

    /// `time` is on the trace's clock.
    BallState at(double time) const;
    BallState after(double elapsed) const;
};

/// Hears a trace as it runs. Either function returns false to stop it, as a bounce limit would.
struct TraceListener {
    std::function<bool(const Hit&)> onHit;
    std::function<bool(const Leg&)> onLeg;
};

/// Follows the ball from event to event, in constant memory.
TraceEnd trace(const Walls& walls, const Ball& ball, const Vec2& gravity, const TraceLimits& limits,
               const TraceListener& listener = {});

/// A whole trace, kept for drawing and playing.
struct Path {
    std::vector<Hit> hits;
    std::vector<Leg> legs;
    TraceEnd end;

    /// At a bounce, the state just after it. Past the end it is the end, unless the ball escaped.
    BallState at(double time) const;
};

Path tracePath(const Walls& walls, const Ball& ball, const Vec2& gravity,
               const TraceLimits& limits);

/// The ball's first bounce off one shape, as if nothing else were there.
Result<Hit> firstHit(const Shape& wall, const Ball& ball, const Vec2& gravity);
Result<Hit> firstHit(const Walls& walls, const Ball& ball, const Vec2& gravity);

} // namespace carom
