#include "core/geometry/index/segment_index.h"

#include "core/geometry/index/grid_plan.h"

namespace carom::spatial {
namespace {

/// An index of no more stays in the processor's caches by itself.
constexpr std::size_t mostSegmentsInCache = 20'000;

/// `starts` comes with each cell's end, and as the cell is filled backwards it becomes its start.
CAROM_FLATTEN void fillGrid(GridPlan plan, const Segment* segments, std::uint32_t* starts,
                            Entry* entries, SegmentId* members)
{
    // In blocks, so that the scattered places are fetched before they are written.
    constexpr std::size_t blockSize = 128;
    std::array<std::uint32_t, blockSize> slots;
    for (std::size_t first = 0; first < plan.listings.size(); first += blockSize) {
        const Listing* block = &plan.listings[first];
        const std::size_t count = std::min(blockSize, plan.listings.size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            slots[i] = --starts[block[i].cell];
            prefetch(&entries[slots[i]]);
            prefetch(&members[slots[i]]);
            prefetchSegment(segments[block[i].member]);
        }
        for (std::size_t i = 0; i < count; ++i) {
            entries[slots[i]] = plan.layout.entryOf(segments[block[i].member]);
            members[slots[i]] = block[i].member;
        }
    }
}

} // namespace

SegmentIndex::SegmentIndex(std::span<const Segment> segments)
{
    if (segments.empty())
        return;
    std::vector<GridPlan> plans = planGrids(segments, m_starts);

    // Each count becomes its cell's end.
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
    for (GridPlan& plan : plans) {
        const GridLayout layout = plan.layout;
        const bool isMostlyEmpty = plan.crowding * layout.cellCount() > 4.0 * plan.listings.size();
        std::uint32_t* starts = &m_starts[plan.firstCell];
        fillGrid(std::move(plan), segments.data(), starts, m_entries.data(), m_members.data());
        addBlanks(starts[layout.cellCount()]);
        m_grids.push_back({layout, starts, m_entries.data(), m_members.data(), segments.data(),
                           isMostlyEmpty, segments.size() > mostSegmentsInCache});
    }
    m_tree = BoxTree(plans.size(), [&](std::size_t grid) { return plans[grid].bounds; });
    m_homes = HomeMap(m_grids, m_tree.bounds);
}

std::size_t SegmentIndex::bytesUsed() const
{
    return bytesOf(m_grids) + bytesOf(m_tree.nodes) + bytesOf(m_starts) + bytesOf(m_entries) +
           bytesOf(m_members) + m_homes.bytesUsed();
}

} // namespace carom::spatial
