#include "core/geometry/index/layer.h"
#include "core/geometry/index/walls.h"

#include <atomic>
#include <cassert>
#include <thread>

namespace carom {
namespace {

/// Enough work to be worth starting a thread for.
constexpr std::size_t queriesPerShare = 4096;

/// A smaller index stays in the processor's caches by itself.
constexpr std::size_t piecesWorthPrefetching = 20'000;

void inShares(std::size_t count, Cores cores, FunctionRef<void(std::size_t, std::size_t)> work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeShares = [&] {
        for (std::size_t begin = 0; (begin = next.fetch_add(queriesPerShare)) < count;)
            work(begin, std::min(begin + queriesPerShare, count));
    };
    std::size_t threads = cores == Cores::All ? count / queriesPerShare : 1;
    if (threads > 1)
        threads = std::min<std::size_t>(threads, std::thread::hardware_concurrency());
    std::vector<std::thread> others;
    try {
        while (others.size() + 1 < threads)
            others.emplace_back(takeShares);
    } catch (const std::system_error&) {
        // The threads that did start do all the work.
    }
    takeShares();
    for (std::thread& thread : others)
        thread.join();
}

/// Answers each query while the memory for later ones is on its way.
template <class Query, class Answer, class StartOf, class Ask>
void answerAll(std::span<const spatial::LayerView> layers, std::span<const Query> queries,
               std::span<Answer> answers, Cores cores, StartOf startOf, Ask ask)
{
    assert(queries.size() == answers.size());
    const spatial::Grid* grid = nullptr;
    if (!layers.empty() && layers[0].livePieces >= piecesWorthPrefetching) {
        const auto grids = layers[0].layer->segmentIndex().grids();
        grid = grids.size() == 1 ? grids.data() : nullptr;
    }
    inShares(queries.size(), cores, [&](std::size_t begin, std::size_t end) {
        constexpr std::size_t lead = 6;
        for (std::size_t i = begin; i < end; ++i) {
            if (grid && i + 2 * lead < end) {
                const Vec2 far = startOf(queries[i + 2 * lead]) - grid->origin;
                spatial::prefetch(grid->startsOfRow(grid->rowOf(far.y())) +
                                  grid->columnOf(far.x()));
                const Vec2 near = startOf(queries[i + lead]) - grid->origin;
                prefetchCell(*grid, grid->columnOf(near.x()), grid->rowOf(near.y()));
            }
            answers[i] = ask(queries[i]);
        }
    });
}

} // namespace

void Walls::closest(std::span<const Vec2> points, std::span<std::optional<NearestWall>> answers,
                    Cores cores) const
{
    answerAll(
        m_layers, points, answers, cores, [](const Vec2& point) { return point; },
        [this](const Vec2& point) { return closest(point); });
}

void Walls::overlap(std::span<const Circle> circles, std::span<ContactState> answers,
                    Cores cores) const
{
    answerAll(
        m_layers, circles, answers, cores, [](const Circle& circle) { return circle.center; },
        [this](const Circle& circle) { return overlap(circle); });
}

void Walls::sweep(std::span<const Sweep> sweeps, std::span<std::optional<SweepHit>> answers,
                  Cores cores) const
{
    answerAll(
        m_layers, sweeps, answers, cores, [](const Sweep& query) { return query.circle.center; },
        [this](const Sweep& query) { return sweep(query.circle, query.move); });
}

} // namespace carom
