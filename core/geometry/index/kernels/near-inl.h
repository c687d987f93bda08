// Searches of a grid round a point. Part of kernels.cpp.

/// Works outwards row by row in floats, within a circle that shrinks, and then measures in doubles
/// the few segments that floats cannot tell apart.
class NearestSearch {
public:
    HWY_INLINE NearestSearch(const Grid& grid, const Vec2& point, const Hidden& hidden,
                             NearestWall& best)
        : m_grid(grid), m_point(point), m_hidden(hidden), m_best(best),
          m_local(point - grid.origin), m_error(grid.margin + floatError * magnitude(m_local)),
          m_reach(std::min(best.distance + m_error, beyondAll)),
          m_column(grid.columnOf(m_local.x()))
    {
    }

    HWY_INLINE void run()
    {
        const int home = m_grid.rowOf(m_local.y());
        for (const int row : {std::max(home - 1, 0), std::min(home + 1, m_grid.rows - 1)})
            prefetchCell(m_grid, m_column, row);

        const double outsideX = std::max({-m_local.x(), m_local.x() - m_grid.size.x(), 0.0});
        double gapBelow = m_local.y() - home * m_grid.rowHeight;
        double gapAbove = m_grid.rowHeight - gapBelow;
        double gap = std::max(-std::min(gapBelow, gapAbove), 0.0);
        int row = home;
        int below = home;
        int above = home;
        while (gap * gap + outsideX * outsideX <= m_reach * m_reach) {
            scanRow(m_grid.startsOfRow(row), gap);
            gapBelow = below > 0 ? gapBelow : infinity;
            gapAbove = above < m_grid.rows - 1 ? gapAbove : infinity;
            const bool goesUp = gapAbove < gapBelow;
            gap = std::min(gapAbove, gapBelow);
            above += goesUp;
            below -= !goesUp;
            row = goesUp ? above : below;
            gapAbove += goesUp * m_grid.rowHeight;
            gapBelow += !goesUp * m_grid.rowHeight;
        }
        measureShortlist();
    }

private:
    /// Farther than any wall, yet its square fits a float.
    static constexpr double beyondAll = 1e19;

    /// Starts at the point's column, so that the circle has shrunk before the far cells are read.
    HWY_INLINE void scanRow(const std::uint32_t* starts, double gap)
    {
        Slot begin = 0;
        Slot end = 0;
        const auto fitToCircle = [&]() HWY_ATTR {
            const double half = std::sqrt(std::max(m_reach * m_reach - gap * gap, 0.0));
            begin = starts[m_grid.columnOf(m_local.x() - half)];
            end = starts[m_grid.columnOf(m_local.x() + half) + 1];
        };
        fitToCircle();
        if (begin == end)
            return;
        const Slot centered = (Slot(starts[m_column]) + starts[m_column + 1] - lanes) / 2;
        Slot left = std::max(begin, std::min(centered, end - lanes));
        Slot right = left + lanes;
        scan(left);
        for (fitToCircle(); left > begin || right < end; fitToCircle()) {
            const bool goesLeft = left - begin > end - right;
            scan(goesLeft ? left - lanes : right);
            left -= goesLeft * lanes;
            right += !goesLeft * lanes;
        }
    }

    HWY_INLINE void scan(Slot slot)
    {
        if (m_kept == m_slots.size())
            measureShortlist();
        prefetch(&m_grid.members[slot]);
        prefetch(&m_grid.members[slot + lanes - 1]);
        Floats squares = Chunk::at(m_grid, slot)
                             .seenFrom(each(m_local.x()), each(m_local.y()))
                             .squaredDistance();
        squares = hn::IfThenElse(hn::Le(squares, squaredReach()), squares, each(infinity));
        float* kept = &m_squares[m_kept * lanes];
        hn::Store(squares, floats, kept);
        m_slots[m_kept++] = slot;
        if (m_hidden.any()) [[unlikely]] {
            for (unsigned bits = bitsOf(floats, hn::Le(squares, squaredReach())); bits != 0;) {
                const int lane = takeLowest(bits);
                if (m_hidden.has(m_grid.segmentAt(slot + lane).wall))
                    kept[lane] = float(infinity);
            }
            squares = hn::Load(floats, kept);
        }
        const float least = hn::GetLane(hn::MinOfLanes(floats, squares));
        m_reach = std::min(m_reach, std::sqrt(least) + 2 * m_error);
    }

    HWY_INLINE void measureShortlist()
    {
        std::uint64_t bits = 0;
        for (std::size_t chunk = 0; chunk < m_slots.size(); ++chunk) {
            const Floats squares = hn::Load(floats, &m_squares[chunk * lanes]);
            bits |= std::uint64_t(bitsOf(floats, hn::Le(squares, squaredReach()))) << chunk * lanes;
        }
        bits &= m_kept == 0 ? 0 : ~std::uint64_t(0) >> (shortlistSize - m_kept * lanes);
        for (; bits != 0; bits &= bits - 1) {
            const int place = std::countr_zero(bits);
            const Segment& segment = m_grid.segmentAt(m_slots[place / lanes] + place % lanes);
            keepNearer(m_best, nearestOn(segment.straight(), segment.wall, m_point));
        }
        m_kept = 0;
    }

    HWY_INLINE Floats squaredReach() const { return each(m_reach * m_reach); }

    static constexpr std::size_t shortlistSize = 64;

    const Grid& m_grid;
    const Vec2& m_point;
    const Hidden& m_hidden;
    NearestWall& m_best;
    Vec2 m_local;
    double m_error;
    double m_reach;
    int m_column;
    std::size_t m_kept = 0; // chunks on the shortlist
    std::array<Slot, shortlistSize / lanes> m_slots;
    alignas(sizeof(Floats)) std::array<float, shortlistSize> m_squares{};
};

void findNearest(const Grid& grid, const Vec2& point, const Hidden& hidden, NearestWall& best)
{
    NearestSearch(grid, point, hidden, best).run();
}

ContactState overlap(const Grid& grid, const Circle& circle, const Hidden& hidden)
{
    const Vec2 local = circle.center - grid.origin;
    const double error = grid.margin + floatError * std::max(magnitude(local), circle.radius);
    const double outer = circle.radius + error;
    const double inner = hidden.any() ? 0 : std::max(circle.radius - error, 0.0);
    const int left = grid.columnOf(local.x() - outer);
    const int right = grid.columnOf(local.x() + outer);
    const int top = grid.rowOf(local.y() + outer);

    ContactState state = ContactState::Apart;
    for (int row = grid.rowOf(local.y() - outer); row <= top; ++row) {
        const std::uint32_t* starts = grid.startsOfRow(row);
        for (Slot slot = starts[left]; slot < starts[right + 1]; slot += lanes) {
            const Floats squares =
                Chunk::at(grid, slot).seenFrom(each(local.x()), each(local.y())).squaredDistance();
            if (!hn::AllFalse(floats, hn::Lt(squares, each(inner * inner))))
                return ContactState::Overlapping;
            for (unsigned bits = bitsOf(floats, hn::Le(squares, each(outer * outer))); bits != 0;) {
                const Segment& segment = grid.segmentAt(slot + takeLowest(bits));
                if (!hidden.has(segment.wall))
                    state = std::max(state, contactWith(segment.straight(), circle));
                if (state == ContactState::Overlapping)
                    return state;
            }
        }
    }
    return state;
}
