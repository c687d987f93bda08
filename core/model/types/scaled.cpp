#include "core/model/explain/marks.h"

namespace carom {
namespace {

class ScaledType : public VectorValuedType {
    enum { Of, By };

public:
    ScaledType()
        : VectorValuedType(
              {"scaled",
               ObjectType::tr("Scaled vector"),
               Kind::Vector,
               Ink::Teal,
               {{"of", FieldKind::Input, {}, directedKinds}, {"by", FieldKind::Number, -1.0}},
               false,
               ObjectType::tr("Flip or scale %1")})
    {
    }

    Value evaluate(const Node& node) const override
    {
        const Arrow arrow = node.input(Of).value().arrow();
        return Arrow{arrow.from, node.field<double>(By) * arrow.vector};
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        working.derive(ObjectType::tr("Scaled"), vectorSymbol(node), "%1 × %2",
                       {{"k", node.field<double>(By)}, vectorSymbol(node.input(Of))});
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Code a = test.given("a", node.input(Of).value().arrow().vector);
        test.expect("scaled", test.given("k", node.field<double>(By)) * a,
                    node.value().arrow().vector);
    }
};

} // namespace

const ObjectType& scaledType()
{
    static const ScaledType type;
    return type;
}

} // namespace carom
