#pragma once

#include "core/geometry/index/large_vector.h"
#include "core/geometry/shapes.h"

#include <functional>

namespace carom::merge {

using Id = std::uint32_t;
inline constexpr Id none = ~Id(0);

template <class Value>
using List = spatial::LargeVector<Value>;

/// Called now and then during long work, which it may end by throwing.
using Pulse = std::function<void()>;

/// Numbers points, giving one number to those that differ only by rounding.
class Vertices {
public:
    /// `magnitude` is the largest coordinate that went into any point.
    Vertices(double magnitude, std::size_t expected);

    Id idOf(const Vec2& point);
    /// Starts to fetch what idOf() will read for the point.
    void expect(const Vec2& point) const;
    const Vec2& operator[](Id id) const { return m_points[id]; }
    Id size() const { return Id(m_points.size()); }
    /// A point this near to an edge lies on it. Vertices are more than twice as far apart.
    double slack() const { return m_slack; }
    /// Frees what only idOf() needs.
    void freeze() { m_slots = List<Id>(); }

private:
    Vec2 inCells(const Vec2& point) const;
    std::size_t slotOf(std::int64_t column, std::int64_t row) const;
    void index(Id id);

    double m_slack;
    double m_cellsPerUnit;
    List<Vec2> m_points;
    List<Id> m_slots;
};

struct Edge {
    Id from; // the lower number
    Id to;
    int weight; // the winding number on its left less that on its right; 0 once it is cancelled
};

/// The rings of some solids, as edges between shared vertices.
struct EdgeGraph {
    Vertices vertices;
    List<Edge> edges;

    EdgeGraph(double magnitude, std::size_t expectedEdges);
    void addEdge(Id from, Id to, int weight = 1);
    void addRings(const Polygon& polygon, const Vec2& offset = Vec2::Zero());
};

/// Removes the points at which a path goes straight on, to within `slack`.
void dropStraightPoints(std::vector<Vec2>& points, bool closed, double slack);

/// The largest coordinate of a shape's edges.
double reachOf(const Shape& shape);

} // namespace carom::merge
