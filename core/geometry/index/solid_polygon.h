#pragma once

#include "core/geometry/index/interior.h"

#include <atomic>
#include <mutex>

namespace carom::spatial {

/// The inside of one polygon. A small one tests every edge; a large one builds an Interior when it
/// is first asked.
class SolidPolygon {
public:
    /// `shared` is an index of just these edges, or null.
    SolidPolygon(std::span<const Segment> edges, const SegmentIndex* shared);

    WallId wall() const { return m_edges.front().wall; }
    Box box() const;
    std::size_t bytesUsed() const;

    bool holds(const Vec2& point) const;
    /// Within tolerance.
    bool isOnOutline(const Vec2& point) const { return edgeUnder(point, Vec2::Zero()); }
    /// The distance is to the outline, and never negative.
    NearestWall nearest(const Vec2& point) const;
    /// Stops a circle at once if its centre is inside, or is on the outline and heading in.
    std::optional<Touch> touchAtStart(const Course& course) const;

private:
    struct Large {
        const SegmentIndex* shared = nullptr;
        std::once_flag once;
        std::optional<Interior> interior;
        std::atomic<std::size_t> bytesUsed = 0;
    };
    const Interior& interior() const;
    /// Of the edges that the point lies on, the one that is most nearly square to the direction.
    const Segment* edgeUnder(const Vec2& point, const Vec2& direction) const;

    std::span<const Segment> m_edges;
    std::unique_ptr<Large> m_large;
};

} // namespace carom::spatial
