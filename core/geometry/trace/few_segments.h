#pragma once

#include "core/geometry/index/walls.h"

#include <array>

namespace carom::tracing {

/// The walls of a scene so small that testing all of them at once beats the index.
class FewSegments {
public:
    static constexpr int most = 32;

    /// Nothing, if there are more pieces or any is not a segment.
    static std::optional<FewSegments> of(const Walls& walls)
    {
        if (walls.pieceCount() > most || !walls.unboundedPieces().empty())
            return std::nullopt;
        FewSegments few;
        walls.piecesIn(walls.bounds(), few.m_pieces);
        for (std::size_t i = 0; i < few.m_pieces.size(); ++i) {
            const auto* edge = std::get_if<Straight>(&few.m_pieces[i].shape);
            if (!edge)
                return std::nullopt;
            few.m_groups[i / 4].row(i % 4) << edge->from.transpose(), edge->to.transpose();
        }
        return few;
    }

    const WallPiece& operator[](int index) const { return m_pieces[index]; }

    /// A bit for each segment that comes within halfWidth / |move| of the line through `start`.
    std::uint32_t nearLine(const Vec2& start, const Vec2& move, double halfWidth) const
    {
        std::uint64_t marks = 0;
        for (std::size_t first = 0; first < m_pieces.size(); first += 4) {
            const Group& group = m_groups[first / 4];
            const auto aside = [&](int x) -> Eigen::Array4d {
                return move.x() * (group.col(x + 1) - start.y()) -
                       move.y() * (group.col(x) - start.x());
            };
            const Eigen::Array4d from = aside(0);
            const Eigen::Array4d to = aside(2);
            const Eigen::Array4d clearance = from.min(to).max(-from.max(to));
            const auto mark = [&](int i) { return std::uint64_t(clearance[i] <= halfWidth) << i; };
            marks |= (mark(0) | mark(1) | mark(2) | mark(3)) << first;
        }
        return std::uint32_t(marks & ((std::uint64_t(1) << m_pieces.size()) - 1));
    }

private:
    /// Four segments; the columns are x and y of one end, then of the other.
    using Group = Eigen::Array44d;

    FewSegments() { m_groups.fill(Group::Zero()); }

    std::vector<WallPiece> m_pieces;
    std::array<Group, most / 4> m_groups;
};

} // namespace carom::tracing
