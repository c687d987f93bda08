#include "core/geometry/distance/way_out.h"

#include <queue>

namespace carom::clearance {
namespace {

Vec2 shortestMoveOn(const Graze& graze)
{
    if (const auto* segment = std::get_if<Straight>(&graze))
        return projectOnto(Vec2::Zero(), *segment).foot;
    const auto& rim = std::get<Circle>(graze);
    const auto outward = unitVector(rim.center);
    return rim.center - rim.radius * (outward ? *outward : Vec2::UnitX());
}

/// Calls visit(Vec2) where two grazes cross. A rim that just misses counts as tangent.
template <class Visit>
void forEachCrossing(const Graze& first, const Graze& second, Visit&& visit)
{
    const auto onChord = [&](const Circle& rim, const Vec2& middle, const Vec2& along) {
        const double squaredHalf = rim.radius * rim.radius - (middle - rim.center).squaredNorm();
        const Vec2 half = std::sqrt(std::max(squaredHalf, 0.0)) * along.normalized();
        visit(middle + half);
        visit(middle - half);
    };
    const auto lineAndRim = [&](const Straight& line, const Circle& rim) {
        onChord(rim, projectOnto(rim.center, {line.from, line.to, Extent::Line}).foot,
                line.along());
    };
    std::visit(Overloaded{
                   [&](const Straight& a, const Straight& b) {
                       if (cross(a.along(), b.along()) != 0 && segmentsCross(a, b))
                           visit(crossingOfLines(a, b));
                   },
                   lineAndRim,
                   [&](const Circle& rim, const Straight& line) { lineAndRim(line, rim); },
                   // Both rims have the radius of the one circle that is being moved.
                   [&](const Circle& a, const Circle& b) {
                       onChord(a, (a.center + b.center) / 2, leftOf(b.center - a.center));
                   },
               },
               first, second);
}

struct Cell {
    Circle bounds;
    Box box;
    int depth;
    double squaredDistance;

    Cell(const Box& square, int level, double slack)
        : bounds{square.center(), square.diagonal().norm() / 2 + 2 * slack}, box(square),
          depth(level), squaredDistance(square.squaredExteriorDistance(Vec2::Zero()))
    {
    }

    bool operator>(const Cell& other) const { return squaredDistance > other.squaredDistance; }

    /// Splitting cannot part grazes that coincide, so smaller cells put up with more of them.
    std::size_t grazeLimit() const { return std::size_t{48} << (depth / 3); }
};

struct Candidate {
    Vec2 move;
    const Graze* shortestOf = nullptr;

    bool operator>(const Candidate& other) const
    {
        return move.squaredNorm() > other.move.squaredNorm();
    }
};

template <class T>
using NearestFirst = std::priority_queue<T, std::vector<T>, std::greater<>>;

/// Searches the plane of moves outward from no move at all, splitting it into cells until each
/// is surely blocked or has few enough grazes to try their feet, ends and crossings.
class WayOutSearch {
public:
    WayOutSearch(Obstruction& obstruction, double slack)
        : m_obstruction(obstruction), m_slack(slack), m_best(obstruction.moveBeyond(Vec2::UnitY()))
    {
        for (const Vec2& direction : {Vec2(1, 0), Vec2(0, -1), Vec2(-1, 0)}) {
            const Vec2 move = obstruction.moveBeyond(direction);
            if (isShorter(move))
                m_best = move;
        }
    }

    Vec2 run()
    {
        const Vec2 reach = Vec2::Constant(m_best.norm());
        NearestFirst<Cell> cells;
        cells.emplace(Box(-reach, reach), 0, m_slack);
        while (!cells.empty() && cells.top().squaredDistance < m_best.squaredNorm()) {
            const Cell cell = cells.top();
            cells.pop();
            if (cell.depth > 0 && m_obstruction.surelyBlocks(cell.bounds))
                continue;
            m_grazes.clear();
            m_obstruction.collectGrazes(cell.bounds, cell.grazeLimit(), m_grazes);
            if (m_grazes.size() <= cell.grazeLimit()) {
                tryGrazesIn(cell);
                continue;
            }
            for (const auto corner :
                 {Box::BottomLeft, Box::BottomRight, Box::TopLeft, Box::TopRight})
                cells.emplace(Box(cell.box.center()).extend(cell.box.corner(corner)),
                              cell.depth + 1, m_slack);
        }
        return m_best;
    }

private:
    bool isShorter(const Vec2& move) const { return move.squaredNorm() < m_best.squaredNorm(); }

    void tryGrazesIn(const Cell& cell)
    {
        const auto isInCell = [&](const Vec2& move) {
            return cell.box.squaredExteriorDistance(move) <= m_slack * m_slack;
        };
        NearestFirst<Candidate> candidates;
        for (const Graze& graze : m_grazes)
            candidates.push({shortestMoveOn(graze), &graze});
        const auto offer = [&](const Vec2& move) {
            if (isShorter(move) && isInCell(move))
                candidates.push({move});
        };

        std::vector<const Graze*> reached;
        std::optional<Vec2> lastTried;
        while (!candidates.empty() && isShorter(candidates.top().move)) {
            const auto [move, graze] = candidates.top();
            candidates.pop();
            if (move != lastTried && isInCell(move)) {
                if (!m_obstruction.blocks(move)) {
                    m_best = move;
                    return;
                }
                lastTried = move;
            }
            if (!graze)
                continue;
            // No other move on a graze is shorter, so the rest could wait until now.
            if (const auto* segment = std::get_if<Straight>(graze)) {
                offer(segment->from);
                offer(segment->to);
            }
            for (const Graze* other : reached)
                forEachCrossing(*graze, *other, offer);
            reached.push_back(graze);
        }
    }

    Obstruction& m_obstruction;
    double m_slack;
    Vec2 m_best;
    std::vector<Graze> m_grazes;
};

} // namespace

Vec2 shortestWayOut(Obstruction& obstruction, double slack)
{
    return WayOutSearch(obstruction, slack).run();
}

} // namespace carom::clearance
