#include "core/geometry/distance.h"
#include "core/model/explain/bounce_parts.h"
#include "core/model/explain/marks.h"
#include "core/model/linked_level.h"

namespace carom {
namespace {

/// Its value is the outgoing vector, drawn from where the bounce happens.
class BounceType : public ObjectType {
    enum { Of, Off };

public:
    BounceType()
        : ObjectType({"bounce",
                      ObjectType::tr("Bounce"),
                      Kind::Vector,
                      outgoingInk,
                      {{"of", FieldKind::Input, {}, directedKinds | Kind::Ball},
                       {"off", FieldKind::Input, {}, wallKinds | Kind::Vector | Kind::Level}},
                      false,
                      ObjectType::tr("Bounce %1 off %2"),
                      "bounce"})
    {
    }

    Value evaluate(const Node& node) const override
    {
        const auto hit = hitOf(node);
        return hit ? Value(Arrow{hit->center, hit->bounce.outgoing}) : hit.error();
    }

    Report report(const Node& node) const override
    {
        const Hit hit = *hitOf(node);
        Report report{{"incoming", hit.bounce.incoming},
                      {"n", hit.bounce.normalPart},
                      {"tangent", hit.bounce.tangent},
                      {"outgoing", hit.bounce.outgoing},
                      {"normal", hit.normal}};
        if (ballOf(node))
            report.insert(report.end(),
                          {{"time", hit.time}, {"contact", hit.contact}, {"center", hit.center}});
        return report;
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        if (const Ball* ball = ballOf(node))
            markBallBounce(*hitOf(node), ball->radius, focus.detail, figure);
        else
            markVectorBounce(*hitOf(node), focus.detail, figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        const Hit hit = *hitOf(node);
        const Ball* ball = ballOf(node);
        if (ball)
            explainArrival(
                hit, *ball, node.scene().settings().gravity,
                footOn(*node.input(Off).value().shapeNear(Circle{hit.contact}), hit.contact).edge,
                working);
        explainBounce(hit, ball ? ball->restitution : 1, ball ? ball->friction : 0, working);
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Ball* ball = ballOf(node);
        const Value& wall = node.input(Off).value();
        if (ball)
            writeBallBounceTest(*hitOf(node), *ball, test);
        else if (directedKinds & node.input(Off).kind())
            test.bounce(normalOf(test.given("wall", wall.arrow().vector)), *hitOf(node), 1, 0);
        else
            writeBallBounceTest(*hitOf(node), {Vec2::Zero()}, test);
    }

private:
    static Code normalOf(const Code& wall)
    {
        return Code::pair(-wall.y(), wall.x()) / wall.length();
    }

    static const Ball* ballOf(const Node& node) { return node.input(Of).value().as<Ball>(); }

    static Result<Hit> hitOf(const Node& node)
    {
        const Value& wall = node.input(Off).value();
        const auto throwAtWall = [&wall](const Ball& ball, const Vec2& gravity) {
            return wall.level() ? firstHit(wall.level()->walls(), ball, gravity)
                                : firstHit(wall.shape(), ball, gravity);
        };
        if (const Ball* ball = ballOf(node))
            return throwAtWall(*ball, node.scene().settings().gravity);
        const Arrow arrow = node.input(Of).value().arrow();
        if (directedKinds & node.input(Off).kind())
            return reflect(arrow, std::get<Straight>(wall.shape()));
        // Other walls face many ways, so it matters where the vector, carried on, arrives.
        if (arrow.vector == Vec2::Zero())
            return Undefined::NoDirection;
        return throwAtWall({arrow.from, 0, arrow.vector}, Vec2::Zero());
    }

    /// A straight wall faces one way everywhere, so the vector's place only decides the picture.
    static Result<Hit> reflect(const Arrow& arrow, const Straight& wall)
    {
        const Vec2 across = leftOf(wall.along());
        const auto bounce = bounceOff(arrow.vector, across);
        if (!bounce)
            return Undefined::CoincidentPoints;
        const double approach = arrow.vector.dot(across);
        const double steps = (wall.from - arrow.from).dot(across) / approach;
        constexpr double farthestSteps = 1000;
        const Vec2 aim =
            arrow.from + (steps >= 0 && steps < farthestSteps ? steps : 1) * arrow.vector;
        const Vec2 at = projectOnto(aim, wall).foot;
        return Hit{0, at, at, (approach > 0 ? -1 : 1) * across.normalized(), *bounce, 0};
    }
};

} // namespace

const ObjectType& bounceType()
{
    static const BounceType type;
    return type;
}

} // namespace carom
