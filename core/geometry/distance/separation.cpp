#include "core/geometry/distance.h"
#include "core/geometry/distance/collision.h"
#include "core/geometry/distance/overlap.h"
#include "core/geometry/distance/way_out.h"

namespace carom {
namespace {

using namespace clearance;

/// A push is held to this part of the tolerance, so that it stays clear once it is measured anew.
constexpr double pushStrictness = 0.75;

double magnitudeOfBoth(const Shape& first, const Shape& second)
{
    return magnitudeOf(boundsOf(first).extend(boundsOf(second)));
}

Separation withRolesSwapped(Separation result)
{
    std::swap(result.onFirst, result.onSecond);
    if (result.push)
        result.push = Vec2(Vec2::Zero() - *result.push);
    return result;
}

Separation withoutOverlap(const ClosestPoints& closest, double magnitude)
{
    return {closest.distance, contactState(closest.distance, magnitude), closest.onFirst,
            closest.onSecond, Vec2(Vec2::Zero())};
}

Separation overlapUndoneBy(const Vec2& push, const Vec2& onSecond)
{
    return {-push.norm(), ContactState::Overlapping, onSecond - push, onSecond, push};
}

ContactState stateAt(const Foot& foot, const Circle& circle, double magnitude)
{
    if (foot.edge && foot.distance >= 0)
        return collisionState(circle, *foot.edge, magnitude);
    return contactState(foot.distance - circle.radius, magnitude);
}

Separation separateCircle(const Circle& circle, const Shape& wall)
{
    const double magnitude = magnitudeOfBoth(circle, wall);
    const Foot foot = footOn(wall, circle.center);
    Separation result{foot.distance - circle.radius, stateAt(foot, circle, magnitude),
                      circle.center - circle.radius * foot.normal, foot.at, Vec2(Vec2::Zero())};
    if (result.state != ContactState::Overlapping)
        return result;

    result.push = Vec2(-result.distance * foot.normal);
    const bool isConvex =
        std::holds_alternative<Circle>(wall) || std::holds_alternative<Straight>(wall);
    if (isConvex || circle.radius <= tolerance(magnitude))
        return result;
    const Circle pushed{circle.center + *result.push, circle.radius};
    const double strict = pushStrictness * magnitude;
    if (stateAt(footOn(wall, pushed.center), pushed, strict) == ContactState::Overlapping)
        result.push = wayOutForCircle(circle, Outline(wall, 0), strict);
    return result;
}

const Straight* asUnbounded(const Shape& shape)
{
    const auto* straight = std::get_if<Straight>(&shape);
    return straight && straight->extent != Extent::Segment ? straight : nullptr;
}

/// Whether a ray or line runs through the line of `other`, to which it is not parallel.
bool runsThrough(const Straight& straight, const Straight& other)
{
    return straight.extent == Extent::Line ||
           orientation(other.from, other.to, straight.from) ==
               crossSign(straight.from, straight.to, other.from, other.to);
}

Separation separateUnbounded(const Straight& a, const Straight& b)
{
    const double magnitude = magnitudeOfBoth(a, b);
    // They are parallel if moving their defining points within the tolerance could make them so.
    const bool isParallel = std::abs(cross(a.along(), b.along())) <=
                            tolerance(magnitude) * (a.along().norm() + b.along().norm());
    ClosestPoints closest;
    if (a.extent == Extent::Line && b.extent == Extent::Line) {
        if (!isParallel) {
            const Vec2 crossing = crossingOfLines(a, b);
            return {0, ContactState::Overlapping, crossing, crossing, Undefined::NoWayOut};
        }
        closest.considerEnds({a.from, a.to}, b);
        return withoutOverlap(closest, magnitude);
    }
    closest.considerEnds(a, b);
    if (isParallel || closest.distance <= tolerance(magnitude) || !runsThrough(a, b) ||
        !runsThrough(b, a))
        return withoutOverlap(closest, magnitude);
    return overlapUndoneBy(closest.onSecond - closest.onFirst, closest.onSecond);
}

/// A ray or line as a segment so long that the shortest way out for `other` is not round its ends.
Shape boundedNear(const Shape& shape, const Shape& other)
{
    const Straight* straight = asUnbounded(shape);
    if (!straight)
        return shape;
    const Box box = boundsOf(other);
    const double middle = projectOnto(box.center(), *straight).t;
    const double reach = 1.25 * box.diagonal().norm() / straight->along().norm();
    const double start =
        straight->extent == Extent::Ray ? std::max(middle - reach, 0.0) : middle - reach;
    return Straight{straight->from + start * straight->along(),
                    straight->from + (middle + reach) * straight->along()};
}

Separation separateOutlines(const Shape& firstShape, const Shape& secondShape)
{
    const Shape firstPart = boundedNear(firstShape, secondShape);
    const Shape secondPart = boundedNear(secondShape, firstShape);
    const double magnitude =
        std::max(magnitudeOfBoth(firstShape, secondShape), magnitudeOfBoth(firstPart, secondPart));
    const double slack = tolerance(magnitude);
    const Outline first(firstPart, slack);
    const Outline second(secondPart, slack);
    if (!OverlapTest(first, second, slack).overlapsAt(Vec2::Zero()))
        return withoutOverlap(closestPoints({first, second}), magnitude);
    const Vec2 push = wayOutForOutline(first, second, pushStrictness * slack);
    return overlapUndoneBy(push, closestPoints({first, second, push}).onSecond);
}

} // namespace

Separation separation(const Shape& first, const Shape& second)
{
    if (const auto* circle = std::get_if<Circle>(&first))
        return separateCircle(*circle, second);
    if (const auto* circle = std::get_if<Circle>(&second))
        return withRolesSwapped(separateCircle(*circle, first));
    if (asUnbounded(first) && asUnbounded(second))
        return separateUnbounded(*asUnbounded(first), *asUnbounded(second));
    return separateOutlines(first, second);
}

} // namespace carom
