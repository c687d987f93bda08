#include "core/checks/rules/near_pairs.h"

namespace carom::checks {

void forEachNearPair(std::span<const Shape> segments, double reach, Pace& pace,
                     FunctionRef<bool(WallId, WallId)> visit)
{
    const auto count = WallId(segments.size());
    constexpr WallId mostWithoutIndex = 48;
    if (count <= mostWithoutIndex) {
        for (WallId i = 0; i < count; ++i)
            for (WallId j = i + 1; j < count; ++j)
                if (!visit(i, j))
                    return;
        return;
    }
    const Walls index(segments);
    std::vector<WallId> later;
    for (WallId i = 0; i < count; ++i) {
        pace.tick();
        const auto& segment = std::get<Straight>(segments[i]);
        later.clear();
        index.piecesAlong({segment.from, reach}, segment.along(), [&](const WallPiece& piece) {
            if (piece.wall > i)
                later.push_back(piece.wall);
            return 1.0;
        });
        sortDistinct(later);
        for (const WallId j : later)
            if (!visit(i, j))
                return;
    }
}

} // namespace carom::checks
