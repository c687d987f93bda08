#pragma once

#include "core/geometry/index/segment_index.h"

namespace carom::spatial {

/// Tells quickly what is inside a polygon of many edges. It knows the answer at the points of a
/// lattice, and counts the edges between a point and the nearest of those.
class Interior {
public:
    /// `shared` is an index of just these edges, or null if there is none yet.
    Interior(std::span<const Segment> edges, const SegmentIndex* shared);

    const SegmentIndex& outline() const { return m_outline; }
    /// Agrees exactly with contains() of the polygon.
    bool holds(const Vec2& point) const;
    std::size_t bytesUsed() const;

private:
    Vec2 anchorAt(int column, int row) const;
    Eigen::Vector2i anchorNear(const Vec2& point) const;
    void flipAnchorsLeftOf(const Straight& edge);

    std::unique_ptr<SegmentIndex> m_ownIndex;
    const SegmentIndex& m_outline;
    Vec2 m_origin;
    Vec2 m_spacing;
    Eigen::Vector2i m_anchors; // columns and rows
    std::vector<bool> m_inside;
};

} // namespace carom::spatial
