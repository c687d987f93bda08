#pragma once

#include "core/geometry/index/kernels/kernels.h"

namespace carom::spatial {

/// A tree of grids. Evenly spread segments share one grid; the less even they are, the more and the
/// smaller the grids, and the more of the search falls to the tree. A segment is in just one grid.
class SegmentIndex {
public:
    /// The segments must outlive the index.
    explicit SegmentIndex(std::span<const Segment> segments);
    SegmentIndex(const SegmentIndex&) = delete;
    SegmentIndex& operator=(const SegmentIndex&) = delete;

    std::span<const Grid> grids() const { return m_grids; }
    const BoxTree& tree() const { return m_tree; }
    const Kernels& kernels() const { return m_kernels; }
    std::size_t bytesUsed() const;

    /// Replaces `best` if a segment is nearer.
    void findNearest(const Vec2& point, const Hidden& hidden, NearestWall& best) const
    {
        if (m_grids.size() == 1)
            return m_kernels.findNearest(m_grids[0], point, hidden, best);
        m_kernels.boxesNear(m_tree, point, best.distance, [&](std::uint32_t grid) {
            m_kernels.findNearest(m_grids[grid], point, hidden, best);
            return best.distance;
        });
    }

    ContactState overlap(const Circle& circle, const Hidden& hidden) const
    {
        if (m_grids.size() == 1)
            return m_kernels.overlap(m_grids[0], circle, hidden);
        ContactState state = ContactState::Apart;
        m_kernels.boxesNear(m_tree, circle.center, circle.radius, [&](std::uint32_t grid) {
            state = std::max(state, m_kernels.overlap(m_grids[grid], circle, hidden));
            return state == ContactState::Overlapping ? stopSearch : circle.radius;
        });
        return state;
    }

    /// As Kernels::segmentsAlong.
    double segmentsAlong(const Course& course, double limit, SegmentVisitor visit) const
    {
        if (m_grids.size() == 1)
            return m_kernels.segmentsAlong(m_grids[0], course, limit, visit);
        m_kernels.boxesAlong(m_tree, course, limit, [&](std::uint32_t grid) {
            return limit = m_kernels.segmentsAlong(m_grids[grid], course, limit, visit);
        });
        return limit;
    }

    void segmentsIn(const Box& box, FunctionRef<void(const Segment&)> visit) const
    {
        if (m_grids.size() == 1)
            return m_kernels.segmentsIn(m_grids[0], box, visit);
        m_kernels.boxesIn(m_tree, box, [&](std::uint32_t grid) {
            m_kernels.segmentsIn(m_grids[grid], box, visit);
        });
    }

private:
    const Kernels& m_kernels = kernelsForThisProcessor();
    std::vector<Grid> m_grids;
    BoxTree m_tree;
    LargeVector<std::uint32_t> m_starts;
    LargeVector<Entry> m_entries;
    LargeVector<SegmentId> m_members;
};

} // namespace carom::spatial
