#include "core/model/explain/marks.h"

namespace carom {
namespace {

/// A point carried along a vector.
class MovedType : public PointValuedType {
    enum { Of, By };

public:
    MovedType()
        : PointValuedType({"moved",
                           ObjectType::tr("Moved point"),
                           Kind::Point,
                           Ink::Teal,
                           {{"of", FieldKind::Input, {}, Kind::Point},
                            {"by", FieldKind::Input, {}, directedKinds}},
                           false,
                           ObjectType::tr("Move %1 by %2")})
    {
    }

    Value evaluate(const Node& node) const override
    {
        return Vec2(node.input(Of).value().center() + node.input(By).value().arrow().vector);
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        markPoint(node, focus, DotStyle::Hollow, figure);
        if (focus.detail == Detail::Full)
            figure.arrow({node.input(Of).value().center(), node.input(By).value().arrow().vector},
                         guideStyle(node.input(By).ink(), Dash::Dotted));
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        working.derive(ObjectType::tr("Moved"), centerSymbol(node), "%1 + %2",
                       {centerSymbol(node.input(Of)), vectorSymbol(node.input(By))});
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Code step = test.given("step", node.input(By).value().arrow().vector);
        test.expect("moved", test.given("point", node.input(Of).value().center()) + step,
                    node.value().center());
    }
};

} // namespace

const ObjectType& movedType()
{
    static const MovedType type;
    return type;
}

} // namespace carom
