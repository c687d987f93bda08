#include "core/checks/rules/gates.h"

namespace carom::checks {
namespace {

QString needsGoal(Subject& subject)
{
    return subject.cast.goals.empty() ? Rule::tr("there is no goal") : QString();
}

struct Attempt {
    const Spot* spawn;
    WidestBall widest;
};

/// The worst of the spawns. A level's own markers are entrances of all kinds, so there the best.
std::optional<Attempt> attemptAt(Subject& subject, const Spot& goal)
{
    const Clearance& clearance = *subject.clearance();
    std::optional<Attempt> chosen;
    for (const Spot& spawn : subject.distinctSpawns()) {
        subject.pace.tick();
        const WidestBall widest = clearance.widestBall(spawn.at, goal.at, subject.radius());
        if (!chosen || (widest.radius > chosen->widest.radius) == spawn.isRough)
            chosen = {&spawn, widest};
    }
    return chosen;
}

/// Games open doors and link portals by script, and often make an exit a solid to be touched.
bool isScripted(const Subject& subject, const Spot& goal)
{
    const auto isCalled = [&](const char* word) {
        return goal.name.contains(word, Qt::CaseInsensitive);
    };
    return goal.isRough && (isCalled("door") || isCalled("portal") ||
                            (isCalled("exit") && subject.surface.distanceAt(goal.at) <= 0));
}

/// The radius that must get to the goal.
double leastRadius(const Subject& subject)
{
    return subject.cast.radius->isGuess() ? subject.radius() / 2 : subject.radius();
}

Findings findUnreachable(Subject& subject)
{
    Findings findings;
    for (const Spot& goal : subject.cast.goals) {
        const auto attempt = attemptAt(subject, goal);
        if (!attempt || attempt->widest.radius >= leastRadius(subject) ||
            (attempt->widest.radius < subject.radius() / 8 && isScripted(subject, goal)))
            continue;
        Finding& finding = findings.emplace_back(errorAbout(goal));
        finding.radius = attempt->widest.radius;
        if (const auto& gate = attempt->widest.bottleneck) {
            finding.places = {gate->middle()};
            finding.message =
                Rule::tr("The ball cannot get from %1 to %2: only a radius of %3 passes between "
                         "%4. Widen the passage to %5.")
                    .arg(attempt->spawn->name, goal.name, formatNumber(*finding.radius),
                         blameSides(finding, subject, *gate), formatNumber(2 * subject.radius()));
        } else {
            finding.message = Rule::tr("The ball cannot get from %1 to %2, which is walled off. "
                                       "Open a way, or move the goal.")
                                  .arg(attempt->spawn->name, goal.name);
        }
    }
    return findings;
}

} // namespace

Rule unreachableRule()
{
    return {"unreachable",
            Rule::tr("a goal that a freely moving ball cannot get to"),
            {needsGoal, needsSpawn, needsRadius, needsRoomToStart},
            findUnreachable};
}

} // namespace carom::checks
