#include "core/geometry/distance.h"
#include "core/model/explain/marks.h"
#include "core/model/explain/numbers.h"

namespace carom {
namespace {

/// Of a vector it is a vector; of a point, circle or ball it is a point.
class ProjectionType : public ObjectType {
    enum { Of, Onto };

public:
    ProjectionType()
        : ObjectType({"projection",
                      ObjectType::tr("Projection"),
                      Kind::Point,
                      Ink::Green,
                      {{"of", FieldKind::Input, {}, directedKinds | centredKinds},
                       {"onto", FieldKind::Input, {}, directedKinds | wallKinds | Kind::Level}},
                      false,
                      ObjectType::tr("Project %1 onto %2")})
    {
    }

    Kind kindFrom(std::span<const Kind> inputs) const override
    {
        return directedKinds & inputs[Of] ? Kind::Vector : Kind::Point;
    }

    QString objection(std::span<const Kind> inputs) const override
    {
        if ((directedKinds & inputs[Of]) && !(directedKinds & inputs[Onto]))
            return ObjectType::tr("a vector projects only onto a vector, segment, line or ray");
        return {};
    }

    Value evaluate(const Node& node) const override
    {
        const Node onto = node.input(Onto);
        if (node.kind() == Kind::Point) {
            if (onto.kind() == Kind::Vector && onto.value().arrow().vector.squaredNorm() == 0)
                return Undefined::OntoZeroVector;
            if (!onto.value().shapeNear(Circle{node.input(Of).value().center()}))
                return Undefined::NoWalls;
            return footOf(node).at;
        }
        const Arrow a = node.input(Of).value().arrow();
        const Arrow b = onto.value().arrow();
        const auto parts = project(a.vector, b.vector);
        if (!parts)
            return parts.error();
        // Drawn as a's shadow on b's line.
        return Arrow{b.from + project(Vec2(a.from - b.from), b.vector)->projection,
                     parts->projection};
    }

    Report report(const Node& node) const override
    {
        if (node.kind() == Kind::Point) {
            const Foot foot = footOf(node);
            if (!foot.edge)
                return {{"at", foot.at}, {"distance", std::abs(foot.distance)}};
            return {{"at", foot.at}, {"t", foot.t}, {"distance", std::abs(foot.distance)}};
        }
        const Vec2 a = node.input(Of).value().arrow().vector;
        const Vec2 b = node.input(Onto).value().arrow().vector;
        const auto parts = project(a, b);
        return {{"vector", parts->projection},
                {"rejection", parts->rejection},
                {"signedLength", *signedLength(a, b)}};
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        if (node.kind() == Kind::Point)
            illustratePoint(node, focus, figure);
        else
            illustrateVector(node, focus, figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        if (node.kind() == Kind::Point)
            explainPoint(node, working);
        else
            explainVector(node, working);
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        if (node.kind() == Kind::Vector) {
            const Code a = test.given("a", node.input(Of).value().arrow().vector);
            const Code b = test.given("b", node.input(Onto).value().arrow().vector);
            test.expect("projection", a.dot(b) / b.dot(b) * b, node.value().arrow().vector);
        } else if (const Foot foot = footOf(node); foot.edge) {
            test.expect(
                "foot",
                test.footOn(test.given("point", node.input(Of).value().center()), *foot.edge),
                foot.at);
        } else {
            const Circle point{node.input(Of).value().center()};
            test.contact(point, *node.input(Onto).value().shapeNear(point));
        }
    }

private:
    static constexpr Ink rejectionInk = Ink::Grey;

    /// A vector stands for its whole line.
    static Foot footOf(const Node& node)
    {
        const Vec2 point = node.input(Of).value().center();
        Shape target = *node.input(Onto).value().shapeNear(Circle{point});
        if (node.input(Onto).kind() == Kind::Vector)
            std::get<Straight>(target).extent = Extent::Line;
        return footOn(target, point);
    }

    static void illustratePoint(const Node& node, const Focus& focus, Figure& figure)
    {
        const Vec2 point = node.input(Of).value().center();
        const Vec2 at = node.value().center();
        figure.shape(Straight{point, at}, styled(node, guideStyle(node.ink())));
        figure.dot(at, node.ink(), DotStyle::Hollow);
        markName(node, focus, {{}, TextStyle::Symbol, node.ink(), at, at, at - point}, figure);
        if (focus.detail != Detail::Full)
            return;
        const Foot foot = footOf(node);
        if (foot.edge)
            markFoot(at, point, *foot.edge, node.ink(), figure);
        if (node.input(Onto).kind() == Kind::Vector)
            figure.shape(Straight{foot.edge->from, at}, guideStyle(Ink::Grey, Dash::Dotted));
        figure.label(
            {formatNumber(std::abs(foot.distance)), TextStyle::Value, node.ink(), point, at});
    }

    static void illustrateVector(const Node& node, const Focus& focus, Figure& figure)
    {
        const Arrow a = node.input(Of).value().arrow();
        const Arrow b = node.input(Onto).value().arrow();
        const Arrow shadow = node.value().arrow();
        figure.arrow(shadow, styled(node, arrowStyle(node.ink(), 3.4F)));
        markName(
            node, focus,
            {{}, TextStyle::Symbol, node.ink(), shadow.from, shadow.to(), shadow.to() - a.to()},
            figure);
        if (focus.detail != Detail::Full)
            return;
        figure.shape(Straight{b.from, shadow.to()}, guideStyle(Ink::Grey, Dash::Dotted));
        figure.shape(Straight{a.from, shadow.from}, guideStyle(rejectionInk));
        figure.shape(Straight{a.to(), shadow.to()}, guideStyle(rejectionInk));
        markFoot(shadow.to(), a.to(), {shadow.from, shadow.to()}, rejectionInk, figure);
    }

    static void explainVector(const Node& node, Working& working)
    {
        const Vec2 first = node.input(Of).value().arrow().vector;
        const Vec2 second = node.input(Onto).value().arrow().vector;
        const auto parts = project(first, second);
        const Symbol a = vectorSymbol(node.input(Of));
        const Symbol b = vectorSymbol(node.input(Onto));
        const Symbol shadow = vectorSymbol(node);
        const Symbol factor("k", parts->factor);
        working.derive(ObjectType::tr("Signed length"),
                       {"s", *signedLength(first, second), node.ink()}, "(%1·%2) / |%2|", {a, b});
        working.derive(ObjectType::tr("Factor"), factor, "(%1·%2) / (%2·%2)", {a, b});
        working.derive(ObjectType::tr("Projection"), shadow, "%1 × %2", {factor, b});
        working.derive(ObjectType::tr("Rejection"), {"r", parts->rejection, rejectionInk},
                       "%1 − %2", {a, shadow});
    }

    static void explainPoint(const Node& node, Working& working)
    {
        const Foot foot = footOf(node);
        const Symbol point = centerSymbol(node.input(Of));
        const Symbol result = centerSymbol(node);
        if (foot.edge && foot.edge->along().squaredNorm() > 0) {
            const Node onto = node.input(Onto);
            const bool hasEnds = onto.kind() == Kind::Straight;
            const Symbol start =
                hasEnds ? positionSymbol(onto, 0, "A") : Symbol("A", foot.edge->from);
            const Symbol end = hasEnds ? positionSymbol(onto, 1, "B") : Symbol("B", foot.edge->to);
            const Symbol along(start.name + end.name, foot.edge->along(), onto.ink());
            const Vec2 center = node.input(Of).value().center();
            const Symbol reach(start.name + (point.name.size() == 1 ? point.name : "C"),
                               Vec2(center - foot.edge->from), point.ink);
            const double free =
                projectOnto(center, {foot.edge->from, foot.edge->to, Extent::Line}).t;
            const Symbol t("t", foot.t, node.ink());
            working.derive(ObjectType::tr("From the start"), reach, "%1 − %2", {point, start});
            working.derive(ObjectType::tr("How far along"), {"t", free, node.ink()},
                           "(%1·%2) / (%2·%2)", {reach, along});
            if (foot.edge->extent != Extent::Line)
                working.derive(ObjectType::tr("Kept on the wall"), t,
                               foot.edge->extent == Extent::Ray ? "max(%1, 0)" : "clamp(%1, 0, 1)",
                               {{"t", free, node.ink()}});
            working.derive(ObjectType::tr("Foot"), result, "%1 + %2 × %3", {start, t, along});
        } else {
            working.give(ObjectType::tr("Foot"),
                         ObjectType::tr("the nearest point of %1").arg(node.input(Onto).symbol()),
                         {result});
        }
        working.derive(ObjectType::tr("Distance"), {"d", std::abs(foot.distance), node.ink()},
                       "|%1 − %2|", {point, result});
    }
};

} // namespace

const ObjectType& projectionType()
{
    static const ProjectionType type;
    return type;
}

} // namespace carom
