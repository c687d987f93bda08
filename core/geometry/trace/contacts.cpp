#include "core/geometry/trace/contacts.h"

#include "core/geometry/trace/corner.h"

namespace carom::tracing {
namespace {

/// The side of the face that the ball came from: 1 left, −1 right, 0 if nothing tells.
double sideArrivedFrom(const Arrival& arrival, const Face& face)
{
    const Leg& leg = arrival.leg;
    const Vec2 normal = face.normal();
    const double startHeight = face.heightOf(leg.start.center);
    if (const double pull = normal.dot(leg.acceleration); pull != 0 && !leg.pivot) {
        const double rise = normal.dot(leg.start.velocity);
        const double turnTime = -rise / pull;
        const double turnHeight = startHeight + rise * turnTime / 2;
        if (turnTime > 0 && turnTime < leg.duration && std::abs(turnHeight) > face.slack)
            return std::copysign(1.0, turnHeight);
    }
    const Contact* same = contactWith(arrival.before, face);
    if (same && same->role != Role::Hidden)
        return std::copysign(1.0, same->normal.dot(normal));
    if (std::abs(startHeight) > face.slack / 2)
        return std::copysign(1.0, startHeight);
    for (const Contact& earlier : arrival.before) {
        if (earlier.isFace() && earlier.role != Role::Hidden &&
            std::abs(cross(earlier.normal, normal)) <= earlier.doubt + face.doubt())
            return std::copysign(1.0, earlier.normal.dot(normal));
    }
    return 0;
}

void touchFace(const Arrival& arrival, const Face& face, WallId wall, Contacts& contacts)
{
    const double height = face.heightOf(arrival.center);
    if (std::abs(height) > arrival.radius + face.slack)
        return;
    const double doubt = face.doubt();
    const double margin = face.slack + arrival.radius * doubt;
    const double place = face.placeOf(arrival.center);
    if (!face.spans(place, margin) || contactWith(contacts, face))
        return;

    Vec2 onward = Vec2::Zero();
    if (!face.spans(place, -margin))
        onward = place < face.length / 2 || face.edge.extent == Extent::Ray ? face.tangent()
                                                                            : Vec2(-face.tangent());
    const double known = std::abs(height) > face.slack ? height : sideArrivedFrom(arrival, face);
    const double side = std::copysign(1.0, known);
    contacts.push_back({.edge = face.edge,
                        .normal = side * face.normal(),
                        .onward = onward,
                        .gap = side * height - arrival.radius,
                        .bend = never,
                        .discRadius = 0,
                        .slack = face.slack,
                        .doubt = doubt,
                        .wall = wall,
                        .role = known == 0 ? Role::Hidden : Role::Solid,
                        .sideIsGuessed = known == 0});
}

void touchDisc(const Arrival& arrival, const Circle& disc, double slack, WallId wall,
               Contacts& contacts)
{
    const Vec2 offset = arrival.center - disc.center;
    const double reach = arrival.radius + disc.radius;
    if (offset.squaredNorm() > (reach + slack) * (reach + slack) || contactWith(contacts, disc))
        return;
    const double distance = offset.norm();
    const bool hasNormal = distance > slack && !actsAsPoint(reach, slack);
    contacts.push_back({.edge = {disc.center, disc.center},
                        .normal = hasNormal ? Vec2(offset / distance) : Vec2::Zero(),
                        .onward = Vec2::Zero(),
                        .gap = distance - reach,
                        .bend = hasNormal ? distance : 0,
                        .discRadius = disc.radius,
                        .slack = slack,
                        .doubt = hasNormal ? doubtOver(distance, slack) : tolerance(1),
                        .wall = wall,
                        .role = hasNormal ? Role::Solid : Role::Hidden});
}

/// A disc that does not rise above a touched face adds nothing but the error in its own normal.
void hideSunkenDiscs(Contacts& contacts)
{
    for (Contact& disc : contacts) {
        if (disc.isFace())
            continue;
        for (const Contact& face : contacts) {
            if (!face.isFace() || face.role != Role::Solid || disc.role == Role::Hidden)
                continue;
            const double top = face.normal.dot(disc.edge.from - face.edge.from) + disc.discRadius;
            if (top > std::max(face.slack, disc.slack))
                continue;
            const bool takesOver = face.isAtEnd() && std::abs(cross(face.normal, disc.normal)) <=
                                                         2 * (face.doubt + disc.doubt);
            disc.role = takesOver ? Role::Flank : Role::Hidden;
        }
    }
}

/// Most pieces along a leg are far from its end, which shows without a square root.
bool isClearOf(const WallPiece& piece, const Arrival& arrival)
{
    const auto* edge = std::get_if<Straight>(&piece.shape);
    if (!edge)
        return false;
    const Vec2 along = edge->along();
    const double area = cross(along, arrival.center - edge->from);
    const double reach =
        arrival.radius + 2 * tolerance(std::max(arrival.scale, magnitudeOf(*edge)));
    return area * area > reach * reach * along.squaredNorm();
}

} // namespace

void gatherContacts(const Arrival& arrival, std::span<const WallPiece> pieces, Contacts& contacts)
{
    contacts.clear();
    for (const WallPiece& piece : pieces) {
        if (isClearOf(piece, arrival))
            continue;
        forEachFeature(
            piece, arrival.scale,
            [&](const Face& face) { touchFace(arrival, face, piece.wall, contacts); },
            [&](const Circle& disc, double slack) {
                touchDisc(arrival, disc, slack, piece.wall, contacts);
            });
    }
    if (contacts.size() == 1 && contacts[0].role == Role::Solid && !contacts[0].isAtEnd())
        return;
    if (arrival.radius == 0)
        resolveCorner(arrival, contacts);
    hideSunkenDiscs(contacts);
}

const Contact* seatAmong(const Contacts& contacts)
{
    const Contact* closest = nullptr;
    for (const Contact& contact : contacts) {
        if (contact.role == Role::Solid && (!closest || contact.gap < closest->gap))
            closest = &contact;
    }
    // A cast lets the ball sink by one tolerance, and rounding adds to that.
    return closest && closest->gap >= -2 * closest->slack ? closest : nullptr;
}

double fitDoubt(const Contact& a, const Contact& b)
{
    // A disc turned by δ from the narrowest place narrows the way by only bend × δ² / 2.
    const auto roundness = [](const Contact& contact) {
        return contact.isFace() || contact.bend == 0 ? 0 : 2 * std::sqrt(contact.doubt);
    };
    return std::max(a.doubt, b.doubt) + roundness(a) + roundness(b);
}

} // namespace carom::tracing
