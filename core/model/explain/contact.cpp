#include "core/model/explain/contact.h"

#include "core/model/explain/marks.h"
#include "core/model/explain/numbers.h"
#include "core/model/wall_search.h"

namespace carom {
namespace {

constexpr Ink pushInk = Ink::Red;
constexpr Ink readoutInk = Ink::Teal;

QString stateInWords(ContactState state)
{
    if (state == ContactState::Apart)
        return ObjectType::tr("apart");
    return state == ContactState::Touching ? ObjectType::tr("touching")
                                           : ObjectType::tr("overlapping");
}

double shownDistance(const Separation& separation)
{
    return separation.state == ContactState::Touching ? 0 : separation.distance;
}

void explainPush(const Separation& separation, Working& working)
{
    if (separation.state != ContactState::Overlapping)
        return;
    if (separation.push)
        working.give(ObjectType::tr("Push-out"), ObjectType::tr("the shortest move that clears"),
                     {{"push", *separation.push, pushInk}});
    else
        working.warn(ObjectType::tr("Push-out"), explained(separation.push.error()));
}

} // namespace

Contact contactWith(const Circle& circle, const Node& wall, const Separation& separation)
{
    const Foot foot = footOn(*wall.value().shapeNear(circle), circle.center);
    return {circle, foot.at, foot.distance, foot.edge, separation, wall.symbol()};
}

std::optional<Contact> nearestContact(const Node& node)
{
    const Circle circle = std::get<Circle>(node.value().shape());
    const Walls& walls = node.scene().walls();
    const auto nearest = walls.closest(circle.center, node.key());
    if (!nearest)
        return std::nullopt;
    const auto edge = edgeAt(walls, nearest->wall, nearest->at);
    // One edge tells the whole story unless there is a push, and the wall may have a million.
    const Separation between = edge && nearest->distance >= circle.radius
                                   ? separation(circle, *edge)
                                   : separation(circle, *node.scene().wallShape(nearest->wall));
    return Contact{circle,
                   nearest->at,
                   nearest->distance,
                   edge,
                   between,
                   QString::fromStdString(node.scene().wallName(nearest->wall, nearest->at))};
}

Ink inkOf(ContactState state, Ink ink)
{
    if (state == ContactState::Apart)
        return ink;
    return state == ContactState::Touching ? Ink::Green : Ink::Red;
}

void markSeparation(const Separation& separation, const Node* measure, Detail detail,
                    Figure& figure)
{
    const Ink stateInk = inkOf(separation.state, measure ? measure->ink() : readoutInk);
    const Style line{stateInk, Layer::Arrow, Dash::Solid, 1.6F};
    figure.shape(Straight{separation.onFirst, separation.onSecond},
                 measure ? styled(*measure, line) : line);
    figure.dot(separation.onSecond, stateInk, DotStyle::Small);
    figure.dot(separation.onFirst, stateInk, DotStyle::Small);
    if (detail == Detail::Body)
        return;
    QString text = formatNumber(shownDistance(separation));
    if (const QString name = measure ? measure->object().shownLabel() : "d"; !name.isEmpty())
        text = name + " = " + text;
    if (detail == Detail::Full || separation.state != ContactState::Apart)
        text += " · " + stateInWords(separation.state);
    const Label label{text, TextStyle::Value, stateInk, separation.onFirst, separation.onSecond};
    if (measure)
        markOwnLabel(*measure, label, figure);
    else
        figure.label(label);

    if (detail == Detail::Full && separation.state == ContactState::Overlapping &&
        separation.push) {
        const Arrow push{separation.onFirst, *separation.push};
        figure.arrow(push, arrowStyle(pushInk));
        figure.label({ObjectType::tr("push %1").arg(formatPair(push.vector)), TextStyle::Value,
                      pushInk, push.from, push.from, -push.vector});
    }
}

void markContact(const Contact& contact, const Node* measure, Detail detail, Figure& figure)
{
    const Separation& separation = contact.separation;
    markSeparation(separation, measure, detail, figure);
    if (detail != Detail::Full)
        return;
    const Ink stateInk = inkOf(separation.state, measure ? measure->ink() : readoutInk);
    const Circle& circle = contact.circle;
    if (circle.radius > 0) {
        figure.shape(Straight{circle.center, contact.foot}, guideStyle(stateInk, Dash::Dotted));
        figure.dot(circle.center, stateInk, DotStyle::Small);
    }
    if (contact.edge)
        markFoot(contact.foot, circle.center, *contact.edge, stateInk, figure);
    figure.label({"Q", TextStyle::Symbol, stateInk, contact.foot, contact.foot,
                  contact.foot - circle.center});
    if (separation.state == ContactState::Overlapping && separation.push && circle.radius > 0)
        figure.shape(Circle{circle.center + *separation.push, circle.radius}, guideStyle(pushInk));
}

void explainSeparation(const Separation& separation, Ink ink, Working& working)
{
    const Ink stateInk = inkOf(separation.state, ink);
    const Symbol first("P", separation.onFirst, stateInk);
    const Symbol second("Q", separation.onSecond, stateInk);
    const Symbol distance("d", shownDistance(separation), stateInk);
    const bool overlaps = separation.state == ContactState::Overlapping;
    working.give(overlaps ? ObjectType::tr("Deepest points") : ObjectType::tr("Closest points"),
                 ObjectType::tr("one on each"), {first, second});
    working.derive(ObjectType::tr("Distance"), distance, overlaps ? "−|%1 − %2|" : "|%1 − %2|",
                   {first, second});
    working.decide(ObjectType::tr("Collision"), "%1 < 0 ?", {distance},
                   {stateInWords(separation.state), stateInk});
    explainPush(separation, working);
}

void explainContact(const Contact& contact, Ink ink, Working& working)
{
    const Separation& separation = contact.separation;
    const Ink stateInk = inkOf(separation.state, ink);
    const Symbol center("C", contact.circle.center);
    const Symbol foot("Q", contact.foot, stateInk);
    const Symbol radius("r", contact.circle.radius);
    const Symbol distance("d", shownDistance(separation), stateInk);
    const Term verdict{stateInWords(separation.state), stateInk};
    const bool inside = contact.centerDistance < 0;

    working.derive(ObjectType::tr("Distance to %1").arg(contact.wallName), distance,
                   inside ? "−|%1 − %2| − %3" : "|%1 − %2| − %3", {center, foot, radius});
    if (inside)
        working.decide(ObjectType::tr("Collision"), ObjectType::tr("%1 is inside"), {center},
                       verdict);
    else
        working.decide(ObjectType::tr("Collision"), "%1 < %2 ?",
                       {{"|C−Q|²", contact.centerDistance * contact.centerDistance, stateInk},
                        {"r²", contact.circle.radius * contact.circle.radius}},
                       verdict);

    const double depth = -separation.distance;
    if (separation.state == ContactState::Overlapping && separation.push &&
        separation.push->norm() <= depth * (1 + 1e-6))
        working.derive(ObjectType::tr("Push-out"), {"push", *separation.push, pushInk}, "−%1 %2",
                       {distance, {"N", Vec2(*separation.push / depth)}});
    else
        explainPush(separation, working);
}

void explainNearestContact(const Node& node, Working& working)
{
    if (const auto contact = nearestContact(node))
        explainContact(*contact, readoutInk, working);
    else
        working.remark(ObjectType::tr("Distance"),
                       ObjectType::tr("There is no wall to measure to."));
}

void writeNearestContactTest(const Node& node, TestCase& test)
{
    const Circle circle = std::get<Circle>(node.value().shape());
    if (const auto nearest = node.scene().walls().closest(circle.center, node.key()))
        test.contact(circle, *node.scene().wallShape(nearest->wall));
}

Quantity pushQuantity(const Separation& separation)
{
    if (separation.push)
        return {"push", *separation.push};
    return {"push", separation.push.error()};
}

} // namespace carom
