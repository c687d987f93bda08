#include "core/geometry/index/segment_index.h"

#include "core/geometry/index/partition.h"

#include <numeric>

namespace carom::spatial {
namespace {

constexpr double segmentsPerCell = 4;

/// A grid is split if the average entry shares its cell with more than this.
constexpr double worstCrowding = 48;

/// Nested clumps could otherwise peel off one at a time.
constexpr int deepestSplit = 32;

/// Cell borders that the average segment may cross. Each costs an entry, so a large scene has few.
double crossingsAllowed(std::size_t segmentCount)
{
    return std::clamp(5e5 / double(segmentCount), 1.5, 32.0);
}

struct GridPlan {
    GridLayout layout;
    Box bounds;
    std::span<SegmentId> members;
    std::size_t firstCell; // in the list that all grids share
};

template <class Visit>
void forEachMember(std::span<const Segment> segments, std::span<const SegmentId> members,
                   Visit visit)
{
    constexpr std::size_t lead = 24;
    for (std::size_t i = 0; i < members.size(); ++i) {
        prefetch(&segments[members[std::min(i + lead, members.size() - 1)]]);
        visit(members[i], segments[members[i]]);
    }
}

template <class Visit>
void forEachCell(const GridLayout& layout, const Entry& entry, Visit visit)
{
    const Interval rows = layout.rowsOf(entry);
    for (int row = rows.first; row <= rows.last; ++row) {
        const Interval columns = layout.columnsOf(entry, row);
        for (int column = columns.first; column <= columns.last; ++column)
            visit(layout.cellAt(column, row));
    }
}

/// Decides which segments share a grid, and counts the entries of each cell.
class GridPlanner {
public:
    GridPlanner(std::span<const Segment> segments, LargeVector<std::uint32_t>& counts)
        : m_segments(segments), m_counts(counts)
    {
    }

    void plan(std::span<SegmentId> members, std::vector<GridPlan>& plans, int depth = 0)
    {
        const GridPlan whole = countCells(members);
        if (depth < deepestSplit && crowding(whole) > worstCrowding) {
            const auto groups = splitIntoGroups(m_segments, members);
            if (groups.size() > 1) {
                m_counts.resize(whole.firstCell);
                for (const std::span<SegmentId> group : groups)
                    plan(group, plans, depth + 1);
                return;
            }
        }
        plans.push_back(whole);
    }

private:
    GridPlan countCells(std::span<SegmentId> members)
    {
        Box bounds;
        Vec2 extents = Vec2::Zero();
        forEachMember(m_segments, members, [&](SegmentId, const Segment& segment) {
            const Box box = segment.box();
            bounds.extend(box);
            extents += box.sizes();
        });
        const auto count = double(members.size());
        const double cells = count <= widestChunk ? 1 : count / segmentsPerCell;
        const auto layout =
            GridLayout::over(bounds, cells, extents, count * crossingsAllowed(m_segments.size()));

        const std::size_t firstCell = m_counts.size();
        m_counts.resize(firstCell + layout.cellCount() + 1, 0);
        std::uint32_t* counts = &m_counts[firstCell];
        forEachMember(m_segments, members, [&](SegmentId, const Segment& segment) {
            forEachCell(layout, layout.entryOf(segment), [&](std::size_t cell) { ++counts[cell]; });
        });
        return {layout, bounds, members, firstCell};
    }

    double crowding(const GridPlan& plan) const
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

SegmentIndex::SegmentIndex(std::span<const Segment> segments)
{
    if (segments.empty())
        return;
    LargeVector<SegmentId> order(segments.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<GridPlan> plans;
    GridPlanner(segments, m_starts).plan(order, plans);
    if (plans.size() > 1)
        m_starts.shrink_to_fit();

    // Each count becomes its cell's end, and then, as the cell is filled backwards, its start.
    std::uint32_t slots = widestChunk;
    for (const GridPlan& plan : plans) {
        for (auto& count : std::span(&m_starts[plan.firstCell], plan.layout.cellCount() + 1))
            count = slots += count;
        slots += widestChunk;
    }
    m_entries.resize(slots);
    m_members.resize(slots);
    const auto addBlanks = [this](Slot first) {
        constexpr float blank = std::numeric_limits<float>::quiet_NaN();
        std::fill_n(&m_entries[first], widestChunk, Entry{blank, blank, blank, blank});
        std::fill_n(&m_members[first], widestChunk, 0);
    };
    addBlanks(0);

    m_grids.reserve(plans.size());
    for (const GridPlan& plan : plans) {
        const GridLayout layout = plan.layout;
        std::uint32_t* starts = &m_starts[plan.firstCell];
        forEachMember(segments, plan.members, [&](SegmentId member, const Segment& segment) {
            const Entry entry = layout.entryOf(segment);
            forEachCell(layout, entry, [&](std::size_t cell) {
                const std::uint32_t slot = --starts[cell];
                m_entries[slot] = entry;
                m_members[slot] = member;
            });
        });
        addBlanks(starts[layout.cellCount()]);
        m_grids.push_back({layout, starts, m_entries.data(), m_members.data(), segments.data()});
    }
    m_tree = BoxTree(plans.size(), [&](std::size_t grid) { return plans[grid].bounds; });
}

std::size_t SegmentIndex::bytesUsed() const
{
    return bytesOf(m_grids) + bytesOf(m_tree.nodes) + bytesOf(m_starts) + bytesOf(m_entries) +
           bytesOf(m_members);
}

} // namespace carom::spatial
