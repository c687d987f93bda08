#pragma once

#include "core/geometry/trace/features.h"
#include "core/geometry/trace/trace.h"

namespace carom::tracing {

enum class Role : std::uint8_t {
    Solid,  // stops the ball and can carry it
    Flank,  // can carry the ball on from a convex corner, but does not stop it
    Tip,    // a convex corner that stops a point ball
    Hidden, // behind another contact, like the vertices of a seam
};

/// A face or disc that the ball touches or overlaps.
struct Contact {
    Straight edge; // for a disc, both ends are its centre
    Vec2 normal;   // unit, from the wall to the ball's centre
    Vec2 onward;   // where the ball is at the end of a face, the way into the face; else zero
    double gap;
    double bend;       // from a disc's centre to the ball's; infinite for a face, zero at a tip
    double discRadius; // zero for a face or vertex
    double slack;
    double doubt; // of the normal, in radians
    WallId wall;
    Role role = Role::Solid;
    bool sideIsGuessed = false; // the ball's centre came along the face's own line

    bool isFace() const { return bend == never; }
    bool stops() const { return role == Role::Solid || role == Role::Tip; }
    bool isAtEnd() const { return onward != Vec2::Zero(); }
};

using Contacts = std::vector<Contact>;

inline const Contact* contactWith(const Contacts& contacts, const Face& face)
{
    for (const Contact& contact : contacts) {
        if (contact.isFace() && contact.edge == face.edge)
            return &contact;
    }
    return nullptr;
}

inline const Contact* contactWith(const Contacts& contacts, const Circle& disc)
{
    for (const Contact& contact : contacts) {
        if (!contact.isFace() && contact.edge.from == disc.center &&
            contact.discRadius == disc.radius)
            return &contact;
    }
    return nullptr;
}

/// How the ball got to an event. A centre that lies on a wall has no side but by this history.
struct Arrival {
    const Leg& leg;
    const Contacts& before; // at the start of the leg
    Vec2 center;
    Vec2 velocity;
    double radius;
    double scale;
    bool isStart = false; // then the leg only points out the side on which the ball starts
};

/// Replaces `contacts` by all that the ball touches among the pieces, each with its role.
void gatherContacts(const Arrival& arrival, std::span<const WallPiece> pieces, Contacts& contacts);

/// The contact to put the ball exactly on, so that rounding does not pile up. An overlap is left.
const Contact* seatAmong(const Contacts& contacts);

/// By how many radians two normals may miss being opposite, and the ball still fit between them.
double fitDoubt(const Contact& a, const Contact& b);

} // namespace carom::tracing
