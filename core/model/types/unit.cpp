#include "core/model/explain/marks.h"

namespace carom {
namespace {

class UnitType : public VectorValuedType {
    enum { Of };

public:
    UnitType()
        : VectorValuedType({"unit",
                            ObjectType::tr("Unit vector"),
                            Kind::Vector,
                            Ink::Teal,
                            {{"of", FieldKind::Input, {}, directedKinds}},
                            false,
                            ObjectType::tr("Unit vector of %1")})
    {
    }

    Value evaluate(const Node& node) const override
    {
        const Arrow arrow = node.input(Of).value().arrow();
        const auto unit = unitVector(arrow.vector);
        return unit ? Value(Arrow{arrow.from, *unit}) : unit.error();
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        working.derive(ObjectType::tr("Unit vector"), vectorSymbol(node), "%1 / |%1|",
                       {vectorSymbol(node.input(Of))});
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Code a = test.given("a", node.input(Of).value().arrow().vector);
        test.expect("unit", a.normalized(), node.value().arrow().vector);
    }
};

} // namespace

const ObjectType& unitType()
{
    static const UnitType type;
    return type;
}

} // namespace carom
