// Searches of a grid for what lies in a box, and for pairs that meet. Part of kernels.cpp.

HWY_INLINE hn::Mask<FloatTag> boxesMeet(const Chunk& a, const Chunk& b)
{
    const auto meet = [](Floats a1, Floats a2, Floats b1, Floats b2) HWY_ATTR {
        return hn::And(hn::Le(hn::Min(a1, a2), hn::Max(b1, b2)),
                       hn::Ge(hn::Max(a1, a2), hn::Min(b1, b2)));
    };
    return hn::And(meet(a.fromX, a.toX, b.fromX, b.toX), meet(a.fromY, a.toY, b.fromY, b.toY));
}

/// Whether the segments come within `margin` of the lines through `lines`.
HWY_INLINE hn::Mask<FloatTag> reachLines(const Chunk& segments, const Chunk& lines, Floats margin)
{
    const Floats x = hn::Sub(lines.toX, lines.fromX);
    const Floats y = hn::Sub(lines.toY, lines.fromY);
    const Chunk seen = segments.seenFrom(lines.fromX, lines.fromY);
    return comesWithin(hn::MulSub(x, seen.fromY, hn::Mul(y, seen.fromX)),
                       hn::MulSub(x, seen.toY, hn::Mul(y, seen.toX)),
                       hn::MulAdd(hn::Add(hn::Abs(x), hn::Abs(y)), margin, each(tiny)));
}

/// Whether, of the given cells, the entry at the slot is in the first that lists its segment.
HWY_INLINE bool isFirstListing(const Grid& grid, Slot slot, int row, Interval rows,
                               Interval columns)
{
    const Segment& segment = grid.segmentAt(slot);
    const Footprint footprint = grid.footprintOf(segment);
    const int column = std::max(grid.columnsOf(segment, footprint, row).first, columns.first);
    if (slot >= grid.startsOfRow(row)[column + 1])
        return false;
    if (row == rows.first || row == footprint.rows.first)
        return true;
    const Interval below = grid.columnsOf(segment, footprint, row - 1);
    return below.last < columns.first || below.first > columns.last;
}

HWY_FLATTEN void segmentsIn(const Grid& grid, const Box& box,
                            FunctionRef<void(const Segment&)> visit)
{
    const Box local =
        grown(box.translated(-grid.origin), grid.margin).intersection(Box(Vec2::Zero(), grid.size));
    if (local.isEmpty())
        return;
    const Chunk diagonal{each(local.min().x()), each(local.min().y()), each(local.max().x()),
                         each(local.max().y())};
    const Interval rows{grid.rowOf(local.min().y()), grid.rowOf(local.max().y())};
    const Interval columns{grid.columnOf(local.min().x()), grid.columnOf(local.max().x())};
    const bool isOneCell = rows.first == rows.last && columns.first == columns.last;
    for (int row = rows.first; row <= rows.last; ++row) {
        const Slot end = grid.startsOfRow(row)[columns.last + 1];
        for (Slot slot = grid.startsOfRow(row)[columns.first]; slot < end; slot += lanes) {
            const auto meeting = boxesMeet(Chunk::at(grid, slot), diagonal);
            const unsigned found = bitsOf(floats, meeting) & firstBits(end - slot);
            for (unsigned bits = found; bits != 0;)
                prefetchSegment(grid.segmentAt(slot + takeLowest(bits)));
            for (unsigned bits = found; bits != 0;) {
                const Slot place = slot + takeLowest(bits);
                if (isOneCell || isFirstListing(grid, place, row, rows, columns))
                    visit(grid.segmentAt(place));
            }
        }
    }
}

/// Gathers pairs and hands them on in batches, so that their segments are fetched side by side.
class PairSearch {
public:
    PairSearch(const Grid& grid, PairVisitor visit) : m_grid(grid), m_visit(visit) {}

    HWY_INLINE bool run()
    {
        const Floats margin = each(m_grid.margin);
        for (std::uint32_t cell = 0; cell < m_grid.cellCount(); ++cell) {
            const Slot begin = m_grid.starts[cell];
            const Slot end = m_grid.starts[cell + 1];
            for (Slot slot = begin + 1; slot < end; slot += lanes) {
                const Chunk others = Chunk::at(m_grid, slot);
                const unsigned inCell = firstBits(end - slot);
                const Slot lastOther = std::min(slot + lanes, end) - 1;
                for (Slot first = begin; first < lastOther; ++first) {
                    const Chunk one = Chunk::repeating(m_grid.entries[first]);
                    const auto meeting =
                        hn::And(boxesMeet(one, others), hn::And(reachLines(one, others, margin),
                                                                reachLines(others, one, margin)));
                    const unsigned later = ~firstBits(std::max<Slot>(first + 1 - slot, 0));
                    const unsigned bits = bitsOf(floats, meeting) & inCell & later;
                    m_matches[m_count] = {std::uint32_t(first), std::uint32_t(slot), bits, cell};
                    m_count += bits != 0;
                    if (m_count == m_matches.size() && !handOn())
                        return false;
                }
            }
        }
        return handOn();
    }

private:
    /// One entry, and the lanes of a chunk that it may meet.
    struct Match {
        std::uint32_t first;
        std::uint32_t chunk;
        unsigned bits;
        std::uint32_t cell;
    };
    static constexpr std::size_t batchSize = 128;

    bool handOn()
    {
        std::array<SegmentPair, batchSize * lanes> pairs;
        std::size_t pairCount = 0;
        // Taking one lane of each match at a time leaves no branch to mispredict.
        while (m_count > 0) {
            const std::size_t count = std::exchange(m_count, 0);
            for (std::size_t i = 0; i < count; ++i) {
                Match match = m_matches[i];
                const SegmentId first = m_grid.members[match.first];
                const SegmentId second = m_grid.members[match.chunk + takeLowest(match.bits)];
                prefetchSegment(m_grid.segments[first]);
                prefetchSegment(m_grid.segments[second]);
                pairs[pairCount++] = {first, second, match.cell};
                m_matches[m_count] = match;
                m_count += match.bits != 0;
            }
        }
        return m_visit(std::span(pairs.data(), pairCount));
    }

    const Grid& m_grid;
    PairVisitor m_visit;
    std::array<Match, batchSize> m_matches;
    std::size_t m_count = 0;
};

bool pairsIn(const Grid& grid, PairVisitor visit)
{
    return PairSearch(grid, visit).run();
}
