#pragma once

#include "core/geometry/trace/contacts.h"

namespace carom::tracing {

enum class Motion : std::uint8_t { Flight, Slide, Swing, Rest };

/// How a ball moves on from an event under gravity.
struct Support {
    Motion motion;
    Vec2 velocity;
    /// For a slide or swing: what carries the ball, and the unit vector along which it sets out.
    const Contact* carrier = nullptr;
    Vec2 heading = Vec2::Zero();
    double acceleration = 0; // along the heading
    /// How long the hop would last that was too low to tell from touching, and so was dropped.
    double hopTime = 0;
};

/// The velocity presses into none of the contacts. `doubt` is that of its direction, in radians.
Support findSupport(const Contacts& contacts, const Vec2& velocity, const Vec2& gravity,
                    double doubt);

} // namespace carom::tracing
