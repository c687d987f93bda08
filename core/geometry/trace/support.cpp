#include "core/geometry/trace/support.h"

namespace carom::tracing {
namespace {

/// A cornered ball that could not climb this many tolerances has stopped.
constexpr double stillTolerances = 100;

bool isStill(const Contact& contact, const Vec2& velocity, const Vec2& gravity)
{
    return velocity.squaredNorm() <= 2 * gravity.norm() * stillTolerances * contact.slack;
}

Support restAfter(double hopTime)
{
    return {.motion = Motion::Rest, .velocity = Vec2::Zero(), .hopTime = hopTime};
}

/// The motion along a contact, if gravity holds the ball on it. Other contacts are ignored.
std::optional<Support> carriedBy(const Contact& contact, const Vec2& velocity, const Vec2& gravity,
                                 double courseDoubt)
{
    const Vec2 tangent = leftOf(contact.normal);
    const double speedDoubt = std::max(contact.doubt, courseDoubt) * velocity.norm();
    const double pullDoubt = contact.doubt * gravity.norm();
    double speed = velocity.dot(tangent);
    double acceleration = gravity.dot(tangent);
    if (std::abs(acceleration) <= pullDoubt)
        acceleration = 0;

    double pull = -gravity.dot(contact.normal);
    if (contact.role == Role::Tip && acceleration == 0 && pull > 0 &&
        isStill(contact, velocity, gravity))
        return restAfter(2 * velocity.norm() / pull);
    if (contact.role == Role::Hidden || contact.bend == 0)
        return std::nullopt;
    pull -= speed * speed / contact.bend;

    double rise = velocity.dot(contact.normal);
    if (std::abs(rise) <= speedDoubt)
        rise = 0;
    if (pull <= pullDoubt || rise * rise > 2 * pull * contact.slack)
        return std::nullopt;
    const double hopTime = 2 * std::max(rise, 0.0) / pull;

    const bool turnsAtOnce =
        speed * acceleration < 0 && speed * speed <= 2 * std::abs(acceleration) * contact.slack;
    if (turnsAtOnce || std::abs(speed) <= speedDoubt)
        speed = 0;
    if (speed == 0 && acceleration == 0)
        return restAfter(hopTime);
    const double way = std::copysign(1.0, speed != 0 ? speed : acceleration);
    return Support{contact.isFace() ? Motion::Slide : Motion::Swing,
                   speed * tangent,
                   &contact,
                   way * tangent,
                   way * acceleration,
                   hopTime};
}

bool isBarred(const Support& support, const Contacts& contacts)
{
    const Contact& carrier = *support.carrier;
    return std::ranges::any_of(contacts, [&](const Contact& other) {
        const double doubt = other.normal.dot(carrier.normal) < 0 ? fitDoubt(carrier, other)
                                                                  : carrier.doubt + other.doubt;
        return other.role == Role::Solid && support.heading.dot(other.normal) < -doubt;
    });
}

} // namespace

Support findSupport(const Contacts& contacts, const Vec2& velocity, const Vec2& gravity,
                    double doubt)
{
    std::optional<Support> best;
    std::optional<Support> barred;
    for (const Contact& contact : contacts) {
        const std::optional<Support> support = carriedBy(contact, velocity, gravity, doubt);
        if (!support)
            continue;
        if (support->motion == Motion::Rest)
            return *support;
        if (isBarred(*support, contacts))
            barred = support;
        // Of walls that lie the same way, the flattest is the one that the ball stays on.
        else if (support->heading.dot(contact.onward) >= 0 &&
                 (!best || contact.bend > best->carrier->bend))
            best = support;
    }
    if (best)
        return *best;
    if (!barred || !isStill(*barred->carrier, velocity, gravity))
        return {Motion::Flight, velocity};

    Support stopped = velocity == Vec2::Zero()
                          ? restAfter(0)
                          : findSupport(contacts, Vec2::Zero(), gravity, doubt);
    stopped.hopTime = barred->hopTime;
    return stopped;
}

} // namespace carom::tracing
