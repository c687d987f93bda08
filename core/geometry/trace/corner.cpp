#include "core/geometry/trace/corner.h"

namespace carom::tracing {
namespace {

/// A face that runs out from the ball's centre.
bool isSpoke(const Contact& contact)
{
    return contact.isFace() && contact.isAtEnd();
}

/// 1 if the ball is anticlockwise of the spoke, else −1.
double turnToBall(const Contact& spoke)
{
    return std::copysign(1.0, cross(spoke.onward, spoke.normal));
}

bool isBehindCrossingFace(const Contact& spoke, const Contacts& contacts)
{
    return std::ranges::any_of(contacts, [&](const Contact& face) {
        return face.isFace() && !face.isAtEnd() && face.role == Role::Solid &&
               spoke.onward.dot(face.normal) <= spoke.doubt + face.doubt;
    });
}

/// Of the spokes from which the ball lies a `turn` away, the last when going round by `order`.
Contact* outermostSpoke(Contacts& contacts, double turn, double order, bool withGuessed)
{
    Contact* found = nullptr;
    for (Contact& spoke : contacts) {
        if (!isSpoke(spoke) || turnToBall(spoke) != turn || (spoke.sideIsGuessed && !withGuessed) ||
            isBehindCrossingFace(spoke, contacts))
            continue;
        if (!found || order * cross(found->onward, spoke.onward) > 0)
            found = &spoke;
    }
    return found;
}

Contact blockerAt(Contact contact, const Vec2& normal, Role role)
{
    contact.normal = normal;
    contact.onward = Vec2::Zero();
    contact.bend = 0;
    contact.gap = 0;
    contact.role = role;
    return contact;
}

/// The way that the ball presses on the corner. It may be zero.
Vec2 pushOf(const Arrival& arrival)
{
    const bool moves = arrival.velocity != Vec2::Zero();
    return (moves ? arrival.velocity : arrival.leg.acceleration).normalized();
}

/// A tiny ball meets the flank that it is passing, if there is one, or else the very tip.
std::optional<Contact> tipBetween(const Arrival& arrival, const Contact& a, const Contact& b)
{
    const Vec2 push = pushOf(arrival);
    for (const Contact* flank : {&a, &b}) {
        const double pressing = -push.dot(flank->normal);
        if (arrival.isStart && pressing <= flank->doubt)
            return std::nullopt;
        if (std::abs(pressing) <= flank->doubt && !flank->sideIsGuessed)
            return std::nullopt;
    }
    for (const Contact* flank : {&a, &b}) {
        if (push.dot(flank->onward) < 0)
            return blockerAt(*flank, flank->normal, Role::Tip);
    }
    return blockerAt(a, -push, Role::Tip);
}

void meetLonePoint(const Arrival& arrival, Contacts& contacts)
{
    if (arrival.isStart || std::ranges::any_of(contacts, &Contact::stops))
        return;
    const auto point = std::ranges::find(contacts, 0.0, &Contact::bend);
    if (point != contacts.end())
        *point = blockerAt(*point, -pushOf(arrival), Role::Tip);
}

} // namespace

void resolveCorner(const Arrival& arrival, Contacts& contacts)
{
    // The ball's sector runs anticlockwise from `first` to `last`.
    Contact* first = outermostSpoke(contacts, 1, 1, false);
    Contact* last = outermostSpoke(contacts, -1, -1, false);
    for (Contact& contact : contacts) {
        if (isSpoke(contact))
            contact.role = Role::Hidden;
    }
    bool isConcave = std::ranges::any_of(contacts, &Contact::stops);
    if (!isConcave && (!first || !last)) {
        // The sector is open on one side, so a spoke that lies dead ahead may bound it.
        first = outermostSpoke(contacts, 1, 1, true);
        last = outermostSpoke(contacts, -1, -1, true);
    }
    if (!first && !last) {
        meetLonePoint(arrival, contacts);
        return;
    }

    bool isNeedle = false;
    if (first && last) {
        const double opening = cross(first->onward, last->onward);
        const double doubt = first->doubt + last->doubt;
        if (std::abs(opening) <= doubt && first->onward.dot(last->onward) > 0) {
            const Vec2 back = arrival.leg.start.center - arrival.center;
            isNeedle = first->onward.dot(back) > 0;
            isConcave = isConcave || isNeedle;
        } else {
            isConcave = isConcave || opening >= -doubt;
        }
    }
    if (isConcave) {
        for (Contact* side : {first, last}) {
            if (side)
                side->role = Role::Solid;
        }
        // Its sides pass for parallel, so they alone would let the ball through.
        if (isNeedle)
            contacts.push_back(blockerAt(*first, first->onward, Role::Solid));
        return;
    }

    if (!first || !last) {
        // All spokes lie one way round, so the sector ends on the back of the farthest.
        Contact* nearest = first ? first : last;
        const double turn = turnToBall(*nearest);
        first = nearest;
        last = outermostSpoke(contacts, turn, -turn, true);
        if (last != first)
            last->normal = -last->normal;
    }
    first->role = last->role = Role::Flank;
    if (first == last && arrival.isStart)
        return;
    if (const auto tip = tipBetween(arrival, *first, *last))
        contacts.push_back(*tip);
}

} // namespace carom::tracing
