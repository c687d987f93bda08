#include "core/geometry/distance/way_out.h"

#include <optional>
#include <queue>

namespace carom::clearance {
namespace {

/// In the units of Obstruction::effort(). The limit is in the order of a second.
constexpr std::size_t effortLimit = 12'000'000;
constexpr std::size_t effortPerCell = 200;

/// A square of moves.
struct Cell {
    Box box;
    double squaredDistance = box.squaredExteriorDistance(Vec2::Zero());

    bool operator>(const Cell& other) const { return squaredDistance > other.squaredDistance; }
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
        : m_obstruction(obstruction), m_slack(slack)
    {
        for (const Vec2& direction : m_compass)
            keepIfShorter(obstruction.moveBeyond(direction));
    }

    Vec2 run()
    {
        const Vec2 reach = Vec2::Constant(m_best.norm());
        splitOrSettle({-reach, reach});
        std::size_t cellEffort = 0;
        while (!m_cells.empty() && m_cells.top().squaredDistance < m_best.squaredNorm()) {
            const Box box = m_cells.top().box;
            m_cells.pop();
            cellEffort += effortPerCell;
            if (cellEffort + m_obstruction.effort() > effortLimit) {
                // No move is clear that is shorter than this cell's, so one near it is the best
                // bet.
                leaveThrough(box.center(), box.sizes().x());
                for (const Vec2& direction : m_compass)
                    leaveThrough(box.center().norm() * direction, box.sizes().x());
                break;
            }
            if (!m_obstruction.surelyBlocks(discRound(box)))
                splitOrSettle(box);
        }
        return m_best;
    }

private:
    bool isShorter(const Vec2& move) const { return move.squaredNorm() < m_best.squaredNorm(); }

    void keepIfShorter(const Vec2& move)
    {
        if (isShorter(move))
            m_best = move;
    }

    Circle discRound(const Box& box) const
    {
        return {box.center(), box.diagonal().norm() / 2 + 2 * m_slack};
    }

    void splitOrSettle(const Box& box)
    {
        Grazes grazes(discRound(box), m_slack);
        m_obstruction.collect(grazes);
        // Any number of grazes may meet at one move, and then a few of them find it.
        if (grazes.areFew() || box.sizes().x() <= 4 * m_slack) {
            tryGrazes(grazes.all(), box);
            return;
        }
        for (const auto corner : {Box::BottomLeft, Box::BottomRight, Box::TopLeft, Box::TopRight})
            m_cells.push({Box(box.center()).extend(box.corner(corner))});
    }

    void tryGrazes(std::span<const Graze> grazes, const Box& box)
    {
        const auto isInCell = [&](const Vec2& move) {
            return box.squaredExteriorDistance(move) <= m_slack * m_slack;
        };
        NearestFirst<Candidate> candidates;
        for (const Graze& graze : grazes)
            candidates.push({shortestMoveOn(graze), &graze});

        std::vector<const Graze*> reached;
        std::vector<Vec2> corners;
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
            // No other move on a graze is shorter, so its ends and crossings could wait until now.
            corners.clear();
            if (const auto* segment = std::get_if<Straight>(graze))
                corners = {segment->from, segment->to};
            for (const Graze* other : reached)
                appendCrossings(*graze, *other, corners);
            reached.push_back(graze);
            for (const Vec2& corner : corners) {
                if (isShorter(corner) && isInCell(corner))
                    candidates.push({corner});
            }
        }
    }

    /// Goes straight on from `move` in growing strides until clear, then back until touching.
    void leaveThrough(Vec2 move, double stride)
    {
        Vec2 blocked = Vec2::Zero();
        for (; isShorter(blocked) && m_obstruction.blocks(move); stride *= 2)
            blocked = std::exchange(move, move + stride * move.normalized());
        while (isShorter(blocked) && !isWithin(m_slack, move, blocked)) {
            const Vec2 middle = (move + blocked) / 2;
            (m_obstruction.blocks(middle) ? blocked : move) = middle;
        }
        keepIfShorter(move);
    }

    Obstruction& m_obstruction;
    double m_slack;
    const std::array<Vec2, 4> m_compass{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    Vec2 m_best = Vec2::Constant(std::numeric_limits<double>::infinity());
    NearestFirst<Cell> m_cells;
};

} // namespace

Vec2 shortestWayOut(Obstruction& obstruction, double slack)
{
    return WayOutSearch(obstruction, slack).run();
}

} // namespace carom::clearance
