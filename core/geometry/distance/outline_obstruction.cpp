#include "core/geometry/distance/overlap.h"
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

/// Some points of the shape, spread round its outline, and one well inside if it is solid.
std::vector<Vec2> samplesOf(const Outline& outline)
{
    constexpr Outline::Index count = 8;
    std::vector<Vec2> samples;
    for (Outline::Index i = 0; i < outline.size(); i += outline.size() / count + 1)
        samples.push_back(outline.at(i));

    // The first of ever shorter steps from the outline that lands well inside.
    const Vec2 start = outline.farthestTowards(Vec2::UnitX());
    double step = outline.root().box.sizes().x() / 2;
    for (int tries = 0; outline.isSolid() && tries < 12; ++tries, step /= 2) {
        const Vec2 inner = start - step * Vec2::UnitX();
        if (outline.containsDeeply(inner, step / 4)) {
            samples.insert(samples.begin(), inner);
            break;
        }
    }
    return samples;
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
        if (m_firstSamples.empty()) {
            m_firstSamples = samplesOf(m_first);
            m_secondSamples = samplesOf(m_second);
        }
        const auto staysInside = [&](const auto& samples, const Vec2& move, const Outline& host) {
            return std::ranges::any_of(samples, [&](const Vec2& sample) {
                return host.containsDeeply(sample + move, moves.radius);
            });
        };
        return staysInside(m_firstSamples, moves.center, m_second) ||
               staysInside(m_secondSamples, -moves.center, m_first) || staysCrossed(moves);
    }

    void collectGrazes(const Circle& moves, std::size_t limit, std::vector<Graze>& grazes) override
    {
        const auto add = [&](const Straight& graze) {
            if (isWithin(moves.radius, moves.center, graze))
                grazes.emplace_back(graze);
        };
        const auto visit = [&](const Outline::Run& a, const Outline::Run& b) {
            if (!mayBeTangent(a, b))
                return Step::Skip;
            if (!a.isEdge() || !b.isEdge())
                return Step::Descend;
            if (b.spine.from != b.spine.to && isTangent(m_first, a.begin, b.spine))
                add(moved(b.spine, -a.spine.from));
            if (a.spine.from != a.spine.to && isTangent(m_second, b.begin, a.spine))
                add({b.spine.from - a.spine.from, b.spine.from - a.spine.to});
            return grazes.size() > limit ? Step::Stop : Step::Skip;
        };
        Placement{m_first, m_second, moves.center}.visitPairs(moves.radius, visit);
    }

    Vec2 moveBeyond(const Vec2& direction) override
    {
        return m_second.farthestTowards(direction) - m_first.farthestTowards(-direction);
    }

private:
    /// Two connected runs cross if their spines do and each spine's ends are clear of the other
    /// run, since either run could then be pulled straight without undoing the crossing.
    bool staysCrossed(const Circle& moves) const
    {
        const auto visit = [&](const Outline::Run& a, const Outline::Run& b) {
            if (std::min(a.box.sizes().sum(), b.box.sizes().sum()) < 2 * moves.radius)
                return Step::Skip;
            const bool crossed = a.isConnected && b.isConnected &&
                                 crossingDepth(moved(a.spine, moves.center), b.spine) >
                                     moves.radius + std::max(a.radius, b.radius);
            return crossed ? Step::Stop : Step::Descend;
        };
        return Placement{m_first, m_second, moves.center}.visitPairs(0, visit);
    }

    const Outline& m_first;
    const Outline& m_second;
    OverlapTest m_overlap;
    std::vector<Vec2> m_firstSamples;
    std::vector<Vec2> m_secondSamples;
};

} // namespace

Vec2 wayOutForOutline(const Outline& first, const Outline& second, double slack)
{
    OutlineObstruction obstruction(first, second, slack);
    return shortestWayOut(obstruction, slack);
}

} // namespace carom::clearance
