// The way through a grid along a course. Part of kernels.cpp.

/// Takes the rows in the order in which the circle meets them, and in each the one run of entries
/// that it sweeps over, near end first. Travel is counted from where the course enters the grid.
/// A scanner has scan(slot, soonest) for each chunk, end() for the travel beyond which it wants
/// nothing, and wants(travel) as a quicker test against that.
class CourseWalk {
public:
    /// Returns false if the course misses the grid.
    HWY_INLINE bool start(const Grid& grid, const Course& course)
    {
        m_grid = &grid;
        m_start = course.start - grid.origin;
        m_direction = course.direction;
        m_isRay = course.radius == 0;
        m_reach =
            course.radius * (1 + floatError) + grid.margin + searchSlack(magnitude(course.start));
        m_skipped = 0;
        const Vec2 reciprocal = reciprocalOf(m_direction);
        if (m_start.cwiseMin(grid.size - m_start).minCoeff() < 0 && !skipToGrid(reciprocal))
            [[unlikely]]
            return false;

        const int isFalling = std::signbit(m_direction.y());
        m_step = 1 - 2 * isFalling;
        m_home = m_row = grid.rowOf(m_start.y());
        m_perRow = grid.rowHeight * std::abs(reciprocal.y());
        m_lap = 2 * m_reach * std::abs(reciprocal.y());
        const double farSide = (m_home + 1 - isFalling) * grid.rowHeight - m_start.y();
        m_leavesHome = m_leavesRow = farSide * reciprocal.y() + m_lap / 2;
        const double wall = !std::signbit(m_direction.x()) * grid.size.x() - m_start.x();
        m_leavesSideways = (wall + std::copysign(m_reach, m_direction.x())) * reciprocal.x();
        m_cursor = nearEnd(m_row, 0);
        return true;
    }

    HWY_INLINE double skipped() const { return m_skipped; }
    HWY_INLINE void prefetchRow() const
    {
        prefetchChunk(*m_grid, m_cursor - isBackwards() * lanes);
    }

    /// In a grid that outgrows the caches, so that the waits for the first rows overlap.
    HWY_INLINE void prefetchNextRows() const
    {
        if (!m_grid->outgrowsCaches)
            return;
        for (int ahead = 1; ahead <= 2 && isRow(m_row + ahead * m_step); ++ahead) {
            const Slot cursor =
                nearEnd(m_row + ahead * m_step, m_leavesRow + (ahead - 1) * m_perRow);
            prefetchChunk(*m_grid, cursor - isBackwards() * lanes);
        }
    }

    /// Scans the current row, and returns whether there is another ahead to scan.
    template <class Scanner>
    HWY_INLINE bool advance(Scanner& scanner)
    {
        scanRow(m_row, m_cursor, m_leavesRow, scanner);
        const double entered = m_leavesRow - m_lap;
        const bool isLast = !isRow(m_row + m_step);
        m_row += m_step * !isLast;
        m_leavesRow += m_perRow;
        m_cursor = nearEnd(m_row, (entered + std::abs(entered)) / 2);
        return scanner.wants(entered) & (entered <= m_leavesSideways) & !isLast;
    }

    /// The rows that the circle only trails through come last, since they seldom stop it.
    template <class Scanner>
    HWY_INLINE void finish(Scanner& scanner) const
    {
        double leaves = m_leavesHome - m_perRow;
        for (int row = m_home - m_step; leaves >= 0 && isRow(row);
             row -= m_step, leaves -= m_perRow)
            scanRow(row, nearEnd(row, 0), leaves, scanner);
    }

    template <class Scanner>
    HWY_INLINE void run(Scanner& scanner)
    {
        while (advance(scanner)) {
        }
        finish(scanner);
    }

private:
    /// Floats measured from a distant start would lose their digits.
    HWY_INLINE bool skipToGrid(const Vec2& reciprocal)
    {
        const Vec2 reach = Vec2::Constant(m_reach);
        const Vec2 low = (-m_start - reach).cwiseProduct(reciprocal);
        const Vec2 high = (m_grid->size - m_start + reach).cwiseProduct(reciprocal);
        m_skipped = std::max(low.cwiseMin(high).maxCoeff(), 0.0);
        m_start += m_skipped * m_direction;
        return m_skipped <= low.cwiseMax(high).minCoeff();
    }

    HWY_INLINE bool isRow(int row) const { return unsigned(row) < unsigned(m_grid->rows); }
    HWY_INLINE Slot isBackwards() const { return std::signbit(m_direction.x()); }

    /// The column of the circle's front edge, or with `side` −1 of its back edge.
    HWY_INLINE int columnAt(double travel, int side) const
    {
        const double x = m_start.x() + side * std::copysign(m_reach, m_direction.x());
        return m_grid->columnOf(x + travel * m_direction.x());
    }

    HWY_INLINE Slot nearEnd(int row, double travel) const
    {
        return m_grid->startsOfRow(row)[columnAt(travel, -1) + isBackwards()];
    }

    template <class Scanner>
    HWY_INLINE void scanRow(int row, Slot cursor, double leaves, Scanner& scanner) const
    {
        const std::uint32_t* ends = m_grid->startsOfRow(row) + 1 - isBackwards();
        const Slot sign = 1 - 2 * isBackwards();
        const auto runsOn = [&](double travel) HWY_ATTR {
            return (ends[columnAt(travel, 1)] - cursor) * sign > 0;
        };
        // Where few runs are empty, to scan them costs less than a branch that cannot be predicted.
        if (m_grid->isMostlyEmpty && !runsOn(leaves))
            return;
        do {
            const Slot slot = cursor - isBackwards() * lanes;
            scanner.scan(slot, soonestAt(slot));
            cursor += sign * lanes;
        } while (runsOn(leaves) && runsOn(scanner.end()));
    }

    /// For each entry, a travel before which the circle cannot touch it; infinite if it never does.
    HWY_INLINE Floats soonestAt(Slot slot) const
    {
        const Chunk chunk = Chunk::at(*m_grid, slot).seenFrom(each(m_start.x()), each(m_start.y()));
        const Floats x = each(m_direction.x());
        const Floats y = each(m_direction.y());
        const Floats reach = each(m_reach);
        const Floats fromAside = hn::MulSub(x, chunk.fromY, hn::Mul(y, chunk.fromX));
        const Floats toAside = hn::MulSub(x, chunk.toY, hn::Mul(y, chunk.toX));
        const Floats fromAhead = hn::MulAdd(x, chunk.fromX, hn::Mul(y, chunk.fromY));
        const Floats advance = hn::Sub(hn::MulAdd(x, chunk.toX, hn::Mul(y, chunk.toY)), fromAhead);
        const Floats drift = hn::Sub(toAside, fromAside);

        // The circle first and last touches a segment's line at this distance from its own course.
        Floats lean = hn::CopySignToAbs(reach, advance);
        if (!m_isRay) {
            const Floats square =
                hn::MulAdd(advance, advance, hn::MulAdd(drift, drift, each(tiny)));
            lean = hn::Div(hn::Mul(reach, advance), hn::Sqrt(square));
        }
        const Floats perDrift = hn::Div(each(1), hn::Max(hn::Abs(drift), each(tiny)));
        const Floats toCourse = hn::Xor(hn::Neg(fromAside), hn::And(drift, hn::SignBit(floats)));
        const auto centerAt = [&](Floats aside, float side) HWY_ATTR {
            const Floats t = clampedToUnit(hn::Mul(aside, perDrift));
            Floats halfChord = reach;
            if (!m_isRay) {
                const Floats off = hn::MulAdd(t, drift, fromAside);
                const Floats square = hn::NegMulAdd(off, off, hn::Mul(reach, reach));
                halfChord = hn::Sqrt(hn::Max(square, hn::Zero(floats)));
            }
            return hn::MulAdd(each(side), halfChord, hn::MulAdd(t, advance, fromAhead));
        };
        const Floats first = centerAt(hn::Sub(toCourse, lean), -1);
        const Floats last = centerAt(hn::Add(toCourse, lean), 1);
        const auto touches =
            hn::And(comesWithin(fromAside, toAside, reach), hn::Ge(last, hn::Zero(floats)));
        return hn::IfThenElse(touches, first, each(infinity));
    }

    const Grid* m_grid;
    Vec2 m_start;
    Vec2 m_direction;
    bool m_isRay;
    double m_reach;
    int m_home; // the row of the start
    int m_row;
    int m_step;
    Slot m_cursor; // the near end of the current row's run
    // Travels.
    double m_skipped;
    double m_perRow;
    double m_lap; // for which the circle is in two rows
    double m_leavesHome;
    double m_leavesRow;
    double m_leavesSideways;
};
