#include "tests/bench/peers/contest.h"

#include "core/geometry/index/piece_crossing.h"
#include "core/geometry/index/piece_sweep.h"

namespace carom::bench {
namespace {

constexpr double longestPart = 8;
constexpr std::size_t bruteForceTests = 10'000'000;

double answerByBruteForce(const Contest& contest, Operation operation, std::size_t query)
{
    const bool isCast = operation == Operation::Ray || operation == Operation::Sweep;
    double least = spatial::infinity;
    for (const Part& part : contest.whole) {
        least = std::min(least, isCast ? travelTo(contest.casts(operation)[query], part)
                                       : std::sqrt(squaredDistance(contest.points[query], part)));
    }
    return operation == Operation::Overlap ? double(least < overlapRadius) : least;
}

} // namespace

Contest::Contest(std::string_view scene, std::size_t size, std::size_t queries)
    : world(test::makeWorld(scene, size)), shapes(world.shapes())
{
    for (std::uint32_t i = 0; i < world.segments.size(); ++i) {
        const Straight& segment = world.segments[i];
        whole.push_back({segment.from, segment.to, i});
        const double count = std::ceil(segment.along().norm() / longestPart);
        for (int cut = 1; cut <= count; ++cut) {
            const Vec2 from = cut == 1 ? segment.from : parts.back().to;
            const Vec2 to =
                cut == count ? segment.to : segment.from + cut / count * segment.along();
            parts.push_back({from, to, i});
        }
    }
    for (const Polyline& loop : world.loops) {
        const std::size_t first = next.size();
        for (std::size_t i = 1; i <= loop.points.size(); ++i)
            next.push_back(std::uint32_t(first + i % loop.points.size()));
    }

    const Walls walls(shapes);
    test::Dice dice(7);
    while (points.size() < queries) {
        points.push_back(world.queryPoint(dice));
        circles.push_back({points.back(), overlapRadius});
        rays.push_back({{world.queryPoint(dice), 0}, world.width * dice.direction()});
    }
    while (sweeps.size() < queries) {
        const Vec2 start = world.queryPoint(dice);
        // With room to spare, so that the start is clear in floats too.
        if (walls.overlap({start, sweptRadius + 0.01}) == ContactState::Apart)
            sweeps.push_back({{start, sweptRadius}, world.width * dice.direction()});
    }
}

double travelTo(const Sweep& cast, const Part& part)
{
    const auto course = spatial::Course::of(cast.circle, cast.move);
    const auto touch = spatial::firstTouch(course, part.straight());
    return touch ? touch->travel : course.length;
}

void CrossingCounter::consider(const Part& a, const Part& b)
{
    const auto [low, high] = std::minmax(a.segment, b.segment);
    const auto& next = m_contest.next;
    if (low == high || (!next.empty() && (next[low] == high || next[high] == low)))
        return;
    // A crossing exactly on a cut would count twice, which the comparison of counts would show.
    m_count += spatial::meetingPlace(a.straight(), b.straight()).has_value();
}

Answers bruteForce(const Contest& contest, Operation operation)
{
    const std::size_t affordable = bruteForceTests / contest.whole.size();
    Answers answers;
    if (operation == Operation::Crossings && contest.whole.size() <= affordable) {
        CrossingCounter counter(contest);
        for (const Part& a : contest.whole) {
            for (const Part& b : std::span(contest.whole).first(a.segment))
                counter.consider(a, b);
        }
        answers.push_back(counter.count());
    } else if (operation != Operation::Crossings && operation != Operation::Build) {
        while (answers.size() < std::min(affordable, contest.points.size()))
            answers.push_back(answerByBruteForce(contest, operation, answers.size()));
    }
    return answers;
}

} // namespace carom::bench
