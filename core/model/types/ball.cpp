#include "core/model/ball_path.h"
#include "core/model/explain/bounce_parts.h"
#include "core/model/explain/contact.h"
#include "core/model/explain/marks.h"
#include "core/model/explain/numbers.h"
#include "core/model/wall_search.h"

namespace carom {
namespace {

class BallType : public ObjectType {
    enum { Center, Radius, Velocity, Restitution, Friction, Trail, ShowDistance, ShowBounce };

public:
    BallType()
        : ObjectType({"ball",
                      ObjectType::tr("Ball"),
                      Kind::Ball,
                      incomingInk,
                      {{"center", FieldKind::Position},
                       {.name = "radius", .kind = FieldKind::Radius, .least = 0},
                       {"velocity", FieldKind::Velocity, Vec2(0, 0)},
                       {.name = "restitution",
                        .kind = FieldKind::Number,
                        .fallback = 1.0,
                        .least = 0,
                        .most = 1},
                       {.name = "friction",
                        .kind = FieldKind::Number,
                        .fallback = 0.0,
                        .least = 0,
                        .most = 1},
                       {.name = "trail",
                        .kind = FieldKind::Count,
                        .fallback = 4.0,
                        .least = 1,
                        .most = longestTrail},
                       {"showDistance", FieldKind::Flag, true},
                       {"showBounce", FieldKind::Flag, true}}})
    {
    }

    Value evaluate(const Node& node) const override
    {
        return Ball{node.position({Center}), node.field<double>(Radius), node.velocity(Velocity),
                    node.field<double>(Restitution), node.field<double>(Friction)};
    }

    Report report(const Node& node) const override
    {
        Report report{{"state", QString(nameOf(stateOf(node)))}};
        if (const auto contact = nearestContact(node)) {
            report.push_back({"wall", contact->wallName});
            report.push_back({"distance", contact->separation.distance});
            report.push_back({"foot", contact->foot});
            report.push_back(pushQuantity(contact->separation));
        }
        return report;
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        const Ball& ball = *node.value().as<Ball>();
        const bool overlaps = stateOf(node) == ContactState::Overlapping;
        const Ink ink = overlaps ? inkOf(ContactState::Overlapping, node.ink()) : node.ink();
        figure.shape(ball.circle(), styled(node, {ink, Layer::Arrow, Dash::Solid, 2, 1, 0.14F}));
        figure.dot(ball.center, ink, ball.radius > 0 ? DotStyle::Small : DotStyle::Solid);
        const double divisor = arrowDivisor(ball.velocity, figure.pixel());
        const Arrow velocity{ball.center, ball.velocity / divisor};
        if (ball.velocity != Vec2::Zero())
            figure.arrow(velocity, arrowStyle(incomingInk, 2.4F));
        if (focus.detail == Detail::Body)
            return;

        markName(node, focus,
                 {{}, TextStyle::Name, ink, ball.center, ball.center, -ball.velocity, ball.radius},
                 figure);
        // Constructions that someone has built on the ball say the same, and are shown instead.
        if (node.field<bool>(ShowDistance) && !feeds(node, "distance"))
            if (const auto contact = nearestContact(node))
                markContact(*contact, nullptr, focus.detail, figure);
        if (focus.detail != Detail::Full)
            return;

        if (ball.velocity != Vec2::Zero())
            figure.label({divisor == 1 ? "v" : "v / " + formatNumber(divisor), TextStyle::Symbol,
                          incomingInk, velocity.to() - 0.3 * velocity.vector, velocity.to()});
        std::optional<Path> traced;
        const Path& path = focus.path ? *focus.path : traced.emplace(pathOf(node));
        figure.legs(path.legs, {node.ink(), Layer::Trail, Dash::Solid, 1, 0.7F});
        if (node.field<bool>(ShowBounce) && focus.bounce < path.hits.size() &&
            (focus.bounce > 0 || !feeds(node, "bounce")))
            markBallBounce(path.hits[focus.bounce], ball.radius, focus.detail, figure);
    }

    void explain(const Node& node, const Focus& focus, Working& working) const override
    {
        const Ball& ball = *node.value().as<Ball>();
        const Vec2& gravity = node.scene().settings().gravity;
        if (focus.bounce == 0)
            explainNearestContact(node, working);
        const Path path = tracePath(node.scene().walls(), ball, gravity,
                                    {std::min<std::uint64_t>(trailOf(node), focus.bounce + 1)});
        if (focus.bounce >= path.hits.size()) {
            working.remark(ObjectType::tr("Bounce"), whyNoBounce(ball, path));
            return;
        }
        const Hit& hit = path.hits[focus.bounce];
        if (focus.bounce == 0)
            explainArrival(hit, ball, gravity, edgeAt(node.scene().walls(), hit.wall, hit.contact),
                           working);
        else
            working.give(ObjectType::tr("Bounce %1").arg(focus.bounce + 1),
                         ObjectType::tr("off %1").arg(
                             QString::fromStdString(node.scene().wallName(hit.wall, hit.contact))),
                         {{"t", hit.time}, {"H", hit.center}});
        explainBounce(hit, ball.restitution, ball.friction, working);
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        const Ball& ball = *node.value().as<Ball>();
        writeNearestContactTest(node, test);
        if (const auto hit = firstHit(node.scene().walls(), ball, node.scene().settings().gravity))
            writeBallBounceTest(*hit, ball, test);
    }

private:
    static ContactState stateOf(const Node& node)
    {
        return node.scene().walls().overlap(node.value().as<Ball>()->circle());
    }

    static bool feeds(const Node& node, std::string_view typeName)
    {
        return std::ranges::any_of(node.scene().usersOf(node.key()), [&](Key key) {
            const Object& user = node.scene().object(key);
            return user.type->spec().name == typeName && !user.hidden &&
                   !node.scene().value(key).as<Missing>();
        });
    }

    static QString whyNoBounce(const Ball& ball, const Path& path)
    {
        switch (path.end.reason) {
        case EndReason::Stuck:
            return ObjectType::tr("None: its centre starts inside a solid.");
        case EndReason::Escaped:
            return ObjectType::tr("None: no wall lies in its path.");
        case EndReason::Rest:
            return ball.velocity == Vec2::Zero()
                       ? ObjectType::tr("None: it is at rest. Drag its arrow to throw it.")
                       : ObjectType::tr("None: it comes to rest.");
        case EndReason::Time:
        case EndReason::Bounces:
            break;
        }
        return ObjectType::tr("None in the part of its path that is drawn.");
    }
};

} // namespace

const ObjectType& ballType()
{
    static const BallType type;
    return type;
}

} // namespace carom
