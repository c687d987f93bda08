#include "core/geometry/distance/overlap.h"
#include "core/geometry/distance/overlap_proof.h"
#include "core/geometry/distance/way_out.h"
#include "core/geometry/tolerance.h"

namespace carom::clearance {
namespace {

/// Whether a line along `edge` through the vertex has both of the vertex's edges on one side.
bool isTangent(const Outline& outline, Outline::Index corner, const Straight& edge)
{
    const Outline::Vertex& vertex = outline.vertex(corner);
    return crossSign(edge.from, edge.to, vertex.at, outline.at(vertex.previous)) *
               crossSign(edge.from, edge.to, vertex.at, outline.at(vertex.next)) >=
           0;
}

bool mayBeTangent(const Outline::Run& a, const Outline::Run& b)
{
    const double sine = cross(a.spine.along().normalized(), b.spine.along().normalized());
    return std::abs(sine) <= a.spread + b.spread + tolerance(1);
}

/// The Minkowski difference of two outlines, with the seams where one fits the other left open.
class OutlineObstruction final : public Obstruction {
public:
    OutlineObstruction(const Outline& first, const Outline& second, double slack)
        : m_first(first), m_second(second), m_overlap(first, second, slack)
    {
    }

    bool blocks(const Vec2& move) override { return m_overlap.overlapsAt(move); }

    bool surelyBlocks(const Circle& moves) override
    {
        return surelyOverlap(m_first, m_second, moves, m_effort);
    }

    void collect(Grazes& grazes) override
    {
        const auto visit = [&](const Outline::Run& a, const Outline::Run& b) {
            ++m_effort;
            if (!mayBeTangent(a, b))
                return Step::Skip;
            if (!a.isEdge() || !b.isEdge())
                return Step::Descend;
            if (b.spine.from != b.spine.to && isTangent(m_first, a.begin, b.spine))
                grazes.add(moved(b.spine, -a.spine.from));
            if (a.spine.from != a.spine.to && isTangent(m_second, b.begin, a.spine))
                grazes.add(Straight{b.spine.from - a.spine.from, b.spine.from - a.spine.to});
            return grazes.areFew() ? Step::Skip : Step::Stop;
        };
        Placement{m_first, m_second, grazes.moves().center}.visitPairs(grazes.moves().radius,
                                                                       visit);
    }

    Vec2 moveBeyond(const Vec2& direction) override
    {
        return m_second.farthestTowards(direction) - m_first.farthestTowards(-direction);
    }

    std::size_t effort() const override { return m_effort + m_overlap.effort(); }

private:
    const Outline& m_first;
    const Outline& m_second;
    OverlapTest m_overlap;
    std::size_t m_effort = 0;
};

} // namespace

Vec2 wayOutForOutline(const Outline& first, const Outline& second, double slack)
{
    OutlineObstruction obstruction(first, second, slack);
    return shortestWayOut(obstruction, slack);
}

} // namespace carom::clearance
