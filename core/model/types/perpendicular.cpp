#include "core/model/explain/marks.h"

namespace carom {
namespace {

class PerpendicularType : public VectorValuedType {
    enum { Of, Turn };

public:
    PerpendicularType()
        : VectorValuedType({"perpendicular",
                            ObjectType::tr("Perpendicular"),
                            Kind::Vector,
                            Ink::Orange,
                            {{"of", FieldKind::Input, {}, directedKinds},
                             {.name = "turn",
                              .kind = FieldKind::Choice,
                              .fallback = Choice{0},
                              .choices = {"left", "right"}}},
                            false,
                            ObjectType::tr("Perpendicular to %1")})
    {
    }

    Value evaluate(const Node& node) const override
    {
        const Arrow arrow = node.input(Of).value().arrow();
        return Arrow{arrow.from, turnsLeft(node) ? leftOf(arrow.vector) : rightOf(arrow.vector)};
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        markVector(node, focus, figure);
        const Arrow arrow = node.value().arrow();
        figure.rightAngle(arrow.from, arrow.vector, node.input(Of).value().arrow().vector,
                          node.ink());
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        const Node of = node.input(Of);
        const Vec2 vector = of.value().arrow().vector;
        working.derive(turnsLeft(node) ? ObjectType::tr("Turn left") : ObjectType::tr("Turn right"),
                       vectorSymbol(node), turnsLeft(node) ? "(−%2, %1)" : "(%2, −%1)",
                       {{"x", vector.x(), of.ink()}, {"y", vector.y(), of.ink()}});
        working.derive(ObjectType::tr("Check"), {"dot", vector.dot(node.value().arrow().vector)},
                       "%1·%2", {vectorSymbol(of), vectorSymbol(node)});
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Code a = test.given("a", node.input(Of).value().arrow().vector);
        test.expect("turned",
                    turnsLeft(node) ? Code::pair(-a.y(), a.x()) : Code::pair(a.y(), -a.x()),
                    node.value().arrow().vector);
    }

private:
    static bool turnsLeft(const Node& node) { return node.field<Choice>(Turn).index == 0; }
};

} // namespace

const ObjectType& perpendicularType()
{
    static const PerpendicularType type;
    return type;
}

} // namespace carom
