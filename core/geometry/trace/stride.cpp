#include "core/geometry/trace/stride.h"

#include "core/geometry/trace/swing.h"

namespace carom::tracing {
namespace {

Stride strideTo(const Leg& leg, const Meeting& meeting)
{
    Stride stride{leg, leg.start, meeting.slack};
    if (leg.duration == never)
        return stride;
    stride.end = leg.after(leg.duration);
    if (meeting.exact)
        stride.end.center = *meeting.exact;
    return stride;
}

Stride fly(const Outset& outset, const BallState& start, const Vec2& gravity)
{
    const Meeting meeting = castFlight(outset, start.velocity, gravity);
    Stride stride = strideTo({start, meeting.when, gravity}, meeting);
    if (meeting.isFound())
        stride.scale = start.velocity.norm() * meeting.when;
    return stride;
}

/// A slide ends at a wall, at the end of its face, or where it turns back.
Stride slide(const Outset& outset, const BallState& start, const Support& support)
{
    const Face face(support.carrier->edge, support.carrier->slack);
    const double place = face.placeOf(start.center);
    const double toEnd =
        support.heading.dot(face.along) > 0 ? face.lastPlace() - place : place - face.firstPlace();
    const double speed = start.velocity.norm();
    const double acceleration = support.acceleration;
    const double toHalt = acceleration < 0 ? speed * speed / (-2 * acceleration) : never;

    Meeting meeting = castStraight(outset, support.heading, std::min(toEnd, toHalt));
    meeting.slack = std::max(meeting.slack, face.slack);
    const double distance = meeting.when;
    Leg leg{start, distance, acceleration * support.heading};
    if (distance == toHalt && distance < never) {
        leg.duration = -speed / acceleration;
    } else if (distance > 0 && distance < never) {
        const double endSpeedSquared = std::max(speed * speed + 2 * acceleration * distance, 0.0);
        leg.duration = 2 * distance / (speed + std::sqrt(endSpeedSquared));
    }
    Stride stride = strideTo(leg, meeting);
    if (distance == toHalt)
        stride.end.velocity.setZero();
    return stride;
}

/// A swing ends at a wall, where the ball lifts off, or where it turns back.
Stride swingRound(const Outset& outset, const BallState& start, const Support& support,
                  const Vec2& gravity)
{
    Leg leg{start, 0, gravity, support.carrier->edge.from};
    const Swing swing(leg, support.heading);
    Meeting meeting = castSwing(outset, *leg.pivot, support.heading, swing.angleToLiftOff());
    meeting.slack = std::max(meeting.slack, support.carrier->slack);
    leg.duration = swing.timeToTurn(meeting.when);
    return strideTo(leg, meeting);
}

} // namespace

Stride glide(const Outset& outset, const BallState& start)
{
    const Meeting meeting = castStraight(outset, start.velocity, never);
    // Filled in place: this is the hottest path, and a braced list would clear it all first.
    Stride stride;
    stride.leg.start = start;
    stride.leg.duration = meeting.when;
    stride.leg.acceleration.setZero();
    stride.end = {start.time + meeting.when,
                  meeting.exact.value_or(start.center + meeting.when * start.velocity),
                  start.velocity};
    stride.slack = meeting.slack;
    return stride;
}

Stride moveUnderGravity(const Outset& outset, double time, const Support& support,
                        const Vec2& gravity)
{
    const BallState start{time, outset.center, support.velocity};
    if (support.motion == Motion::Flight)
        return fly(outset, start, gravity);
    if (support.motion == Motion::Slide)
        return slide(outset, start, support);
    return swingRound(outset, start, support, gravity);
}

} // namespace carom::tracing
