#include "core/model/explain/contact.h"
#include "core/model/explain/marks.h"

namespace carom {
namespace {

class DistanceType : public ObjectType {
    enum { Between };

public:
    DistanceType()
        : ObjectType(
              {"distance",
               ObjectType::tr("Distance"),
               Kind::Reading,
               Ink::Teal,
               {{"between", FieldKind::InputPair, {}, centredKinds | wallKinds | Kind::Level}},
               false,
               ObjectType::tr("Distance from %1 to %2"),
               "d"})
    {
    }

    QString objection(std::span<const Kind> inputs) const override
    {
        return std::ranges::count(inputs, Kind::Level) > 1
                   ? ObjectType::tr("only one of the two can be a level")
                   : QString();
    }

    Value evaluate(const Node& node) const override
    {
        const Value& first = node.input(Between, 0).value();
        const Value& second = node.input(Between, 1).value();
        const auto from = first.level() ? first.shapeNear(second.shape()) : first.shape();
        const auto to = from ? second.shapeNear(*from) : std::nullopt;
        return to ? Value(Reading{separation(*from, *to)}) : Undefined::NoWalls;
    }

    Report report(const Node& node) const override
    {
        const Separation& between = separationOf(node);
        return {{"distance", between.distance},
                {"state", QString(nameOf(between.state))},
                {"closest", std::array{between.onFirst, between.onSecond}},
                pushQuantity(between)};
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        if (const auto contact = focus.detail == Detail::Full ? contactOf(node) : std::nullopt)
            markContact(*contact, &node, focus.detail, figure);
        else
            markSeparation(separationOf(node), &node, focus.detail, figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        if (const auto contact = contactOf(node))
            explainContact(*contact, node.ink(), working);
        else
            explainSeparation(separationOf(node), node.ink(), working);
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        for (const int member : {0, 1}) {
            if (centredKinds & node.input(Between, member).kind()) {
                const Circle circle = std::get<Circle>(node.input(Between, member).value().shape());
                test.contact(circle, *node.input(Between, 1 - member).value().shapeNear(circle));
                return;
            }
        }
        // Between edges, the gap runs from a point of one to the nearest edge of the other.
        if (const Separation& between = separationOf(node);
            between.state != ContactState::Overlapping) {
            const Circle nearest{between.onFirst};
            test.contact(nearest, *node.input(Between, 1).value().shapeNear(nearest));
        }
    }

private:
    static const Separation& separationOf(const Node& node)
    {
        return *std::any_cast<Separation>(&node.value().as<Reading>()->details);
    }

    /// A circle against a wall has formulas of its own.
    static std::optional<Contact> contactOf(const Node& node)
    {
        const Node first = node.input(Between, 0);
        const Node second = node.input(Between, 1);
        if (!((Kind::Circle | Kind::Ball) & first.kind()) || second.kind() == Kind::Point)
            return std::nullopt;
        return contactWith(std::get<Circle>(first.value().shape()), second, separationOf(node));
    }
};

} // namespace

const ObjectType& distanceType()
{
    static const DistanceType type;
    return type;
}

} // namespace carom
