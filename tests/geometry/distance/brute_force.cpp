#include "tests/geometry/distance/brute_force.h"

namespace carom::test {
namespace {

/// Rays and lines become segments this many times as long as their defining points are apart.
constexpr double farReach = 1e4;

double distanceToEdge(const Vec2& point, const Vec2& a, const Vec2& b)
{
    if ((point - a).dot(b - a) > 0 && (point - b).dot(a - b) > 0)
        return std::abs(cross(b - a, point - a)) / (b - a).norm();
    return std::min((point - a).norm(), (point - b).norm());
}

bool straddles(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d)
{
    return cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

} // namespace

BruteShape::BruteShape(const Shape& shape) : isSolid(std::holds_alternative<Polygon>(shape))
{
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        edges.emplace_back(circle->center, circle->center);
        radius = circle->radius;
    }
    forEachEdge(shape, [&](const Straight& edge) {
        const Vec2 far = farReach * edge.along();
        edges.emplace_back(edge.extent == Extent::Line ? edge.from - far : edge.from,
                           edge.extent == Extent::Segment ? edge.to : edge.to + far);
    });
}

bool BruteShape::holds(const Vec2& point) const
{
    const Vec2 outside(97 * std::numbers::pi, 89 * std::numbers::e);
    const auto isInTheWay = [&](const auto& edge) {
        return straddles(edge.first, edge.second, point, outside) &&
               straddles(point, outside, edge.first, edge.second);
    };
    return isSolid && std::ranges::count_if(edges, isInTheWay) % 2 == 1;
}

double BruteShape::distanceTo(const Vec2& point) const
{
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [a, b] : edges)
        least = std::min(least, distanceToEdge(point, a, b));
    return (holds(point) ? -least : least) - radius;
}

double bruteGap(const BruteShape& first, const Vec2& move, const BruteShape& second)
{
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [a, b] : first.edges) {
        for (const double t : {0.0, 0.5, 1.0})
            least = std::min(least, second.distanceTo(a + t * (b - a) + move) - first.radius);
    }
    for (const auto& [c, d] : second.edges) {
        for (const double t : {0.0, 0.5, 1.0})
            least = std::min(least, first.distanceTo(c + t * (d - c) - move) - second.radius);
        const Vec2 p = c - move;
        const Vec2 q = d - move;
        for (const auto& [a, b] : first.edges) {
            if (straddles(a, b, p, q) && straddles(p, q, a, b))
                least =
                    std::min(least, -std::min({distanceToEdge(a, p, q), distanceToEdge(b, p, q),
                                               distanceToEdge(p, a, b), distanceToEdge(q, a, b)}));
        }
    }
    return least;
}

} // namespace carom::test
