#include "core/geometry/index/piece_crossing.h"

#include "core/geometry/index/piece_distance.h"
#include "core/geometry/orientation.h"

namespace carom::spatial {
namespace {

/// The sides of a line on which an edge's two points lie.
struct Sides {
    Sides(const Straight& edge, const Straight& line)
        : from(orientation(line.from, line.to, edge.from)),
          to(orientation(line.from, line.to, edge.to)), reachesLine(from * to <= 0)
    {
        if (reachesLine || edge.extent == Extent::Segment)
            return;
        const int heading = crossSign(line.from, line.to, edge.from, edge.to);
        reachesLine = edge.extent == Extent::Line ? heading != 0 : heading == -from;
    }

    bool bothOnLine() const { return from == 0 && to == 0; }

    int from;
    int to;
    bool reachesLine;
};

/// Points on one line come in the order of their coordinates.
using Ordered = std::pair<double, double>;

std::pair<Ordered, Ordered> stretchOf(const Straight& edge)
{
    constexpr Ordered first{-infinity, -infinity};
    constexpr Ordered last{infinity, infinity};
    const Ordered from{edge.from.x(), edge.from.y()};
    const Ordered to{edge.to.x(), edge.to.y()};
    if (edge.extent == Extent::Line)
        return {first, last};
    if (edge.extent == Extent::Ray)
        return from < to ? std::pair(from, last) : std::pair(first, from);
    return std::minmax(from, to);
}

std::optional<Vec2> collinearMeeting(const Straight& a, const Straight& b)
{
    const auto [lowA, highA] = stretchOf(a);
    const auto [lowB, highB] = stretchOf(b);
    const Ordered low = std::max(lowA, lowB);
    const Ordered high = std::min(highA, highB);
    if (high < low)
        return std::nullopt;
    const Ordered end = std::isfinite(low.first) ? low : high;
    return std::isfinite(end.first) ? Vec2(end.first, end.second) : a.from;
}

/// Rounding can slide the place far along edges that are nearly parallel, but not off their ends.
Vec2 properCrossing(const Straight& a, const Straight& b)
{
    const double turn = cross(a.along(), b.along());
    const double t = turn == 0 ? 0 : cross(b.from - a.from, b.along()) / turn;
    Vec2 place = a.from + t * a.along();
    for (const Straight* edge : {&a, &b}) {
        if (edge->extent == Extent::Segment) {
            place = place.cwiseMax(edge->from.cwiseMin(edge->to))
                        .cwiseMin(edge->from.cwiseMax(edge->to));
        }
    }
    return place;
}

bool foldsBack(const Segment& edge, const Segment& next)
{
    return edge.straight().along().dot(next.straight().along()) < 0 &&
           orientation(edge.from(), edge.to(), next.to()) == 0;
}

} // namespace

std::optional<Vec2> meetingPlace(const Straight& a, const Straight& b)
{
    // Shared ends are common, and the slowest case for exact signs.
    const auto isEndOfB = [&b](const Vec2& end) {
        return std::min(magnitude(end - b.from), magnitude(end - b.to)) == 0;
    };
    if (const int shared = int(isEndOfB(a.from)) + 2 * int(isEndOfB(a.to)))
        return *std::array{&a.to, &a.from}[shared % 2];

    const Sides ofA(a, b);
    if (!ofA.reachesLine)
        return std::nullopt;
    const Sides ofB(b, a);
    if (!ofB.reachesLine)
        return std::nullopt;
    if (ofA.bothOnLine() && ofB.bothOnLine())
        return collinearMeeting(a, b);
    if (ofA.from * ofA.to == 0)
        return ofA.from == 0 ? a.from : a.to;
    if (ofB.from * ofB.to == 0)
        return ofB.from == 0 ? b.from : b.to;
    return properCrossing(a, b);
}

CAROM_FLATTEN std::optional<Vec2> meetingPlace(const Segment& a, const Segment& b)
{
    if (a.toNext == Segment::repeatedVertex || b.toNext == Segment::repeatedVertex)
        return std::nullopt;
    if (&a + a.toNext == &b)
        return foldsBack(a, b) ? std::optional(a.to()) : std::nullopt;
    if (&b + b.toNext == &a)
        return foldsBack(b, a) ? std::optional(b.to()) : std::nullopt;
    return meetingPlace(a.straight(), b.straight());
}

std::optional<Vec2> meetingPlace(const Circle& circle, const Straight& edge)
{
    const double slack = tolerance(std::max(magnitudeOf(circle), magnitudeOf(edge)));
    const PointProjection nearest = projectOnto(circle.center, edge);
    if (nearest.distance() > circle.radius + slack)
        return std::nullopt;
    if (nearest.distance() >= circle.radius - slack)
        return nearest.foot;

    // Part of the edge is inside, so they meet if an end is not.
    const auto isOutside = [&](const Vec2& end) {
        return (end - circle.center).norm() >= circle.radius - slack;
    };
    const bool leavesBackwards = edge.extent == Extent::Segment && !isOutside(edge.to);
    if (leavesBackwards && !isOutside(edge.from))
        return std::nullopt;
    const PointProjection middle = projectOnto(circle.center, {edge.from, edge.to, Extent::Line});
    const double halfChord =
        std::sqrt(std::max(circle.radius * circle.radius - middle.offset.squaredNorm(), 0.0));
    return middle.foot + (leavesBackwards ? -halfChord : halfChord) * edge.along().normalized();
}

std::optional<Vec2> meetingPlace(const Circle& a, const Circle& b)
{
    const double slack = tolerance(std::max(magnitudeOf(a), magnitudeOf(b)));
    const Vec2 offset = b.center - a.center;
    const double distance = offset.norm();
    if (distance > a.radius + b.radius + slack || distance < std::abs(a.radius - b.radius) - slack)
        return std::nullopt;
    if (distance == 0)
        return a.center + Vec2(a.radius, 0);
    const double ahead =
        std::clamp((distance + (a.radius - b.radius) * (a.radius + b.radius) / distance) / 2,
                   -a.radius, a.radius);
    const double aside = std::sqrt((a.radius - ahead) * (a.radius + ahead));
    return a.center + (ahead * offset + aside * leftOf(offset)) / distance;
}

} // namespace carom::spatial
