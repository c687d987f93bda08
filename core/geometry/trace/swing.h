#pragma once

#include "core/geometry/trace/trace.h"

namespace carom::tracing {

/// A ball that slides round a pivot under gravity: a pendulum, upside down.
class Swing {
public:
    /// The leg has a pivot. `heading` is the way it sets out, which a ball at rest cannot show.
    Swing(const Leg& leg, const Vec2& heading);

    BallState after(double elapsed) const;

    /// The angle that the ball would turn through before the wall stops pressing on it.
    double angleToLiftOff() const;
    /// The time to turn through the angle, or to come to a halt if that is sooner.
    double timeToTurn(double angle) const;

private:
    double m_startTime;
    Vec2 m_pivot;
    Vec2 m_up;
    Vec2 m_forward; // level, the way in which angles grow
    double m_arm;
    double m_rate;  // √(g / arm); times and spins are in this unit
    double m_angle; // from straight up
    double m_spin;
};

} // namespace carom::tracing
