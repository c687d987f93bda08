#pragma once

#include "core/geometry/distance.h"
#include "core/model/object_type.h"

/// How near two things are, on the canvas and in formulas.
namespace carom {

/// A circle against one wall.
struct Contact {
    Circle circle;
    Vec2 foot;             // on the wall, nearest to the centre
    double centerDistance; // negative inside a solid
    std::optional<Straight> edge;
    Separation separation;
    QString wallName;
};

Contact contactWith(const Circle& circle, const Node& wall, const Separation& separation);

/// The contact of a ball or circle with the nearest wall other than itself.
std::optional<Contact> nearestContact(const Node& node);

/// `ink` while apart; touching and overlapping have their own colours.
Ink inkOf(ContactState state, Ink ink);

/// The gap or depth with its state in words, and the push if they overlap. `measure` is the
/// `distance` object that asks for it, if there is one.
void markSeparation(const Separation& separation, const Node* measure, Detail detail,
                    Figure& figure);
void markContact(const Contact& contact, const Node* measure, Detail detail, Figure& figure);

void explainSeparation(const Separation& separation, Ink ink, Working& working);
void explainContact(const Contact& contact, Ink ink, Working& working);
void explainNearestContact(const Node& node, Working& working);

void writeNearestContactTest(const Node& node, TestCase& test);

Quantity pushQuantity(const Separation& separation);

} // namespace carom
