#include "core/checks/rules/gates.h"

namespace carom::checks {
namespace {

QString needsSealing(Subject& subject)
{
    if (subject.settings.sealed.value_or(false))
        return {};
    return Rule::tr("the level is not marked as sealed");
}

Findings findLeaks(Subject& subject)
{
    Findings findings;
    for (Leak& leak : subject.clearance()->leaks(subject.spawnPoints(), subject.radius())) {
        const Spot& spawn =
            *std::ranges::min_element(subject.cast.spawns, {}, [&](const Spot& spot) {
                return (spot.at - leak.path.front()).norm();
            });
        Finding& finding = findings.emplace_back(Finding{.severity = Severity::Error});
        if (leak.hole) {
            finding.places = {leak.hole->middle()};
            finding.size = leak.hole->width;
            finding.extent = leak.hole->width + 2 * subject.radius();
            finding.id = formatPair(leak.hole->middle());
            finding.message =
                Rule::tr("The ball gets out from %1 by a hole of %2 between %3. Close the hole.")
                    .arg(spawn.name, formatNumber(leak.hole->width),
                         blameSides(finding, subject, *leak.hole));
        } else {
            finding = errorAbout(spawn);
            finding.message =
                Rule::tr("No wall runs round %1. Move it inside, or wall it in.").arg(spawn.name);
        }
        finding.path = std::move(leak.path);
    }
    return findings;
}

} // namespace

Rule leakRule()
{
    return {"leak",
            Rule::tr("a hole by which the ball gets out of a sealed level"),
            {needsSealing, needsSpawn, needsRadius, needsRoomToStart},
            findLeaks};
}

} // namespace carom::checks
