#pragma once

#include "core/geometry/vectors.h"

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

namespace carom {

/// A list of points that never changes. Copies share it, so every shape is cheap to copy.
class Points {
public:
    Points() : Points(std::vector<Vec2>()) {}
    Points(std::vector<Vec2> points)
        : m_points(std::make_shared<const std::vector<Vec2>>(std::move(points)))
    {
    }
    Points(std::initializer_list<Vec2> points) : Points(std::vector<Vec2>(points)) {}

    const Vec2* begin() const { return m_points->data(); }
    const Vec2* end() const { return begin() + size(); }
    std::size_t size() const { return m_points->size(); }
    bool empty() const { return m_points->empty(); }
    const Vec2& operator[](std::size_t index) const { return (*m_points)[index]; }

    bool operator==(const Points& other) const
    {
        return m_points == other.m_points || *m_points == *other.m_points;
    }

private:
    std::shared_ptr<const std::vector<Vec2>> m_points;
};

/// Solid. With no radius it is a point.
struct Circle {
    Vec2 center;
    double radius = 0;

    bool operator==(const Circle&) const = default;
};

enum class Extent : std::uint8_t { Segment, Ray, Line };

/// A segment, ray or line. Only a segment may have equal ends, and then it acts as a point.
struct Straight {
    Vec2 from;
    Vec2 to;
    Extent extent = Extent::Segment;

    Vec2 along() const { return to - from; }
    bool operator==(const Straight&) const = default;
};

/// A thin wall through at least two points, solid on neither side.
struct Polyline {
    Points points;
    bool closed = false;

    bool operator==(const Polyline&) const = default;
};

/// Solid wherever an odd number of rings lie round a point, so winding does not matter.
struct Polygon {
    Points outline;
    std::vector<Points> holes;

    bool operator==(const Polygon&) const = default;
};

using Shape = std::variant<Circle, Straight, Polyline, Polygon>;

struct Ball {
    Vec2 center;
    double radius = 0;
    Vec2 velocity = Vec2::Zero();
    double restitution = 1;
    double friction = 0;

    Circle circle() const { return {center, radius}; }
    bool operator==(const Ball&) const = default;
};

/// Calls visit(Straight) for each edge along the points.
template <class Visit>
void forEachEdge(const Points& points, bool closed, Visit&& visit)
{
    for (std::size_t i = 1; i < points.size(); ++i)
        visit(Straight{points[i - 1], points[i]});
    if (closed && points.size() > 2)
        visit(Straight{points[points.size() - 1], points[0]});
}

/// Calls visit(Straight) for each edge of the shape. A circle has none.
template <class Visit>
void forEachEdge(const Shape& shape, Visit&& visit)
{
    if (const auto* straight = std::get_if<Straight>(&shape)) {
        visit(*straight);
    } else if (const auto* polyline = std::get_if<Polyline>(&shape)) {
        forEachEdge(polyline->points, polyline->closed, visit);
    } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        forEachEdge(polygon->outline, true, visit);
        for (const Points& hole : polygon->holes)
            forEachEdge(hole, true, visit);
    }
}

/// For a ray or line, the box round the two points that define it.
Box boundsOf(const Shape& shape);

double lengthOf(const Polyline& polyline);

/// Positive for a ring that runs anticlockwise with y up.
double signedArea(const Points& ring);

/// Whether the edge crosses the ray that runs from `point` towards +x. Exact, and an edge that
/// ends on the ray counts only if it lies above it, so counts along a ring add up.
bool crossesRayFrom(const Vec2& point, const Straight& edge);

/// Exact, but a point on the boundary may fall either way.
bool contains(const Polygon& polygon, const Vec2& point);

} // namespace carom
