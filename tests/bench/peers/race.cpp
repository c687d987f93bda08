#include "tests/bench/peers/race.h"

#include <ctime>
#include <stdexcept>

namespace carom::bench {
namespace {

/// A peer so many times slower than another is not run again.
constexpr double hopeless = 2;

/// Short runs are repeated for this long, in seconds.
constexpr double shortestTiming = 0.01;

/// Processor time, so that other programs matter less. Everything runs on one thread.
double processorSeconds()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

double timeOf(const Contender& contender, Answers& answers, bool mayRepeat)
{
    const double start = processorSeconds();
    for (int runs = 1;; ++runs) {
        contender.run(answers);
        const double spent = processorSeconds() - start;
        if (!mayRepeat || spent >= shortestTiming)
            return spent / runs;
    }
}

/// Allows `strays`, a share of the answers, to be further off than `slack`.
void requireAgreement(const std::string& name, const Answers& answers, const Answers& right,
                      double slack, double strays)
{
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < right.size(); ++i)
        wrong += !(std::abs(answers[i] - right[i]) <= slack);
    if (double(wrong) > strays * double(right.size())) {
        throw std::runtime_error(name + " gave " + std::to_string(wrong) + " wrong answers of " +
                                 std::to_string(right.size()));
    }
}

} // namespace

Outcome race(const Contest& contest, std::span<const Library> libraries, Operation operation,
             int rounds)
{
    std::vector<Contender> contenders = libraries[0](operation);
    const std::size_t ownCount = contenders.size();
    for (const Library& peer : libraries.subspan(1))
        std::ranges::move(peer(operation), std::back_inserter(contenders));

    const Answers bruteAnswers = bruteForce(contest, operation);
    Answers answers(isQuery(operation) ? contest.points.size() : 1);
    Answers ownAnswers;
    std::vector<double> best(contenders.size(), std::numeric_limits<double>::infinity());
    Outcome outcome;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            const Contender& contender = contenders[i];
            const bool isOwn = i < ownCount;
            if (round > 0 && !isOwn && best[i] > hopeless * outcome.peer.seconds)
                continue;
            std::ranges::fill(answers, -1);
            const double seconds = timeOf(contender, answers, !isQuery(operation));
            best[i] = std::min(best[i], seconds / double(answers.size()));

            if (isOwn) {
                requireAgreement(contender.name, answers, bruteAnswers, 1e-9, 0);
                requireAgreement(contender.name, answers, ownAnswers, 0, 0);
                ownAnswers = answers;
            } else {
                // Floats are coarse this far from the origin, and a graze can go either way.
                requireAgreement(contender.name, answers, ownAnswers, 0.05, 0.01);
            }

            const auto keepFaster = [&](Timing& timing) {
                if (best[i] < timing.seconds)
                    timing = {contender.name, best[i]};
            };
            if (!contender.batched)
                keepFaster(isOwn ? outcome.carom : outcome.peer);
            if (contender.batched || !isOwn)
                keepFaster(isOwn ? outcome.caromBatched : outcome.peerBatched);
        }
    }
    return outcome;
}

} // namespace carom::bench
