#include "core/geometry/distance/collision.h"
#include "core/geometry/distance/way_out.h"

namespace carom::clearance {
namespace {

/// The wall, grown by the circle's radius and seen from its centre.
class CircleObstruction final : public Obstruction {
public:
    CircleObstruction(const Circle& circle, const Outline& wall, double magnitude)
        : m_circle(circle), m_wall(wall), m_magnitude(magnitude)
    {
    }

    bool blocks(const Vec2& move) override
    {
        const Circle circle{m_circle.center + move, m_circle.radius};
        const auto collides = [&](Outline::Index i) {
            ++m_effort;
            return collisionState(circle, m_wall.edge(i), m_magnitude) == ContactState::Overlapping;
        };
        return m_wall.anyEdgeWithin(circle.radius, circle.center, collides) ||
               m_wall.contains(circle.center);
    }

    bool surelyBlocks(const Circle& moves) override
    {
        const Vec2 center = m_circle.center + moves.center;
        const double covered = m_circle.radius - moves.radius;
        return covered > 0 && (m_wall.comesWithin(covered, center) || m_wall.contains(center));
    }

    void collect(Grazes& grazes) override
    {
        const Circle& moves = grazes.moves();
        const auto addEdge = [&](Outline::Index i) {
            ++m_effort;
            const Straight edge = moved(m_wall.edge(i), -m_circle.center);
            if (mayRollRound(i, moves))
                grazes.add(Circle{edge.from, m_circle.radius});
            if (const auto left = unitVector(leftOf(edge.along()))) {
                grazes.add(moved(edge, m_circle.radius * *left));
                grazes.add(moved(edge, -m_circle.radius * *left));
            }
            return !grazes.areFew();
        };
        m_wall.anyEdgeWithin(m_circle.radius + moves.radius, m_circle.center + moves.center,
                             addEdge);
    }

    Vec2 moveBeyond(const Vec2& direction) override
    {
        return m_wall.farthestTowards(direction) - m_circle.center + m_circle.radius * direction;
    }

    std::size_t effort() const override { return m_effort; }

private:
    /// Whether one of the moves may leave the circle nearer this vertex than the rest of its edges.
    bool mayRollRound(Outline::Index i, const Circle& moves) const
    {
        const Outline::Vertex& vertex = m_wall.vertex(i);
        const Vec2 offset = m_circle.center - vertex.at + moves.center;
        const auto isPast = [&](Outline::Index neighbour) {
            const Vec2 along = m_wall.at(neighbour) - vertex.at;
            return offset.dot(along) <= moves.radius * along.norm();
        };
        return isPast(vertex.previous) && isPast(vertex.next);
    }

    Circle m_circle;
    const Outline& m_wall;
    double m_magnitude;
    std::size_t m_effort = 0;
};

} // namespace

Vec2 wayOutForCircle(const Circle& circle, const Outline& wall, double magnitude)
{
    CircleObstruction obstruction(circle, wall, magnitude);
    return shortestWayOut(obstruction, tolerance(magnitude));
}

} // namespace carom::clearance
