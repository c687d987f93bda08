#include "core/level/merge/circles.h"

#include "core/geometry/index/walls.h"

#include <map>

namespace carom::merge {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

using Interval = std::pair<double, double>;

double angleOf(const Vec2& way)
{
    const double angle = std::atan2(way.y(), way.x());
    return angle < 0 ? angle + fullTurn : angle;
}

Vec2 towards(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

/// Calls visit(from, to) for each stretch of 0 to `end` that no interval covers. An empty interval
/// only divides a stretch.
template <class Visit>
void forEachGap(std::vector<Interval>& covered, double end, const Visit& visit)
{
    covered.emplace_back(end, end);
    std::ranges::sort(covered);
    double reached = 0;
    for (const auto& [from, to] : covered) {
        if (from > reached)
            visit(reached, from);
        reached = std::max(reached, to);
    }
}

/// By Green's theorem, circles add the integral along their bare arcs, less that along the edges
/// that they cover.
class CircleArea {
public:
    CircleArea(const std::vector<Shape>& circles, const std::vector<Shape>& polygons)
        : m_circles(circles), m_polygons(polygons), m_origin(std::get<Circle>(circles[0]).center)
    {
    }

    /// False if the circle is buried.
    bool add(const Circle& circle)
    {
        m_covered.clear();
        if (!coverByCircles(circle))
            return false;
        bool shows = coverEdges(circle);
        forEachGap(m_covered, fullTurn, [&](double from, double to) {
            if (!m_polygons.solidsAt(circle.center + circle.radius * towards((from + to) / 2))
                     .empty())
                return;
            shows = true;
            const Vec2 chord =
                to - from == fullTurn ? Vec2(0, 0) : Vec2(towards(to) - towards(from));
            m_area += circle.radius *
                      (circle.radius * (to - from) + cross(circle.center - m_origin, chord)) / 2;
        });
        return shows;
    }

    double area()
    {
        double area = m_area;
        for (auto& [ends, covered] : m_coveredEdges) {
            double share = 1;
            forEachGap(covered, 1, [&](double from, double to) { share -= to - from; });
            const Straight edge{{ends[0], ends[1]}, {ends[2], ends[3]}};
            area -= share * cross(edge.from - m_origin, edge.along()) / 2;
        }
        return area;
    }

private:
    const std::vector<WallPiece>& near(const Circle& circle, const Walls& walls)
    {
        m_near.clear();
        walls.piecesIn(boundsOf(circle), m_near);
        return m_near;
    }

    bool coverByCircles(const Circle& circle)
    {
        for (const WallPiece& piece : near(circle, m_circles)) {
            const auto& other = std::get<Circle>(piece.shape);
            const Vec2 offset = other.center - circle.center;
            const double apart = offset.norm();
            if (other.radius > circle.radius && apart <= other.radius - circle.radius)
                return false;
            if (apart >= circle.radius + other.radius || apart <= circle.radius - other.radius)
                continue;
            const double toChord =
                (apart + (circle.radius - other.radius) * (circle.radius + other.radius) / apart) /
                2;
            const double half = std::acos(std::clamp(toChord / circle.radius, -1.0, 1.0));
            const double from = std::fmod(angleOf(offset) - half + fullTurn, fullTurn);
            m_covered.emplace_back(from, std::min(from + 2 * half, fullTurn));
            if (from + 2 * half > fullTurn)
                m_covered.emplace_back(0, from + 2 * half - fullTurn);
        }
        return true;
    }

    /// Also divides the rim wherever an edge's line crosses it or comes nearest, so that the
    /// middle of an arc never lies on an edge.
    bool coverEdges(const Circle& circle)
    {
        bool coversAny = false;
        const auto divide = [&](const Vec2& way) {
            m_covered.emplace_back(angleOf(way), angleOf(way));
        };
        for (const WallPiece& piece : near(circle, m_polygons)) {
            const auto& edge = std::get<Straight>(piece.shape);
            const double length = edge.along().norm();
            const Vec2 way = edge.along() / length;
            const Vec2 start = edge.from - circle.center;
            const double aside = cross(way, start);
            divide(aside * leftOf(way));
            if (std::abs(aside) >= circle.radius)
                continue;
            const double half = std::sqrt((circle.radius - aside) * (circle.radius + aside));
            divide(aside * leftOf(way) + half * way);
            divide(aside * leftOf(way) - half * way);
            const double from = std::max(0.0, (-half - start.dot(way)) / length);
            const double to = std::min(1.0, (half - start.dot(way)) / length);
            if (from < to) {
                m_coveredEdges[{edge.from.x(), edge.from.y(), edge.to.x(), edge.to.y()}]
                    .emplace_back(from, to);
                coversAny = true;
            }
        }
        return coversAny;
    }

    Walls m_circles;
    Walls m_polygons;
    Vec2 m_origin;
    double m_area = 0;
    std::vector<WallPiece> m_near;
    std::vector<Interval> m_covered; // of the present circle's rim, in radians
    std::map<std::array<double, 4>, std::vector<Interval>> m_coveredEdges;
};

} // namespace

double addCircles(std::vector<Circle> circles, std::vector<Shape>& walls, const Pulse& pulse)
{
    if (circles.empty())
        return 0;
    std::ranges::sort(circles, {}, [](const Circle& circle) {
        return std::array{circle.center.y(), circle.center.x(), circle.radius};
    });
    const std::vector<Shape> distinct(circles.begin(), std::unique(circles.begin(), circles.end()));
    Box around;
    for (const Shape& circle : distinct)
        around.extend(boundsOf(circle));
    std::vector<Shape> nearby;
    std::ranges::copy_if(walls, std::back_inserter(nearby),
                         [&](const Shape& wall) { return boundsOf(wall).intersects(around); });

    CircleArea sum(distinct, nearby);
    for (std::size_t i = 0; i < distinct.size(); ++i) {
        if (i % 1024 == 0)
            pulse();
        if (sum.add(std::get<Circle>(distinct[i])))
            walls.push_back(distinct[i]);
    }
    return sum.area();
}

} // namespace carom::merge
