// Searches of a grid along a course. Part of kernels.cpp.

/// Hands each segment to a visitor as it is found.
struct VisitingScanner {
    const Grid& grid;
    SegmentVisitor visit;
    double limit;
    double skipped;
    SegmentId lastVisited = std::numeric_limits<SegmentId>::max();

    HWY_INLINE double end() const { return std::min(limit - skipped, beyondAll); }
    HWY_INLINE bool wants(double travel) const { return travel <= end(); }

    HWY_INLINE void scan(Slot slot, Floats soonest)
    {
        prefetch(grid.members + slot + lanes / 2);
        std::array<float, lanes> travels;
        hn::StoreU(soonest, floats, travels.data());
        for (unsigned bits = bitsOf(floats, hn::Le(soonest, each(end()))); bits != 0 && wants(0);) {
            int nearest = std::countr_zero(bits);
            for (unsigned others = bits & (bits - 1); others != 0;) {
                const int lane = takeLowest(others);
                nearest = travels[lane] < travels[nearest] ? lane : nearest;
            }
            const SegmentId segment = grid.members[slot + nearest];
            if (std::exchange(lastVisited, segment) != segment)
                limit = std::min(limit, visit(grid.segments[segment]));
            bits &= ~(1U << nearest);
            bits &= bitsOf(floats, hn::Le(hn::LoadU(floats, travels.data()), each(end())));
        }
    }
};

HWY_FLATTEN HWY_NOINLINE double segmentsAlong(const Grid& grid, const Course& course, double limit,
                                              SegmentVisitor visit)
{
    CourseWalk walk;
    if (!walk.start(grid, course) || limit < walk.skipped())
        return limit;
    VisitingScanner scanner{grid, visit, limit, walk.skipped()};
    walk.run(scanner);
    return scanner.limit;
}

/// Supposes that what the floats see first is a true hit, and checks that only at the end.
class GuessingScanner {
public:
    HWY_INLINE GuessingScanner() {} // NOLINT(modernize-use-equals-default): it needs the target

    /// Returns false if there is nothing to search.
    HWY_INLINE bool start(const Grid& grid, const Course& course, double limit)
    {
        if (!walk.start(grid, course))
            return false;
        m_grid = &grid;
        m_limit = std::min(limit - walk.skipped(), beyondAll);
        m_doubt = 16 * grid.margin;
        return m_limit >= 0;
    }

    HWY_INLINE double end() const { return std::min(m_limit, leastOf(m_leaders.keys()) + m_doubt); }
    HWY_INLINE bool wants(double travel) const
    {
        const auto isSooner = hn::Lt(m_leaders.keys(), each(travel - m_doubt));
        return hn::AllFalse(floats, isSooner) & (travel <= m_limit);
    }
    HWY_INLINE void scan(Slot slot, Floats soonest) { m_leaders.add(*m_grid, slot, soonest); }

    HWY_INLINE void prefetchGuess(double searched) const
    {
        prefetchSegment(m_grid->segments[m_leaders.anyUpTo(searched)]);
    }

    /// `searched` is end(). If the guess was wrong, it searches again without guessing.
    HWY_INLINE void check(double searched, const Course& course, const Hidden& hidden,
                          FirstTouch& first) const
    {
        const Grid& grid = *m_grid;
        const auto consider = [&course, &hidden, &first](const Segment& segment) {
            if (!hidden.has(segment.wall))
                first.offer(firstTouch(course, segment.straight()), segment.wall);
            return first.limit;
        };
        const bool isComplete = m_leaders.holdAllUpTo(searched);
        m_leaders.forEachUpTo(searched, [&](SegmentId id) { consider(grid.segments[id]); });
        if (!isComplete || std::min(first.limit - walk.skipped(), beyondAll) > searched)
            [[unlikely]]
            segmentsAlong(grid, course, first.limit, consider);
    }

    CourseWalk walk;

private:
    Leaders m_leaders;
    const Grid* m_grid;
    double m_limit;
    double m_doubt; // how much later than the floats say a hit may be, unless it nearly grazes
};

HWY_FLATTEN void findFirstTouch(const Grid& grid, const Course& course, const Hidden& hidden,
                                FirstTouch& first)
{
    GuessingScanner guess;
    if (!guess.start(grid, course, first.limit))
        return;
    guess.walk.prefetchNextRows();
    guess.walk.run(guess);
    guess.check(guess.end(), course, hidden, first);
}

/// Takes the casts a row at a time, side by side, so that each one's waits hide in the others'
/// work.
HWY_FLATTEN void findFirstTouches(std::span<Cast> casts)
{
    GuessingScanner guesses[mostCastsAtOnce]; // std::array would construct them without the target
    std::array<std::uint32_t, mostCastsAtOnce> started;
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < casts.size(); ++i) {
        const Cast& cast = casts[i];
        if (cast.grid && guesses[i].start(*cast.grid, cast.course, cast.first.limit))
            started[count++] = i;
    }
    auto walking = started;
    for (std::size_t left = count; left > 0;) {
        const std::span round(walking.data(), std::exchange(left, 0));
        for (const std::uint32_t i : round)
            guesses[i].walk.prefetchRow();
        std::array<bool, mostCastsAtOnce> goesOn;
        for (const std::uint32_t i : round)
            goesOn[i] = guesses[i].walk.advance(guesses[i]);
        for (const std::uint32_t i : round) {
            walking[left] = i;
            left += goesOn[i];
        }
    }
    std::array<double, mostCastsAtOnce> searched;
    for (const std::uint32_t i : std::span(started.data(), count)) {
        guesses[i].walk.finish(guesses[i]);
        guesses[i].prefetchGuess(searched[i] = guesses[i].end());
    }
    for (const std::uint32_t i : std::span(started.data(), count))
        guesses[i].check(searched[i], casts[i].course, {}, casts[i].first);
}
