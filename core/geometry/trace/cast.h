#pragma once

#include "core/geometry/trace/contacts.h"
#include "core/geometry/trace/few_segments.h"

namespace carom::tracing {

/// What a cast starts from. The ball's motion must press into none of its contacts.
struct Outset {
    const Walls& walls;
    const std::optional<FewSegments>& few;
    const Contacts& contacts;
    Vec2 center;
    double radius;
    double margin; // covers the tolerance of every wall
    /// A cast fills this with pieces, among them all that the ball touches where the cast ends.
    std::vector<WallPiece>& near;

    double scale() const { return std::max(magnitude(center), radius); }
};

/// Where a cast first runs into a wall.
struct Meeting {
    double when = never;       // on the cast's own parameter
    double slack = 0;          // the wall's tolerance; zero if the cast ran to its limit
    std::optional<Vec2> exact; // for a point ball, the place on the wall itself

    bool isFound() const { return slack > 0; }

    void offer(double sooner, double wallSlack, const std::optional<Vec2>& place = std::nullopt)
    {
        if (sooner <= when && sooner < never)
            *this = {sooner, std::max(wallSlack, std::numeric_limits<double>::min()), place};
    }
};

/// Along center + when × move.
Meeting castStraight(const Outset& outset, const Vec2& move, double limit);

/// Along center + when × velocity + when² × gravity / 2.
Meeting castFlight(const Outset& outset, const Vec2& velocity, const Vec2& gravity);

/// Round the pivot by `when` radians, setting out along the unit vector `heading`.
Meeting castSwing(const Outset& outset, const Vec2& pivot, const Vec2& heading, double limit);

} // namespace carom::tracing
