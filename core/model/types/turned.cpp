#include "core/model/explain/marks.h"
#include "core/model/explain/numbers.h"

namespace carom {
namespace {

/// A vector as it looks once the plane has turned to lay another along the x-axis.
class TurnedType : public VectorValuedType {
    enum { Of, Axis, From };

public:
    TurnedType()
        : VectorValuedType({"turned",
                            ObjectType::tr("Turned vector"),
                            Kind::Vector,
                            Ink::Teal,
                            {{"of", FieldKind::Input, {}, directedKinds},
                             {"axis", FieldKind::Input, {}, directedKinds},
                             {"from", FieldKind::Position, Vec2(0, 0)}},
                            false,
                            ObjectType::tr("Turn %1 until %2 lies on the x-axis")})
    {
    }

    Value evaluate(const Node& node) const override
    {
        const auto turned = turnedWith(node.input(Of).value().arrow().vector,
                                       node.input(Axis).value().arrow().vector);
        return turned ? Value(Arrow{node.position({From}), *turned}) : turned.error();
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        const Vec2 vector = node.input(Of).value().arrow().vector;
        const Vec2 axis = node.input(Axis).value().arrow().vector;
        const Vec2 turned = node.value().arrow().vector;
        const Symbol a = vectorSymbol(node.input(Of));
        const Symbol b = vectorSymbol(node.input(Axis));
        const Symbol x("x", turned.x(), node.ink());
        if (const auto angle = angleBetween(vector, axis))
            working.derive(ObjectType::tr("A turn keeps angles"), x, "|%1| cos %2",
                           {a, {"α", formatDegrees(angle->radians), Ink::Purple}});
        working.derive(ObjectType::tr("With no angle"), x, "%1·%2 / |%2|", {a, b});
        working.derive(ObjectType::tr("Across"), {"y", turned.y(), node.ink()},
                       "%1·left(%2) / |%2|", {a, b});
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Code a = test.given("a", node.input(Of).value().arrow().vector);
        const Code b = test.given("b", node.input(Axis).value().arrow().vector);
        test.expect("turned", Code::pair(b.dot(a), b.cross(a)) / b.length(),
                    node.value().arrow().vector);
    }
};

} // namespace

const ObjectType& turnedType()
{
    static const TurnedType type;
    return type;
}

} // namespace carom
