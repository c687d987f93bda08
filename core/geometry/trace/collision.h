#pragma once

#include "core/geometry/trace/contacts.h"

namespace carom::tracing {

/// What its contacts do to a ball's velocity.
class Collider {
public:
    /// Changes the velocity so that it presses into no contact. That is a hit unless the change is
    /// within rounding; `doubt` is that of the velocity's direction, in radians.
    std::optional<Hit> collide(BallState& state, const Ball& ball, const Contacts& contacts,
                               double doubt);

private:
    void collectNormals(const Contacts& contacts);

    std::vector<Vec2> m_normals; // kept, so that a bounce allocates nothing
};

} // namespace carom::tracing
