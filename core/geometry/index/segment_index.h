#pragma once

#include "core/geometry/index/home_map.h"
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

    const HomeMap& homes() const { return m_homes; }

    /// Replaces `best` if a segment is nearer.
    void findNearest(const Vec2& point, const Hidden& hidden, NearestWall& best) const
    {
        searchNear(point, best.distance, [&](const Grid& grid) {
            m_kernels.findNearest(grid, point, hidden, best);
            return best.distance;
        });
    }

    ContactState overlap(const Circle& circle, const Hidden& hidden) const
    {
        ContactState state = ContactState::Apart;
        searchNear(circle.center, circle.radius, [&](const Grid& grid) {
            state = worseOf(state, m_kernels.overlap(grid, circle, hidden));
            return circle.radius;
        });
        return state;
    }

    /// Replaces `first` if a segment is touched sooner.
    void findFirstTouch(const Course& course, const Hidden& hidden, FirstTouch& first) const
    {
        const Grid* home = m_homes.at(course.start);
        if (home)
            m_kernels.findFirstTouch(*home, course, hidden, first);
        findFirstTouchBeyond(home, course, hidden, first);
    }

    /// The rest of findFirstTouch(), once the start's home, if it has one, has been searched.
    void findFirstTouchBeyond(const Grid* home, const Course& course, const Hidden& hidden,
                              FirstTouch& first) const
    {
        searchBeyond(home, course, first.limit, [&](const Grid& grid, double) {
            m_kernels.findFirstTouch(grid, course, hidden, first);
            return first.limit;
        });
    }

    /// As Kernels::segmentsAlong.
    void segmentsAlong(const Course& course, double limit, SegmentVisitor visit) const
    {
        const auto search = [&](const Grid& grid, double travel) {
            return m_kernels.segmentsAlong(grid, course, travel, visit);
        };
        const Grid* home = m_homes.at(course.start);
        searchBeyond(home, course, home ? search(*home, limit) : limit, search);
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
    // These use the tree only if the search reaches beyond the home grid.
    // `search` returns how far it does reach.

    template <class Search>
    void searchNear(const Vec2& point, double distance, Search search) const
    {
        const Grid* home = m_homes.at(point);
        distance = home ? search(*home) : distance;
        if (home && distance <= m_homes.clearance()) [[likely]]
            return;
        m_kernels.boxesNear(m_tree, point, distance, [&](std::uint32_t grid) {
            return &m_grids[grid] == home ? infinity : search(m_grids[grid]);
        });
    }

    template <class Search>
    void searchBeyond(const Grid* home, const Course& course, double limit, Search search) const
    {
        if (home && limit + course.radius <= m_homes.clearance()) [[likely]]
            return;
        m_kernels.boxesAlong(m_tree, course, limit, [&](std::uint32_t grid) {
            return &m_grids[grid] == home ? limit : limit = search(m_grids[grid], limit);
        });
    }

    const Kernels& m_kernels = kernelsForThisProcessor();
    std::vector<Grid> m_grids;
    HomeMap m_homes;
    BoxTree m_tree;
    LargeVector<std::uint32_t> m_starts;
    LargeVector<Entry> m_entries;
    LargeVector<SegmentId> m_members;
};

} // namespace carom::spatial
