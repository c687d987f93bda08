#include "core/model/explain/bounce_parts.h"

#include "core/model/explain/marks.h"
#include "core/model/explain/numbers.h"

namespace carom {
namespace {

constexpr Ink unitNormalInk = Ink::Black;
constexpr Ink normalPartInk = Ink::Orange;
constexpr Ink tangentInk = Ink::Green;

QString angleFromNormal(const Vec2& direction, const Hit& hit)
{
    const auto angle = angleBetween(direction, hit.normal);
    return angle ? formatDegrees(angle->radians) : QString("–");
}

bool isOneReflection(const Hit& hit, double restitution, double friction)
{
    const Bounce& bounce = hit.bounce;
    const auto plain = bounceOff(bounce.incoming, hit.normal, restitution, friction);
    return plain &&
           (plain->outgoing - bounce.outgoing).norm() + (plain->tangent - bounce.tangent).norm() <=
               1e-6 * bounce.incoming.norm();
}

/// S runs in, and on through the wall as a dashed line. From its tip one n reaches T, and a
/// second reaches F.
void markBounce(const Hit& hit, double scale, Detail detail, Figure& figure)
{
    const Vec2& at = hit.center;
    const Vec2 s = scale * hit.bounce.incoming;
    const Vec2 n = scale * hit.bounce.normalPart;
    const Vec2 t = scale * hit.bounce.tangent;
    const Vec2 f = scale * hit.bounce.outgoing;
    const auto named = [&](const Arrow& arrow, const char* name, Ink ink, const Vec2& side,
                           float width) {
        figure.arrow(arrow, arrowStyle(ink, width));
        if (detail != Detail::Body)
            figure.label(
                {name, TextStyle::Symbol, ink, arrow.from + 0.5 * arrow.vector, arrow.to(), side});
    };

    if (detail != Detail::Brief) {
        figure.arrow({at - s, s}, arrowStyle(incomingInk, 2.4F));
        named({at, t}, "T", tangentInk, -n, 2);
        named({at + s, n}, "n", normalPartInk, t, 2);
    }
    named({at, f}, "F", outgoingInk, t - n, 2.4F);
    figure.dot(hit.contact, Ink::Black, DotStyle::Small);
    if (detail != Detail::Full)
        return;
    figure.label({"S", TextStyle::Symbol, incomingInk, at - s, at - 0.5 * s, -t - n});
    figure.shape(Straight{at, at + s}, guideStyle(incomingInk));
    if ((f - t - n).norm() < figure.pixel())
        figure.arrow({at + t, n}, {normalPartInk, Layer::Guide, Dash::Dashed, 1.2F});

    const double reach = std::clamp(0.75 * s.norm() / figure.pixel(), 30.0, 120.0); // pixels
    const Arrow normal{at, reach * figure.pixel() * hit.normal};
    figure.arrow(normal, arrowStyle(unitNormalInk, 1.4F));
    figure.label({"N", TextStyle::Symbol, unitNormalInk, normal.to(), normal.to(), hit.normal});
    if (t.norm() < figure.pixel())
        return;
    figure.label(
        markAngle(at, -s, hit.normal, 0.42 * reach, angleFromNormal(-s, hit), incomingInk, figure));
    figure.label(
        markAngle(at, hit.normal, f, 0.42 * reach, angleFromNormal(f, hit), outgoingInk, figure));
}

} // namespace

void markVectorBounce(const Hit& hit, Detail detail, Figure& figure)
{
    markBounce(hit, 1, detail, figure);
}

void markBallBounce(const Hit& hit, double radius, Detail detail, Figure& figure)
{
    if (detail != Detail::Body)
        figure.shape(Circle{hit.center, radius},
                     {incomingInk, Layer::Trail, Dash::Dashed, 1.2F, 0.55F});
    const double pixels = hit.bounce.incoming.norm() / figure.pixel();
    // A ball that looks small is in a big level, which large vectors would hide.
    const double longest =
        radius > 0 ? std::clamp(50 + 6 * radius / figure.pixel(), 70.0, 170.0) : 170;
    if (pixels > 0)
        markBounce(hit, std::min(std::max(pixels, 110.0), longest) / pixels, detail, figure);
}

void explainArrival(const Hit& hit, const Ball& ball, const Vec2& gravity,
                    const std::optional<Straight>& edge, Working& working)
{
    const Symbol start("C", ball.center);
    const Symbol time("t", hit.time);
    const Symbol velocity("v", ball.velocity, incomingInk);
    const Symbol reached("H", hit.center);
    const QString title = ObjectType::tr("Centre at contact");
    const Vec2 flown = hit.time * (ball.velocity + 0.5 * hit.time * gravity);
    const double slack = 1e-6 * flown.norm() + tolerance(magnitude(hit.center));
    const Symbol unit("N", hit.normal, unitNormalInk);
    const bool onFace = edge && edge->along() != Vec2::Zero() &&
                        std::abs(edge->along().normalized().dot(hit.normal)) < 1e-9;
    if (onFace) {
        const Vec2 along = edge->along();
        // A zero takes no sign.
        const bool isLeft = cross(along, hit.normal) > 0;
        const bool negatesZero = along[isLeft ? 1 : 0] == 0;
        working.derive(ObjectType::tr("Wall's normal"), unit,
                       negatesZero ? "(%2, %1) / %3"
                       : isLeft    ? "(−%2, %1) / %3"
                                   : "(%2, −%1) / %3",
                       {{"Δx", along.x()}, {"Δy", along.y()}, {"|Δ|", along.norm()}});
    }
    if (onFace && gravity == Vec2::Zero() && hit.time > 0 &&
        (hit.center - ball.center - flown).norm() <= slack)
        working.derive(ObjectType::tr("Time of impact"), time, "(%1 − %2) / %3",
                       {{"r", ball.radius},
                        {"(C−A)·N", (ball.center - edge->from).dot(hit.normal)},
                        {"(v·N)", ball.velocity.dot(hit.normal), incomingInk}});
    if ((hit.center - ball.center - flown).norm() > slack)
        working.give(title, ObjectType::tr("along the path"), {time, reached});
    else if (gravity == Vec2::Zero())
        working.derive(title, reached, "%1 + %2 × %3", {start, time, velocity});
    else
        working.derive(title, reached, "%1 + %2 × %3 + ½ × %2² × %4",
                       {start, time, velocity, {"g", gravity}});
    // Off a corner or a round wall.
    if (!onFace && ball.radius > 0 &&
        (hit.center - hit.contact - ball.radius * hit.normal).norm() < 1e-6 * ball.radius)
        working.derive(ObjectType::tr("Normal at contact"), unit, "(%1 − %2) / %3",
                       {reached, {"P", hit.contact}, {"r", ball.radius}});
}

void explainBounce(const Hit& hit, double restitution, double friction, Working& working)
{
    const Bounce& bounce = hit.bounce;
    const Symbol s("S", bounce.incoming, incomingInk);
    const Symbol unit("N", hit.normal, unitNormalInk);
    const Symbol n("n", bounce.normalPart, normalPartInk);
    const Symbol t("T", bounce.tangent, tangentInk);
    const Symbol f("F", bounce.outgoing, outgoingInk);

    if (!isOneReflection(hit, restitution, friction)) {
        working.give(ObjectType::tr("Several walls at once"),
                     ObjectType::tr("T is nearest to S and presses into none"), {s, t, n, f});
        return;
    }
    working.derive(ObjectType::tr("Normal part"), n, "−(%1·%2) %2", {s, unit});
    working.derive(ObjectType::tr("Along the wall"), t, "%1 + %2", {s, n});
    if (restitution == 1 && friction == 0)
        working.derive(ObjectType::tr("Bounce"), f, "%1 + %2", {t, n});
    else
        working.derive(ObjectType::tr("Bounce"), f, "(1 − %3) %1 + %4 %2",
                       {t, n, {"f", friction}, {"e", restitution}});
    working.give(ObjectType::tr("Angles"), ObjectType::tr("measured from N"),
                 {{ObjectType::tr("in"), angleFromNormal(-bounce.incoming, hit), incomingInk},
                  {ObjectType::tr("out"), angleFromNormal(bounce.outgoing, hit), outgoingInk}});
}

void writeBallBounceTest(const Hit& hit, const Ball& ball, TestCase& test)
{
    if (isOneReflection(hit, ball.restitution, ball.friction))
        test.bounce(hit.normal, hit, ball.restitution, ball.friction);
}

} // namespace carom
