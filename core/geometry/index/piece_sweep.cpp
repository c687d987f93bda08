#include "core/geometry/index/piece_sweep.h"

#include "core/geometry/index/hints.h"
#include "core/geometry/projection.h"
#include "core/geometry/tolerance.h"

#include <array>

namespace carom::spatial {
namespace {

/// A point as seen from the start of a course.
struct Sighting {
    Sighting(const Course& course, const Vec2& point)
        : at(point), ahead(course.direction.dot(point - course.start)),
          aside(cross(course.direction, point - course.start)),
          slack(tolerance(std::max({magnitude(course.start), magnitude(point), course.radius})))
    {
    }

    /// It depends on this point alone, so edges that share the point agree.
    int side() const { return int(aside > slack) - int(aside < -slack); }

    Vec2 at;
    double ahead;
    double aside; // positive on the left
    double slack;
};

/// Against a disc round the point, whose radius `reach` includes the moving circle's.
std::optional<Touch> touchDisc(const Course& course, const Sighting& point, double reach,
                               double slack)
{
    const Vec2 offset = course.start - point.at;
    const double distance = offset.norm();
    if (point.ahead <= 0 || std::abs(point.aside) >= std::min(reach, distance) - slack)
        return std::nullopt;
    if (distance <= reach + slack)
        return Touch{0, point.at, offset / distance};

    const double halfChord = std::sqrt((reach - point.aside) * (reach + point.aside));
    if (point.ahead - halfChord > course.length + slack)
        return std::nullopt;
    const Vec2 normal = -halfChord * course.direction - point.aside * leftOf(course.direction);
    return Touch{std::max(point.ahead - halfChord, 0.0), point.at, normal / reach};
}

std::optional<Touch> touchByRay(const Course& course, const Straight& edge, const Sighting& from,
                                const Sighting& to, double slack)
{
    const bool isSegment = edge.extent == Extent::Segment;
    if (isSegment ? from.side() == to.side() : std::abs(from.aside - to.aside) <= slack)
        return std::nullopt;

    double t = from.aside / (from.aside - to.aside);
    if (edge.extent != Extent::Line && from.side() == 0)
        t = 0;
    else if (isSegment && to.side() == 0)
        t = 1;
    if (edge.extent == Extent::Ray && t < 0)
        return std::nullopt;

    const double travel = from.ahead + t * (to.ahead - from.ahead);
    if (travel <= 0 || travel > course.length + slack)
        return std::nullopt;
    const Vec2 along = edge.along();
    const double length = along.norm();
    // A ray that starts on a thin wall is on neither side of it.
    if (std::abs(cross(along, course.start - edge.from)) <= slack * length &&
        projectOnto(course.start, edge).distance() <= slack)
        return std::nullopt;
    const Vec2 normal = leftOf(along) / std::copysign(length, to.aside - from.aside);
    return Touch{travel, t == 1 ? edge.to : Vec2(edge.from + t * along), normal};
}

/// How near the whole line of the course comes to the edge.
double clearanceOf(const Straight& edge, const Sighting& from, const Sighting& to)
{
    if (edge.extent == Extent::Line ||
        (edge.extent == Extent::Ray && (to.aside - from.aside) * from.aside < 0))
        return 0;
    const double signedGap =
        std::max(std::min(from.aside, to.aside), -std::max(from.aside, to.aside));
    return (signedGap + std::abs(signedGap)) / 2;
}

/// Where the circle meets the edge if it comes from far enough back. It must pass within reach.
Touch touchFromAfar(const Course& course, const Straight& edge, const Sighting& from,
                    const Sighting& to)
{
    const double radius = course.radius;
    const Vec2 along = edge.along();
    const double drift = cross(course.direction, along);
    const double advance = course.direction.dot(along);
    const double length = std::copysign(along.norm(), drift);
    // The point of the edge's line that is touched first; NaN if the edge is a point.
    const double t = (-radius * advance / length - from.aside) / drift;
    const Vec2 faceNormal = leftOf(along) / length;
    const Touch onFace{from.ahead + t * advance - radius * drift / length, edge.from + t * along,
                       faceNormal};

    const bool isPastEnd = (t >= 1) & (edge.extent == Extent::Segment);
    const bool isOnFace = ((t > 0) | (edge.extent == Extent::Line)) & !isPastEnd;
    // Tables, since branches here cannot be predicted.
    const Sighting& end = *std::array{&from, &to}[isPastEnd];
    const double halfChord = std::sqrt(std::abs((radius - end.aside) * (radius + end.aside)));
    const Vec2 endNormal = -halfChord * course.direction - end.aside * leftOf(course.direction);
    const Touch onEnd{end.ahead - halfChord, end.at, endNormal / radius};
    return *std::array{&onEnd, &onFace}[isOnFace];
}

std::optional<Touch> touchByCircle(const Course& course, const Straight& edge, const Sighting& from,
                                   const Sighting& to, double slack)
{
    const double radius = course.radius;
    if (edge.extent != Extent::Segment && std::abs(from.aside - to.aside) <= slack) {
        const bool meetsEnd = edge.extent == Extent::Ray && to.ahead > from.ahead;
        return meetsEnd ? touchDisc(course, from, radius, slack) : std::nullopt;
    }
    const double clearance = clearanceOf(edge, from, to);
    if (clearance >= radius - slack)
        return std::nullopt;

    // Distance is convex along the course, so this is no more than the gap at the start.
    const Touch touch = touchFromAfar(course, edge, from, to);
    if (-touch.travel * touch.normal.dot(course.direction) <= slack) {
        const PointProjection nearest = projectOnto(course.start, edge);
        const double distance = nearest.distance();
        if (nearest.offset.dot(course.direction) >= 0 || clearance >= distance - slack)
            return std::nullopt;
        if (distance <= radius + slack)
            return Touch{0, nearest.foot, nearest.offset / distance};
    }
    if (touch.travel < 0 || touch.travel > course.length + slack)
        return std::nullopt;
    return touch;
}

} // namespace

CAROM_FLATTEN std::optional<Touch> firstTouch(const Course& course, const Straight& edge)
{
    if (course.length == 0)
        return std::nullopt;
    const Sighting from(course, edge.from);
    const Sighting to(course, edge.to);
    const double slack = std::max(from.slack, to.slack);
    return course.radius <= slack ? touchByRay(course, edge, from, to, slack)
                                  : touchByCircle(course, edge, from, to, slack);
}

std::optional<Touch> firstTouch(const Course& course, const Circle& solid)
{
    const Sighting center(course, solid.center);
    const double slack = std::max(center.slack, tolerance(solid.radius));
    const Vec2 offset = course.start - solid.center;
    const double distance = offset.norm();
    std::optional<Touch> touch;
    if (distance < solid.radius - slack)
        touch = Touch{0, solid.center, distance > 0 ? Vec2(offset / distance) : -course.direction};
    else if (course.length > 0)
        touch = touchDisc(course, center, course.radius + solid.radius, slack);
    if (touch)
        touch->contact += solid.radius * touch->normal;
    return touch;
}

} // namespace carom::spatial
