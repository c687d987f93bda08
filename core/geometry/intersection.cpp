#include "core/geometry/intersection.h"

#include "core/geometry/projection.h"

namespace carom {
namespace {

bool reaches(const Straight& straight, double t)
{
    return (t >= 0 || straight.extent == Extent::Line) &&
           (t <= 1 || straight.extent != Extent::Segment);
}

std::vector<Vec2> meet(const Straight& a, const Straight& b)
{
    const double turn = cross(a.along(), b.along());
    if (turn == 0)
        return {};
    const double onA = cross(b.from - a.from, b.along()) / turn;
    const double onB = cross(b.from - a.from, a.along()) / turn;
    if (!reaches(a, onA) || !reaches(b, onB))
        return {};
    return {a.from + onA * a.along()};
}

std::vector<Vec2> meet(const Straight& straight, const Circle& circle)
{
    const PointProjection nearest =
        projectOnto(circle.center, {straight.from, straight.to, Extent::Line});
    const double halfChordSquared = circle.radius * circle.radius - nearest.offset.squaredNorm();
    if (halfChordSquared < 0 || straight.from == straight.to)
        return {};
    const double half = std::sqrt(halfChordSquared / straight.along().squaredNorm());
    std::vector<Vec2> points;
    for (const double t : {nearest.t - half, nearest.t + half})
        if (reaches(straight, t) && (half > 0 || points.empty()))
            points.emplace_back(straight.from + t * straight.along());
    return points;
}

std::vector<Vec2> meet(const Circle& circle, const Straight& straight)
{
    return meet(straight, circle);
}

/// Two circles cross on a line square to the one between their centres.
std::vector<Vec2> meet(const Circle& a, const Circle& b)
{
    const Vec2 apart = b.center - a.center;
    if (apart.squaredNorm() == 0)
        return {};
    const double part =
        0.5 + (a.radius - b.radius) * (a.radius + b.radius) / (2 * apart.squaredNorm());
    const Vec2 middle = a.center + part * apart;
    return meet(Straight{middle, middle + leftOf(apart), Extent::Line}, a);
}

} // namespace

std::vector<Vec2> intersections(const std::variant<Straight, Circle>& first,
                                const std::variant<Straight, Circle>& second)
{
    return std::visit([](const auto& a, const auto& b) { return meet(a, b); }, first, second);
}

} // namespace carom
