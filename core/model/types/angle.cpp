#include "core/model/explain/marks.h"
#include "core/model/explain/numbers.h"

namespace carom {
namespace {

class AngleType : public ObjectType {
    enum { Between };

public:
    AngleType()
        : ObjectType({"angle",
                      ObjectType::tr("Angle"),
                      Kind::Reading,
                      Ink::Purple,
                      {{"between", FieldKind::InputPair, {}, directedKinds}},
                      false,
                      ObjectType::tr("Angle between %1 and %2"),
                      "α"})
    {
    }

    Value evaluate(const Node& node) const override
    {
        const auto angle = angleOf(node);
        return angle ? Value(Reading{}) : angle.error();
    }

    Report report(const Node& node) const override
    {
        const Angle angle = *angleOf(node);
        return {{"degrees", toDegrees(angle.radians)}, {"cos", angle.cos}, {"dot", angle.dot}};
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        constexpr double radius = 40; // pixels
        const Arrow a = armOf(node, 0);
        const Arrow b = armOf(node, 1);
        const Vec2 vertex = vertexOf(a, b);
        // Short arms show both directions even where the vectors lie elsewhere.
        for (const Arrow& arm : {a, b})
            figure.shape(
                Straight{vertex, vertex + (radius + 14) * figure.pixel() * arm.vector.normalized()},
                guideStyle(node.ink(), Dash::Dotted));
        const QString name = focus.detail == Detail::Full ? node.object().shownLabel() : QString();
        const QString size = formatDegrees(angleOf(node)->radians);
        markOwnLabel(node,
                     markAngle(vertex, a.vector, b.vector, radius,
                               name.isEmpty() ? size : name + " = " + size, node.ink(), figure),
                     figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        const Angle angle = *angleOf(node);
        const Symbol a = vectorSymbol(node.input(Between, 0));
        const Symbol b = vectorSymbol(node.input(Between, 1));
        const Symbol dot("dot", angle.dot);
        const Symbol cos("cos " + node.symbol(), angle.cos, node.ink());
        const bool right = std::abs(angle.cos) <= tolerance(1);
        working.derive(ObjectType::tr("Dot product"), dot, "%1·%2", {a, b});
        working.decide(ObjectType::tr("Its sign"), "%1 > 0 ?", {dot},
                       {right           ? ObjectType::tr("a right angle")
                        : angle.dot > 0 ? ObjectType::tr("acute")
                                        : ObjectType::tr("obtuse"),
                        node.ink()});
        working.derive(ObjectType::tr("Cosine"), cos, "%1 / (|%2| |%3|)", {dot, a, b});
        working.derive(ObjectType::tr("Angle"),
                       {node.symbol(), formatDegrees(angle.radians), node.ink()}, "arccos %1",
                       {cos});
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Code a = test.given("a", armOf(node, 0).vector);
        const Code b = test.given("b", armOf(node, 1).vector);
        test.expect("degrees", Code::degrees(a.cross(b).abs(), a.dot(b)),
                    toDegrees(angleOf(node)->radians));
    }

private:
    static Arrow armOf(const Node& node, int member)
    {
        return node.input(Between, member).value().arrow();
    }

    static Result<Angle> angleOf(const Node& node)
    {
        return angleBetween(armOf(node, 0).vector, armOf(node, 1).vector);
    }

    /// Where their lines cross, unless that is far from both.
    static Vec2 vertexOf(const Arrow& a, const Arrow& b)
    {
        const double along = cross(b.from - a.from, b.vector) / cross(a.vector, b.vector);
        return along >= -1 && along <= 2 ? Vec2(a.from + along * a.vector) : a.from;
    }
};

} // namespace

const ObjectType& angleType()
{
    static const AngleType type;
    return type;
}

} // namespace carom
