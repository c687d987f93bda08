#include "tests/bench/peers/contest.h"

namespace carom::bench {
namespace {

/// The same queries singly and as a batch. `score` turns an answer into its number.
template <class Answer, class Query, class Ask, class AskAll, class Score>
std::vector<Contender> bothWays(const std::vector<Query>& queries, Ask ask, AskAll askAll,
                                Score score)
{
    const auto batch = std::make_shared<std::vector<Answer>>(queries.size());
    const auto runBatch = [=, &queries](Answers& answers) {
        askAll(std::span(queries), std::span(*batch), Cores::One);
        std::ranges::transform(*batch, answers.begin(), score);
    };
    return {oneByOne("Carom", queries, [=](const Query& query) { return score(ask(query)); }),
            {"Carom", runBatch, true}};
}

} // namespace

Library caromLibrary(const Contest& contest)
{
    return
        [&contest, walls = Walls(contest.shapes)](Operation operation) -> std::vector<Contender> {
            switch (operation) {
            case Operation::Build:
                return {{"Carom", [&](Answers&) { const Walls built(contest.shapes); }}};
            case Operation::Closest:
                return bothWays<std::optional<NearestWall>>(
                    contest.points, [&](const Vec2& point) { return walls.closest(point); },
                    [&](auto... batch) { walls.closest(batch...); },
                    [](const auto& nearest) { return nearest->distance; });
            case Operation::Overlap:
                return bothWays<ContactState>(
                    contest.circles, [&](const Circle& circle) { return walls.overlap(circle); },
                    [&](auto... batch) { walls.overlap(batch...); },
                    [](ContactState state) { return double(state == ContactState::Overlapping); });
            case Operation::Crossings:
                return {{"Carom", [&](Answers& answers) {
                             answers[0] = double(Walls(contest.shapes).crossings().size());
                         }}};
            default:
                return bothWays<std::optional<SweepHit>>(
                    contest.casts(operation),
                    [&](const Sweep& cast) { return walls.sweep(cast.circle, cast.move); },
                    [&](auto... batch) { walls.sweep(batch...); },
                    [&](const auto& hit) { return contest.world.width * (hit ? hit->t : 1); });
            }
        };
}

} // namespace carom::bench
