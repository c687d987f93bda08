#include "core/geometry/index/crossings.h"

#include "core/geometry/index/piece_crossing.h"

namespace carom::spatial {
namespace {

class CrossingSearch {
public:
    CrossingSearch(const Layer& layer, std::size_t most)
        : m_layer(layer), m_pieces(layer.pieces()), m_index(layer.segmentIndex()),
          m_kernels(m_index.kernels()), m_most(most)
    {
    }

    std::vector<Crossing> run()
    {
        // Pages that are never written cost nothing, and growing would copy all the rest.
        m_found.reserve(std::min(2 * m_pieces.count(), m_most));
        const std::span<const Grid> grids = m_index.grids();
        adviseHugePages(m_found.data(), bytesOf(m_found));
        for (const Grid& grid : grids) {
            searchWithin(grid);
            m_kernels.boxesIn(m_index.tree(), grid.box(), [&](std::uint32_t other) {
                if (&grids[other] < &grid)
                    searchBetween(grid, grids[other]);
            });
        }
        for (const Disc& disc : m_pieces.discs)
            searchRound(disc);
        for (const WallPiece& piece : m_pieces.unbounded)
            searchAlong(piece);
        if (m_found.size() < m_found.capacity() / 16)
            m_found.shrink_to_fit();
        return std::move(m_found);
    }

private:
    bool isFull() const { return m_found.size() >= m_most; }

    void add(const std::optional<Vec2>& place, WallId a, WallId b)
    {
        if (place && !isFull())
            m_found.push_back({*place, std::min(a, b), std::max(a, b)});
    }

    /// Two segments may share several cells. They are reported from the one that holds their place.
    void searchWithin(const Grid& grid)
    {
        m_kernels.pairsIn(grid, [&](std::span<const SegmentPair> pairs) {
            for (const SegmentPair& pair : pairs) {
                const Segment& a = grid.segments[std::min(pair.first, pair.second)];
                const Segment& b = grid.segments[std::max(pair.first, pair.second)];
                const std::optional<Vec2> place = meetingPlace(a, b);
                if (place && grid.cellOf(*place - grid.origin) == pair.cell)
                    add(place, a.wall, b.wall);
            }
            return !isFull();
        });
    }

    void searchBetween(const Grid& one, const Grid& other)
    {
        const bool isSmaller = one.entryCount() < other.entryCount();
        const Grid& large = isSmaller ? other : one;
        m_kernels.segmentsIn(isSmaller ? one : other, large.box(), [&](const Segment& segment) {
            if (isFull())
                return;
            const Course course = Course::of({segment.from(), 0}, segment.straight().along());
            const auto near = distinctSegments([&](SegmentVisitor visit) {
                m_kernels.segmentsAlong(large, course, course.length, visit);
            });
            for (const Segment* met : near)
                add(meetingPlace(segment, *met), segment.wall, met->wall);
        });
    }

    void searchRound(const Disc& disc)
    {
        if (isFull())
            return;
        const Box box = boundsOf(disc.circle);
        m_index.segmentsIn(box, [&](const Segment& segment) {
            if (segment.toNext != Segment::repeatedVertex)
                add(meetingPlace(disc.circle, segment.straight()), disc.wall, segment.wall);
        });
        m_kernels.boxesIn(m_layer.discTree(), box, [&](std::uint32_t i) {
            const Disc& other = m_pieces.discs[i];
            if (other.wall > disc.wall)
                add(meetingPlace(disc.circle, other.circle), disc.wall, other.wall);
        });
    }

    void searchAlong(const WallPiece& piece)
    {
        if (isFull())
            return;
        const auto& line = std::get<Straight>(piece.shape);
        const auto near = distinctSegments([&](SegmentVisitor visit) {
            m_index.segmentsAlong(Course::of({line.from, 0}, line.along()), infinity, visit);
            if (line.extent == Extent::Line)
                m_index.segmentsAlong(Course::of({line.from, 0}, -line.along()), infinity, visit);
        });
        for (const Segment* segment : near) {
            if (segment->toNext != Segment::repeatedVertex)
                add(meetingPlace(segment->straight(), line), piece.wall, segment->wall);
        }
        for (const Disc& disc : m_pieces.discs)
            add(meetingPlace(disc.circle, line), piece.wall, disc.wall);
        for (const WallPiece* other = m_pieces.unbounded.data(); other != &piece; ++other)
            add(meetingPlace(std::get<Straight>(other->shape), line), piece.wall, other->wall);
    }

    /// What the search visits, once each. The result lasts until the next call.
    std::span<const Segment* const> distinctSegments(FunctionRef<void(SegmentVisitor)> search)
    {
        m_near.clear();
        search([this](const Segment& segment) {
            m_near.push_back(&segment);
            return infinity;
        });
        std::ranges::sort(m_near);
        return {m_near.begin(), std::ranges::unique(m_near).begin()};
    }

    const Layer& m_layer;
    const Pieces& m_pieces;
    const SegmentIndex& m_index;
    const Kernels& m_kernels;
    std::size_t m_most;
    std::vector<Crossing> m_found;
    std::vector<const Segment*> m_near;
};

} // namespace

std::vector<Crossing> crossingsOf(const Layer& layer, std::size_t most)
{
    return CrossingSearch(layer, most).run();
}

} // namespace carom::spatial
