// The search of a grid along a course. Part of kernels.cpp.

/// Takes the rows in the order in which the circle meets them, and in each the one run of entries
/// that it sweeps over, near end first.
class CourseSearch {
public:
    HWY_INLINE CourseSearch(const Grid& grid, const Course& course, double limit,
                            SegmentVisitor visit)
        : m_grid(grid), m_visit(visit), m_limit(limit), m_start(course.start - grid.origin),
          m_direction(course.direction), m_reach(course.radius * (1 + floatError) + grid.margin +
                                                 searchSlack(magnitude(course.start)))
    {
    }

    HWY_INLINE double run()
    {
        const Vec2 reciprocal = reciprocalOf(m_direction);
        if (!enterGrid(reciprocal))
            return m_limit;

        const int step = std::signbit(m_direction.y()) ? -1 : 1;
        const int home = m_grid.rowOf(m_start.y());
        const double nearSide = (home + (step < 0)) * m_grid.rowHeight - step * m_reach;
        const double homeEntered = (nearSide - m_start.y()) * reciprocal.y();
        const double perRow = m_grid.rowHeight * std::abs(reciprocal.y());
        const double stay = perRow + 2 * m_reach * std::abs(reciprocal.y());

        double entered = homeEntered;
        for (int row = home; isRow(row) && entered <= m_end; row += step, entered += perRow)
            scanRow(row, std::max(entered, 0.0), entered + stay);
        // The rows that the circle only trails through come last, since they seldom stop it.
        double left = homeEntered - perRow + stay;
        for (int row = home - step; left >= 0 && isRow(row); row -= step, left -= perRow)
            scanRow(row, 0, left);
        return m_limit;
    }

private:
    HWY_INLINE bool isRow(int row) const { return unsigned(row) < unsigned(m_grid.rows); }

    /// Moves the start up to the grid, so that floats measured from it keep their digits.
    HWY_INLINE bool enterGrid(const Vec2& reciprocal)
    {
        const Vec2 low = (-m_start - Vec2::Constant(m_reach)).cwiseProduct(reciprocal);
        const Vec2 high =
            (m_grid.size - m_start + Vec2::Constant(m_reach)).cwiseProduct(reciprocal);
        const double entered = low.cwiseMin(high).maxCoeff();
        m_end = std::min(low.cwiseMax(high).minCoeff(), m_limit);
        if (entered > 0) [[unlikely]] {
            m_skipped = entered;
            m_start += entered * m_direction;
            m_end -= entered;
        }
        return m_end >= 0;
    }

    HWY_INLINE void scanRow(int row, double entered, double left)
    {
        const std::uint32_t* starts = m_grid.startsOfRow(row);
        const bool backwards = std::signbit(m_direction.x());
        const Slot sign = backwards ? -1 : 1;
        const double lead = std::copysign(m_reach, m_direction.x());
        const auto columnAt = [&](double travel, double offset) HWY_ATTR {
            return m_grid.columnOf(m_start.x() + offset + travel * m_direction.x());
        };
        const auto farEnd = [&]() HWY_ATTR {
            return Slot(starts[columnAt(std::min(left, m_end), lead) + !backwards]);
        };
        for (Slot cursor = starts[columnAt(entered, -lead) + backwards];
             (farEnd() - cursor) * sign > 0 && m_end >= 0; cursor += sign * lanes)
            scan(cursor - backwards * lanes);
    }

    HWY_INLINE void scan(Slot slot)
    {
        prefetch(&m_grid.members[slot]);
        prefetch(&m_grid.members[slot + lanes - 1]);
        const Chunk chunk = Chunk::at(m_grid, slot).seenFrom(each(m_start.x()), each(m_start.y()));
        const Floats x = each(m_direction.x());
        const Floats y = each(m_direction.y());
        const Floats reach = each(m_reach);
        const Floats fromAside = hn::MulSub(x, chunk.fromY, hn::Mul(y, chunk.fromX));
        const Floats toAside = hn::MulSub(x, chunk.toY, hn::Mul(y, chunk.toX));
        const Floats fromAhead = hn::MulAdd(x, chunk.fromX, hn::Mul(y, chunk.fromY));
        const Floats toAhead = hn::MulAdd(x, chunk.toX, hn::Mul(y, chunk.toY));

        // How far ahead the part of each segment lies that is within reach of the course's line.
        const Floats drift = hn::Sub(toAside, fromAside);
        const Floats perDrift =
            hn::Div(each(1), hn::CopySign(hn::Max(hn::Abs(drift), each(tiny)), drift));
        const auto aheadAt = [&](Floats aside) HWY_ATTR {
            const Floats t = clampedToUnit(hn::Mul(hn::Sub(aside, fromAside), perDrift));
            return hn::MulAdd(t, hn::Sub(toAhead, fromAhead), fromAhead);
        };
        const Floats onLeft = aheadAt(reach);
        const Floats onRight = aheadAt(hn::Neg(reach));
        const Floats soonest = hn::Max(hn::Sub(hn::Min(onLeft, onRight), reach), hn::Zero(floats));
        auto candidates = hn::And(comesWithin(fromAside, toAside, reach),
                                  hn::Ge(hn::Max(onLeft, onRight), hn::Neg(reach)));

        // Positive floats sort as integers, and the lowest bits have room for the lane.
        const Ints keys = hn::Or(hn::And(hn::BitCast(ints, soonest), hn::Set(ints, ~(lanes - 1))),
                                 hn::Iota(ints, 0));
        while (true) {
            candidates = hn::And(candidates, hn::Le(soonest, each(m_end)));
            if (hn::AllFalse(floats, candidates))
                return;
            const Ints least = hn::MinOfLanes(
                ints, hn::IfThenElse(hn::RebindMask(ints, candidates), keys,
                                     hn::Set(ints, std::numeric_limits<std::int32_t>::max())));
            candidates = hn::AndNot(hn::RebindMask(floats, hn::Eq(keys, least)), candidates);
            offer(m_grid.members[slot + (hn::GetLane(least) & (lanes - 1))]);
        }
    }

    HWY_INLINE void offer(SegmentId segment)
    {
        if (segment == m_lastOffered)
            return;
        m_lastOffered = segment;
        m_limit = std::min(m_limit, m_visit(m_grid.segments[segment]));
        m_end = std::min(m_end, m_limit - m_skipped);
    }

    const Grid& m_grid;
    SegmentVisitor m_visit;
    double m_limit;
    Vec2 m_start;
    Vec2 m_direction;
    double m_reach;
    double m_skipped = 0; // the travel from the course's start to m_start
    double m_end = 0;     // the travel from m_start that is left to search
    SegmentId m_lastOffered = std::numeric_limits<SegmentId>::max();
};

double segmentsAlong(const Grid& grid, const Course& course, double limit, SegmentVisitor visit)
{
    return CourseSearch(grid, course, limit, visit).run();
}
