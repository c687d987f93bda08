#pragma once

#include "core/geometry/index/piece_distance.h"
#include "core/geometry/index/pieces.h"
#include "core/geometry/index/solid_polygon.h"

namespace carom::spatial {

/// Walls that were indexed together and never change. Its queries are those of Walls.
class Layer {
public:
    explicit Layer(Pieces pieces);

    const Pieces& pieces() const { return m_pieces; }
    const SegmentIndex& segmentIndex() const { return m_segments; }
    bool hasOnlyThinSegments() const { return m_onlyThinSegments; }
    const BoxTree& discTree() const { return m_discTree; }
    Box bounds() const { return m_segments.tree().bounds.merged(m_discTree.bounds); }
    std::size_t bytesUsed() const;

    void findNearest(const Vec2& point, const Hidden& hidden, NearestWall& best) const
    {
        if (!m_onlyThinSegments) [[unlikely]]
            findNearestOfOthers(point, hidden, best);
        if (best.distance >= 0)
            m_segments.findNearest(point, hidden, best);
    }

    ContactState overlap(const Circle& circle, const Hidden& hidden) const
    {
        const ContactState state = m_segments.overlap(circle, hidden);
        if (m_onlyThinSegments) [[likely]]
            return state;
        return std::max(state, overlapOfOthers(circle, hidden));
    }

    void findFirstTouch(const Course& course, const Hidden& hidden, FirstTouch& first) const
    {
        if (!m_onlyThinSegments) [[unlikely]]
            findFirstTouchOfOthers(course, hidden, first);
        m_segments.findFirstTouch(course, hidden, first);
    }

    /// Leaves out the rays and lines. The limits are travel, and the last one is returned.
    template <class Visit>
    double piecesAlong(const Course& course, double limit, const Hidden& hidden, Visit visit) const
    {
        const auto offer = [&](const auto& shape, WallId wall) {
            return hidden.has(wall) ? limit : limit = std::min(limit, visit({shape, wall}));
        };
        m_segments.segmentsAlong(course, limit, [&](const Segment& segment) {
            return offer(segment.straight(), segment.wall);
        });
        if (!m_pieces.discs.empty()) {
            m_kernels.boxesAlong(m_discTree, course, limit, [&](std::uint32_t disc) {
                return offer(m_pieces.discs[disc].circle, m_pieces.discs[disc].wall);
            });
        }
        return limit;
    }

    /// Leaves out the rays and lines.
    void piecesIn(const Box& box, const Hidden& hidden, std::vector<WallPiece>& found) const;
    void solidsAt(const Vec2& point, const Hidden& hidden, std::vector<WallId>& found) const;

private:
    // The others are the discs, the insides of polygons, and the rays and lines.
    void findNearestOfOthers(const Vec2& point, const Hidden& hidden, NearestWall& best) const;
    ContactState overlapOfOthers(const Circle& circle, const Hidden& hidden) const;
    void findFirstTouchOfOthers(const Course& course, const Hidden& hidden,
                                FirstTouch& first) const;
    void forEachPolygonNear(const Vec2& point, const Hidden& hidden,
                            FunctionRef<void(const SolidPolygon&)> visit) const;

    Pieces m_pieces;
    SegmentIndex m_segments;
    const Kernels& m_kernels;
    bool m_onlyThinSegments;
    std::vector<SolidPolygon> m_polygons;
    BoxTree m_polygonTree;
    BoxTree m_discTree;
};

inline Hidden hiddenIn(const LayerView& view, std::optional<WallId> ignored = std::nullopt)
{
    return {view.superseded.get(), ignored};
}

} // namespace carom::spatial
