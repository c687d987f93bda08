// The search of a grid for the nearest segment. Part of kernels.cpp.

/// Works outwards row by row in floats, within a circle that shrinks. Only the few segments that
/// floats cannot tell apart are measured in doubles.
class NearestSearch {
public:
    HWY_INLINE NearestSearch(const Grid& grid, const Vec2& point, NearestWall& best)
        : m_grid(grid), m_point(point), m_best(best), m_local(point - grid.origin),
          m_error(grid.margin + floatError * magnitude(m_local)),
          m_reach(std::min(best.distance + m_error, beyondAll)),
          m_column(grid.columnOf(m_local.x())), m_home(grid.rowOf(m_local.y()))
    {
    }

    /// Visits the contenders only at the end. Returns false instead if two of them shared a lane.
    template <class Visit>
    HWY_INLINE bool runQuickly(Visit visit)
    {
        Leaders leaders;
        const auto scan = [&](Slot slot) HWY_ATTR { leaders.add(m_grid, slot, squaresAt(slot)); };

        // One chunk in each of three rows, with no branch on what it finds, is usually enough.
        const int bottom = std::max(m_home - 1, 0);
        const int top = std::min(m_home + 1, m_grid.rows - 1);
        const std::array rows{m_home, bottom, top};
        std::array<Slot, 3> slots;
        HWY_UNROLL(3)
        for (std::size_t i = 0; i < rows.size(); ++i)
            scan(slots[i] = chunkRound(rows[i]));
        shrinkTo(leaders.keys());

        const int low = m_grid.rowOf(m_local.y() - m_reach);
        const int high = m_grid.rowOf(m_local.y() + m_reach);
        const Interval columns = columnsWithin(m_reach);
        unsigned unfinished = 0;
        HWY_UNROLL(3)
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::uint32_t* starts = m_grid.startsOfRow(rows[i]);
            const int row = rows[i];
            const Slot overhang = std::max(slots[i] - starts[columns.first],
                                           starts[columns.last + 1] - slots[i] - lanes);
            unfinished |= unsigned((overhang > 0) & (row >= low) & (row <= high)) << i;
        }
        if (unfinished | (low < bottom) | (high > top)) {
            const auto scanAndShrink = [&](Slot slot) HWY_ATTR {
                scan(slot);
                shrinkTo(leaders.keys());
            };
            while (unfinished != 0) {
                const int i = takeLowest(unfinished);
                widen(rows[i], slots[i], scanAndShrink);
            }
            scanRowsOutside(bottom, top, scanAndShrink);
        }

        const double square = m_reach * m_reach;
        if (!leaders.holdAllUpTo(square)) [[unlikely]]
            return false;
        leaders.forEachUpTo(square, visit);
        return true;
    }

    /// Measures as it goes.
    HWY_INLINE void runCarefully(const Hidden& hidden)
    {
        const auto scan = [&](Slot slot) HWY_ATTR {
            const Floats squares = squaresAt(slot);
            const auto inReach = [&]() HWY_ATTR {
                return bitsOf(floats, hn::Le(squares, each(m_reach * m_reach)));
            };
            for (unsigned bits = inReach(); bits != 0; bits &= inReach()) {
                const Segment& segment = m_grid.segmentAt(slot + takeLowest(bits));
                if (!hidden.has(segment.wall))
                    keepNearer(m_best, nearestOn(segment, m_point));
                m_reach = std::min(m_reach, m_best.distance + m_error);
            }
        };
        scanRow(m_home, scan);
        scanRowsOutside(m_home, m_home, scan);
    }

private:
    /// The chunk of a row that has the point's column in its middle.
    HWY_INLINE Slot chunkRound(int row) const
    {
        const std::uint32_t* starts = m_grid.startsOfRow(row);
        return (Slot(starts[m_column]) + starts[m_column + 1] - lanes + 1) >> 1;
    }

    HWY_INLINE Interval columnsWithin(double distance) const
    {
        return {m_grid.columnOf(m_local.x() - distance), m_grid.columnOf(m_local.x() + distance)};
    }

    /// The square of half the circle's width in a row; negative if the circle does not get there.
    HWY_INLINE double squaredHalfWidth(int row) const
    {
        const double half = m_grid.rowHeight / 2;
        const double beyond = std::abs((2 * row + 1) * half - m_local.y()) - half;
        const double gap = (beyond + std::abs(beyond)) / 2;
        return m_reach * m_reach - gap * gap;
    }

    /// The slots of a row that the circle covers.
    HWY_INLINE std::pair<Slot, Slot> runIn(int row) const
    {
        const double square = squaredHalfWidth(row);
        const Interval columns = columnsWithin(std::sqrt((square + std::abs(square)) / 2));
        const std::uint32_t* starts = m_grid.startsOfRow(row);
        return {starts[columns.first], starts[columns.last + 1]};
    }

    template <class Scan>
    HWY_INLINE void scanRowsOutside(int below, int above, Scan scan)
    {
        const double outside = std::max({-m_local.x(), m_local.x() - m_grid.size.x(), 0.0});
        for (bool wentOn = true; wentOn;) {
            wentOn = false;
            HWY_UNROLL(1)
            for (const int row : {--below, ++above}) {
                if (row >= 0 && row < m_grid.rows && squaredHalfWidth(row) >= outside * outside) {
                    scanRow(row, scan);
                    wentOn = true;
                }
            }
        }
    }

    /// Starts at the point's column, so that the circle has shrunk before the far cells are read.
    template <class Scan>
    HWY_INLINE void scanRow(int row, Scan scan)
    {
        const auto [begin, end] = runIn(row);
        if (begin == end)
            return;
        const Slot slot = std::max(begin, std::min(chunkRound(row), end - lanes));
        scan(slot);
        if (end - begin > lanes)
            widen(row, slot, scan);
    }

    /// Scans outwards from a chunk that is done.
    template <class Scan>
    HWY_INLINE void widen(int row, Slot left, Scan scan)
    {
        for (Slot right = left + lanes;;) {
            const auto [begin, end] = runIn(row);
            if (std::max(left - begin, end - right) <= 0)
                return;
            const Slot goesLeft = left - begin > end - right;
            scan(right + goesLeft * (left - lanes - right));
            left -= goesLeft * lanes;
            right += (1 - goesLeft) * lanes;
        }
    }

    /// Infinite for blanks.
    HWY_INLINE Floats squaresAt(Slot slot) const
    {
        const Floats squares = Chunk::at(m_grid, slot)
                                   .seenFrom(each(m_local.x()), each(m_local.y()))
                                   .squaredDistance();
        return hn::IfThenElse(hn::Eq(squares, squares), squares, each(infinity));
    }

    HWY_INLINE void shrinkTo(Floats squares)
    {
        m_reach = std::min(m_reach, std::sqrt(leastOf(squares)) + 2 * m_error);
    }

    const Grid& m_grid;
    const Vec2& m_point;
    NearestWall& m_best;
    Vec2 m_local;
    double m_error;
    double m_reach;
    int m_column;
    int m_home;
};

HWY_FLATTEN void findNearest(const Grid& grid, const Vec2& point, const Hidden& hidden,
                             NearestWall& best)
{
    NearestSearch search(grid, point, best);
    const auto measure = [&](SegmentId id) {
        keepNearer(best, nearestOn(grid.segments[id], point));
    };
    if (hidden.any() || !search.runQuickly(measure)) [[unlikely]]
        search.runCarefully(hidden);
}

HWY_FLATTEN void findContenders(const Grid& grid, const Vec2& point, Contenders& contenders)
{
    NearestWall none = noWall();
    NearestSearch(grid, point, none).runQuickly([&](SegmentId id) {
        prefetchSegment(grid.segments[id]);
        contenders.ids[contenders.count++] = id;
    });
}
