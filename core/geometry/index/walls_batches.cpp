#include "core/geometry/index/layer.h"
#include "core/geometry/index/walls.h"
#include "core/geometry/shares.h"

#include <cassert>

namespace carom {

using namespace spatial;

namespace {

std::size_t shareOf(std::size_t queries, Cores cores)
{
    return cores == Cores::All ? 4096 : queries + 1;
}

/// Fetches what coming queries will read, in two steps: where their rows start, and some queries
/// later the entries there.
class Forerunner {
public:
    static constexpr std::size_t lead = 8;

    explicit Forerunner(std::span<const LayerView> layers)
    {
        const SegmentIndex* index = layers.empty() ? nullptr : &layers[0].layer->segmentIndex();
        if (index && !index->grids().empty() && index->grids()[0].outgrowsCaches)
            m_homes = &index->homes();
    }

    void announce(const Vec2& point)
    {
        if (const Grid* grid = m_homes ? m_homes->at(point) : nullptr) {
            const Vec2 up(0, grid->rowHeight);
            expect(*grid, {point - up, point, point + up}, -widestChunk / 3);
        }
    }

    void announce(const Circle& circle)
    {
        if (const Grid* grid = m_homes ? m_homes->at(circle.center) : nullptr) {
            const double r = circle.radius;
            expect(*grid, {circle.center + Vec2(-r, -r), circle.center + Vec2(-r, r)}, 0);
        }
    }

private:
    struct Cell {
        const Grid* grid = nullptr;
        const std::uint32_t* start = nullptr;
    };

    /// A chunk will be read for each place, beginning `shift` slots from its cell's start.
    void expect(const Grid& grid, std::initializer_list<Vec2> places, Slot shift)
    {
        Cell* cell = m_cells[m_next++ % m_cells.size()].data();
        for (const Vec2& place : places) {
            if (cell->grid)
                prefetchChunk(*cell->grid, *cell->start + shift);
            *cell = {&grid, &grid.starts[grid.cellOf(place - grid.origin)]};
            prefetch(cell++->start);
        }
    }

    const HomeMap* m_homes = nullptr; // null if there is no need
    std::array<std::array<Cell, 3>, lead / 2> m_cells;
    std::size_t m_next = 0;
};

/// The index of a scene that is nothing but its segments, whose queries can be taken in stages.
const SegmentIndex* plainIndexOf(std::span<const LayerView> layers)
{
    const bool isPlain =
        layers.size() == 1 && !layers[0].superseded && layers[0].layer->hasOnlyThinSegments();
    return isPlain ? &layers[0].layer->segmentIndex() : nullptr;
}

CAROM_FLATTEN void closestInStages(const SegmentIndex& index, Forerunner forerunner,
                                   std::span<const Vec2> points,
                                   std::optional<NearestWall>* answers)
{
    constexpr std::size_t groupSize = 16;
    for (; !points.empty(); points = points.subspan(std::min(groupSize, points.size()))) {
        const std::size_t count = std::min(groupSize, points.size());
        std::array<Contenders, groupSize> contenders;
        for (std::size_t i = 0; i < count; ++i) {
            if (i + Forerunner::lead < points.size())
                forerunner.announce(points[i + Forerunner::lead]);
            if (const Grid* home = index.homes().at(points[i]))
                index.kernels().findContenders(*home, points[i], contenders[i]);
        }
        for (std::size_t i = 0; i < count; ++i) {
            NearestWall best = noWall();
            for (const SegmentId id : std::span(contenders[i].ids.data(), contenders[i].count))
                keepNearer(best, nearestOn(index.grids()[0].segments[id], points[i]));
            if (!isWall(best) || best.distance > index.homes().clearance()) [[unlikely]]
                index.findNearest(points[i], {}, best);
            *answers++ = isWall(best) ? std::optional(best) : std::nullopt;
        }
    }
}

CAROM_FLATTEN void sweepInStages(const SegmentIndex& index, std::span<const Sweep> sweeps,
                                 std::optional<SweepHit>* answers)
{
    std::array<Cast, mostCastsAtOnce> room;
    for (std::size_t first = 0; first < sweeps.size(); first += room.size()) {
        const std::span casts(room.data(), std::min(room.size(), sweeps.size() - first));
        const Sweep* sweep = &sweeps[first];
        for (Cast& cast : casts) {
            cast.grid = index.homes().at(sweep->circle.center);
            cast.course = Course::of(sweep->circle, sweep->move);
            cast.first.touch.reset();
            cast.first.limit = cast.course.length;
            ++sweep;
        }
        index.kernels().findFirstTouches(casts);
        for (Cast& cast : casts) {
            index.findFirstTouchBeyond(cast.grid, cast.course, {}, cast.first);
            *answers++ = cast.first.asHitAlong(cast.course);
        }
    }
}

/// Answers each query while the memory for later ones is on its way.
template <class Query, class Answer, class Ask>
CAROM_FLATTEN void answerInTurn(Forerunner forerunner, std::span<const Query> queries,
                                Answer* answers, Ask ask)
{
    for (std::size_t i = 0; i < queries.size(); ++i) {
        if (i + Forerunner::lead < queries.size())
            forerunner.announce(queries[i + Forerunner::lead]);
        answers[i] = ask(queries[i]);
    }
}

} // namespace

void Walls::closest(std::span<const Vec2> points, std::span<std::optional<NearestWall>> answers,
                    Cores cores) const
{
    assert(points.size() == answers.size());
    inShares(points.size(), shareOf(points.size(), cores), [&](std::size_t begin, std::size_t end) {
        const auto share = points.subspan(begin, end - begin);
        if (const SegmentIndex* index = plainIndexOf(m_layers))
            return closestInStages(*index, Forerunner(m_layers), share, &answers[begin]);
        answerInTurn(Forerunner(m_layers), share, &answers[begin],
                     [this](const Vec2& point) { return closest(point); });
    });
}

void Walls::overlap(std::span<const Circle> circles, std::span<ContactState> answers,
                    Cores cores) const
{
    assert(circles.size() == answers.size());
    inShares(
        circles.size(), shareOf(circles.size(), cores), [&](std::size_t begin, std::size_t end) {
            answerInTurn(Forerunner(m_layers), circles.subspan(begin, end - begin), &answers[begin],
                         [this](const Circle& circle) { return overlap(circle); });
        });
}

void Walls::sweep(std::span<const Sweep> sweeps, std::span<std::optional<SweepHit>> answers,
                  Cores cores) const
{
    assert(sweeps.size() == answers.size());
    inShares(sweeps.size(), shareOf(sweeps.size(), cores), [&](std::size_t begin, std::size_t end) {
        if (const SegmentIndex* index = plainIndexOf(m_layers))
            return sweepInStages(*index, sweeps.subspan(begin, end - begin), &answers[begin]);
        for (std::size_t i = begin; i < end; ++i)
            answers[i] = sweep(sweeps[i].circle, sweeps[i].move);
    });
}

} // namespace carom
