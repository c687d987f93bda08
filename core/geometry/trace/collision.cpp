#include "core/geometry/trace/collision.h"

#include "core/geometry/trace/impact.h"

namespace carom::tracing {
namespace {

/// If the ball just fits between two contacts, the surer of them.
const Contact* channelWall(const Contacts& contacts)
{
    const Contact* surest = nullptr;
    const auto rank = [](const Contact& contact) { return fitDoubt(contact, contact); };
    for (const Contact& a : contacts) {
        for (const Contact& b : contacts) {
            if (a.stops() && b.stops() && a.normal.dot(b.normal) < 0 &&
                std::abs(cross(a.normal, b.normal)) <= fitDoubt(a, b) &&
                (!surest || rank(a) < rank(*surest)))
                surest = &a;
        }
    }
    return surest;
}

const Contact* hardestPressed(const Contacts& contacts, const Vec2& velocity)
{
    const Contact* hardest = nullptr;
    double most = 0;
    for (const Contact& contact : contacts) {
        if (const double pressing = -velocity.dot(contact.normal);
            pressing > most && contact.stops()) {
            most = pressing;
            hardest = &contact;
        }
    }
    return hardest;
}

Vec2 placeOnWall(const Contact& contact, const Vec2& center)
{
    if (contact.bend == 0)
        return center;
    if (contact.isFace())
        return Face(contact.edge, contact.slack).footOf(center);
    return contact.edge.from + contact.discRadius * contact.normal;
}

} // namespace

void Collider::collectNormals(const Contacts& contacts)
{
    m_normals.clear();
    // Rounding must not turn an exact fit into a wedge, so its walls are made exactly opposite.
    const Contact* channel = contacts.size() > 1 ? channelWall(contacts) : nullptr;
    for (const Contact& contact : contacts) {
        if (!contact.stops())
            continue;
        if (channel &&
            std::abs(cross(contact.normal, channel->normal)) <= fitDoubt(contact, *channel))
            m_normals.emplace_back(std::copysign(1.0, contact.normal.dot(channel->normal)) *
                                   channel->normal);
        else
            m_normals.push_back(contact.normal);
    }
}

std::optional<Hit> Collider::collide(BallState& state, const Ball& ball, const Contacts& contacts,
                                     double doubt)
{
    const Vec2 incoming = state.velocity;
    const Contact* pressed = hardestPressed(contacts, incoming);
    if (!pressed)
        return std::nullopt;
    collectNormals(contacts);
    Vec2 tangent = nearestFreeVelocity(incoming, m_normals);

    const double speedSquared = incoming.squaredNorm();
    const double angle = std::max(doubt, pressed->doubt);
    if ((tangent - incoming).squaredNorm() <= angle * angle * speedSquared) {
        state.velocity = tangent * std::sqrt(speedSquared / tangent.squaredNorm());
        return std::nullopt;
    }
    // Head-on within rounding: straight back, or a ball dropped on a level floor would creep.
    const double noiseSquared = pressed->doubt * pressed->doubt * speedSquared;
    if (tangent.squaredNorm() <= noiseSquared)
        tangent.setZero();

    Bounce bounce = bounceAmong(incoming, tangent, m_normals, ball.restitution, ball.friction);
    // Likewise for a ball that is thrown straight across an exact fit.
    if (bounce.outgoing.squaredNorm() <= ball.restitution * ball.restitution * noiseSquared)
        bounce.outgoing.setZero();
    state.velocity = bounce.outgoing;
    return Hit{state.time,      state.center, placeOnWall(*pressed, state.center),
               pressed->normal, bounce,       pressed->wall};
}

} // namespace carom::tracing
