#pragma once

#include "core/geometry/index/box_tree.h"
#include "core/geometry/index/grid.h"
#include "core/geometry/index/piece_sweep.h"

namespace carom::spatial {

/// These visitors return the distance, or the travel, beyond which they want nothing more.
using SegmentVisitor = FunctionRef<double(const Segment&)>;
using BoxVisitor = FunctionRef<double(std::uint32_t)>;
inline constexpr double stopSearch = -infinity;

/// The best that a sweep has found so far.
struct FirstTouch {
    std::optional<Touch> touch;
    WallId wall = 0;
    double limit; // the travel of the touch, or of the whole course

    void offer(const std::optional<Touch>& other, WallId otherWall)
    {
        if (other && (!touch || std::pair(other->travel, otherWall) < std::pair(limit, wall))) {
            touch = other;
            wall = otherWall;
            limit = other->travel;
        }
    }

    std::optional<SweepHit> asHitAlong(const Course& course) const
    {
        if (!touch)
            return std::nullopt;
        const double t = touch->travel > 0 ? std::min(touch->travel / course.length, 1.0) : 0;
        return SweepHit{t, touch->contact, touch->normal, wall};
    }
};

/// The segments of a grid that floats cannot tell from the nearest.
struct Contenders {
    std::array<SegmentId, widestChunk> ids;
    int count = 0; // 0 if they could not be listed
};

/// One sweep of a batch.
struct Cast {
    const Grid* grid; // null to leave it out
    Course course;
    FirstTouch first;
};
inline constexpr std::size_t mostCastsAtOnce = 64;

/// Two segments that may meet, and a cell in which both are listed.
struct SegmentPair {
    SegmentId first;
    SegmentId second;
    std::uint32_t cell;
};

/// Returns false to stop the search.
using PairVisitor = FunctionRef<bool(std::span<const SegmentPair>)>;

/// The searches, compiled for one set of vector instructions. All sets give the same answers.
struct Kernels {
    /// Replaces `best` if a segment is nearer.
    void (*findNearest)(const Grid&, const Vec2& point, const Hidden&, NearestWall& best);
    /// The first half of findNearest. It starts to fetch the segments that are left to measure.
    void (*findContenders)(const Grid&, const Vec2& point, Contenders&);
    ContactState (*overlap)(const Grid&, const Circle&, const Hidden&);
    /// Replaces `first` if a segment is touched sooner.
    void (*findFirstTouch)(const Grid&, const Course&, const Hidden&, FirstTouch& first);
    void (*findFirstTouches)(std::span<Cast>);
    /// Visits, perhaps again, each segment that the circle may touch before it has travelled
    /// `limit`, near ones mostly first. Returns the last limit.
    double (*segmentsAlong)(const Grid&, const Course&, double limit, SegmentVisitor);
    /// Visits once each segment that may meet the box.
    void (*segmentsIn)(const Grid&, const Box&, FunctionRef<void(const Segment&)>);
    /// Visits a pair once for each cell that they share. Returns false if it was stopped.
    bool (*pairsIn)(const Grid&, PairVisitor);

    void (*boxesNear)(const BoxTree&, const Vec2& point, double distance, BoxVisitor);
    void (*boxesAlong)(const BoxTree&, const Course&, double limit, BoxVisitor);
    void (*boxesIn)(const BoxTree&, const Box&, FunctionRef<void(std::uint32_t)>);
};

const Kernels& kernelsForThisProcessor();

} // namespace carom::spatial
