#include "core/geometry/index/grid_plan.h"

#include "core/geometry/index/partition.h"

#include <numeric>

namespace carom::spatial {
namespace {

constexpr double segmentsPerCell = 3;

/// A grid that is more crowded is split.
constexpr double worstCrowding = 48;

/// Nested clumps could otherwise peel off one at a time.
constexpr int deepestSplit = 32;

/// Cell borders that the average segment may cross. Each costs an entry, so a large scene has few.
double crossingsAllowed(std::size_t segmentCount)
{
    return std::clamp(5e5 / double(segmentCount), 1.5, 32.0);
}

template <class Visit>
void forEachMember(std::span<const Segment> segments, std::span<const SegmentId> members,
                   Visit visit)
{
    constexpr std::size_t lead = 24;
    for (std::size_t i = 0; i < members.size(); ++i) {
        prefetchSegment(segments[members[std::min(i + lead, members.size() - 1)]]);
        visit(members[i], segments[members[i]]);
    }
}

CAROM_FLATTEN LargeVector<Listing> listingsOf(const GridLayout& layout,
                                              std::span<const Segment> segments,
                                              std::span<const SegmentId> members,
                                              std::size_t expected)
{
    LargeVector<Listing> listings(expected + 4);
    Listing* next = listings.data();
    Listing* end = next + listings.size();
    const auto makeRoom = [&](std::ptrdiff_t count) {
        if (end - next < count) [[unlikely]] {
            const std::size_t used = next - listings.data();
            listings.resize(used + used / 2 + count);
            next = listings.data() + used;
            end = listings.data() + listings.size();
        }
    };
    const auto above = std::uint32_t(layout.columns);
    forEachMember(segments, members, [&, layout](SegmentId member, const Segment& segment) {
        const Footprint footprint = layout.footprintOf(segment);
        const auto wide = unsigned(footprint.columns.last - footprint.columns.first);
        const auto tall = unsigned(footprint.rows.last - footprint.rows.first);
        if ((wide | tall) <= 1) [[likely]] {
            // All four are written and the right number kept, which needs no branch.
            const std::uint32_t cell = footprint.rows.first * above + footprint.columns.first;
            makeRoom(4);
            next[0] = {member, cell};
            next[1] = {member, cell + (wide ? 1 : above)};
            next[2] = {member, cell + above};
            next[3] = {member, cell + above + 1};
            next += (1 + wide) << tall;
            return;
        }
        for (int row = footprint.rows.first; row <= footprint.rows.last; ++row) {
            const Interval columns = layout.columnsOf(segment, footprint, row);
            makeRoom(columns.last - columns.first + 1);
            for (int column = columns.first; column <= columns.last; ++column)
                *next++ = {member, row * above + column};
        }
    });
    listings.resize(next - listings.data());
    return listings;
}

class GridPlanner {
public:
    GridPlanner(std::span<const Segment> segments, LargeVector<std::uint32_t>& counts)
        : m_segments(segments), m_counts(counts)
    {
    }

    void plan(std::span<SegmentId> members, std::vector<GridPlan>& plans, int depth = 0)
    {
        GridPlan whole = countCells(members);
        if (depth < deepestSplit && whole.crowding > worstCrowding) {
            const auto groups = splitIntoGroups(m_segments, members);
            if (groups.size() > 1) {
                m_counts.resize(whole.firstCell);
                whole.listings = LargeVector<Listing>();
                for (const std::span<SegmentId> group : groups)
                    plan(group, plans, depth + 1);
                return;
            }
        }
        plans.push_back(std::move(whole));
    }

private:
    CAROM_FLATTEN GridPlan countCells(std::span<SegmentId> members)
    {
        Vec2 low = Vec2::Constant(infinity);
        Vec2 high = -low;
        Vec2 extents = Vec2::Zero();
        forEachMember(m_segments, members, [&](SegmentId, const Segment& segment) {
            const Box box = segment.box();
            low = low.cwiseMin(box.min());
            high = high.cwiseMax(box.max());
            extents += box.sizes();
        });
        const Box bounds(low, high);
        const auto count = double(members.size());
        const double cells = count <= widestChunk ? 1 : count / segmentsPerCell;
        const auto layout =
            GridLayout::over(bounds, cells, extents, count * crossingsAllowed(m_segments.size()));

        const std::size_t firstCell = m_counts.size();
        m_counts.resize(firstCell + layout.cellCount() + 1, 0);
        std::uint32_t* counts = &m_counts[firstCell];
        const double expected = 1.2 * (count + extents.dot(layout.cellsPerUnit));
        GridPlan plan{layout, bounds,
                      listingsOf(layout, m_segments, members, std::size_t(expected)), firstCell};
        for (const Listing& listing : plan.listings)
            ++counts[listing.cell];
        plan.crowding = crowdingOf(plan);
        return plan;
    }

    double crowdingOf(const GridPlan& plan) const
    {
        std::uint64_t entries = 0;
        std::uint64_t pairs = 0;
        for (const std::uint64_t count : std::span(m_counts).subspan(plan.firstCell)) {
            entries += count;
            pairs += count * count;
        }
        return double(pairs) / double(entries);
    }

    std::span<const Segment> m_segments;
    LargeVector<std::uint32_t>& m_counts;
};

} // namespace

std::vector<GridPlan> planGrids(std::span<const Segment> segments,
                                LargeVector<std::uint32_t>& counts)
{
    LargeVector<SegmentId> order(segments.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<GridPlan> plans;
    GridPlanner(segments, counts).plan(order, plans);
    if (plans.size() > 1)
        counts.shrink_to_fit();
    return plans;
}

} // namespace carom::spatial
