#include "core/geometry/index/partition.h"

#include "core/geometry/index/large_vector.h"

#include <algorithm>
#include <cmath>

namespace carom::spatial {
namespace {

using Group = std::uint16_t;

/// What cannot be told apart by density is cut into this many blocks each way.
constexpr int blocksAcross = 3;

/// The first groups are those blocks, and the clumps come last.
constexpr Group longGroup = blocksAcross * blocksAcross;
constexpr Group sparseGroup = longGroup + 1;

/// A square lattice that counts the midpoints of segments.
class Census {
public:
    Census(const Box& box, std::size_t population)
        : m_across(std::clamp(int(std::sqrt(population / 4.0)), 6, 192)), m_origin(box.min()),
          m_width(std::max(box.sizes().maxCoeff(), std::numeric_limits<double>::min() * m_across)),
          m_cellsPerUnit(m_across / m_width), m_counts(longCell() + 1),
          m_denseCount(4 * population / longCell())
    {
    }

    /// Counts the segment and returns its cell.
    std::uint16_t add(const Segment& segment)
    {
        const Box box = segment.box();
        const Vec2 place = ((box.center() - m_origin) * m_cellsPerUnit).cwiseMin(m_across - 1);
        const bool isLong = box.sizes().maxCoeff() > m_width / 4;
        const int cell = isLong ? longCell() : int(place.y()) * m_across + int(place.x());
        ++m_counts[cell];
        return std::uint16_t(cell);
    }

    const std::vector<std::uint32_t>& counts() const { return m_counts; }

    std::vector<Group> groupsByCell() const
    {
        std::vector<Group> groups(m_counts.size(), sparseGroup);
        Group next = sparseGroup + 1;
        bool anyDense = false;
        for (int cell = 0; cell < longCell(); ++cell) {
            if (groups[cell] != sparseGroup || !isDense(cell))
                continue;
            anyDense = true;
            const std::vector<int> clump = claimClump(cell, next++, groups);
            if (sprawls(clump)) {
                for (const int member : clump)
                    groups[member] = blockOf(member);
            }
        }
        for (int cell = 0; cell < longCell() && !anyDense; ++cell)
            groups[cell] = blockOf(cell);
        groups[longCell()] = longGroup;
        return groups;
    }

private:
    int longCell() const { return m_across * m_across; }
    bool isDense(int cell) const { return m_counts[cell] > m_denseCount; }
    Eigen::Vector2i placeOf(int cell) const { return {cell % m_across, cell / m_across}; }

    Group blockOf(int cell) const
    {
        const Eigen::Vector2i block = placeOf(cell) * blocksAcross / m_across;
        return Group(block.y() * blocksAcross + block.x());
    }

    /// The dense cells that are joined to the seed, and the fringe round them.
    std::vector<int> claimClump(int seed, Group group, std::vector<Group>& groups) const
    {
        std::vector<int> clump{seed};
        groups[seed] = group;
        for (std::size_t i = 0; i < clump.size(); ++i) {
            if (!isDense(clump[i]))
                continue;
            const Eigen::Vector2i low = (placeOf(clump[i]).array() - 1).max(0);
            const Eigen::Vector2i high = (placeOf(clump[i]).array() + 1).min(m_across - 1);
            for (int y = low.y(); y <= high.y(); ++y) {
                for (int cell = y * m_across + low.x(); cell <= y * m_across + high.x(); ++cell) {
                    if (groups[cell] == sparseGroup && m_counts[cell] > 0) {
                        groups[cell] = group;
                        clump.push_back(cell);
                    }
                }
            }
        }
        return clump;
    }

    /// Whether it is so wide that setting it apart would gain little.
    bool sprawls(const std::vector<int>& clump) const
    {
        Eigen::AlignedBox2i box;
        for (const int cell : clump)
            box.extend(placeOf(cell));
        return box.sizes().maxCoeff() >= m_across / 2;
    }

    int m_across;
    Vec2 m_origin;
    double m_width;
    double m_cellsPerUnit;
    std::vector<std::uint32_t> m_counts; // the last is for long segments, wherever they lie
    std::size_t m_denseCount;
};

} // namespace

std::vector<std::span<SegmentId>> splitIntoGroups(std::span<const Segment> segments,
                                                  std::span<SegmentId> members)
{
    Box midpoints;
    for (const SegmentId member : members)
        midpoints.extend(segments[member].box().center());
    Census census(midpoints, members.size());
    LargeVector<std::uint16_t> cells(members.size());
    for (std::size_t i = 0; i < members.size(); ++i)
        cells[i] = census.add(segments[members[i]]);

    const std::vector<Group> groupOf = census.groupsByCell();
    std::vector<std::size_t> sizes(*std::ranges::max_element(groupOf) + 1);
    for (std::size_t cell = 0; cell < groupOf.size(); ++cell)
        sizes[groupOf[cell]] += census.counts()[cell];

    std::vector<std::span<SegmentId>> groups;
    std::vector<SegmentId*> cursors;
    SegmentId* next = members.data();
    for (const std::size_t size : sizes) {
        cursors.push_back(next);
        if (size > 0)
            groups.emplace_back(next, size);
        next += size;
    }
    LargeVector<SegmentId> unsorted(members.size());
    std::ranges::copy(members, unsorted.begin());
    for (std::size_t i = 0; i < unsorted.size(); ++i)
        *cursors[groupOf[cells[i]]]++ = unsorted[i];
    return groups;
}

} // namespace carom::spatial
