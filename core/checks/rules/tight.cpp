#include "core/checks/rules/gates.h"
#include "core/checks/rules/sightings.h"

namespace carom::checks {
namespace {

QString needsKnownRadius(const Subject& subject)
{
    return subject.cast.radius->isGuess() ? Rule::tr("the radius is only a guess") : QString();
}

Findings findTightPassages(Subject& subject)
{
    std::vector<Sighting> sightings;
    for (Gate gate : subject.clearance()->tightPassages(subject.spawnPoints(), subject.radius())) {
        if (isOnMapEdge(subject, gate.from))
            std::swap(gate.from, gate.to);
        if (isOnMapEdge(subject, gate.from))
            continue;
        const Source first = subject.sources.at(gate.from);
        const Source second = isOnMapEdge(subject, gate.to) ? first : subject.sources.at(gate.to);
        sightings.push_back({gate.middle(), first, second, gate.width, gate.to - gate.from});
    }
    const auto describe = [&](Finding& finding, std::span<const Sighting> passages) {
        const Sighting& passage = passages.front();
        const Gate gate{passage.at - passage.detail / 2, passage.at + passage.detail / 2};
        const double spare = passage.measure - 2 * subject.radius();
        finding.size = passage.measure;
        finding.message =
            Rule::tr(
                "A passage of %1 between %2 leaves the ball a clearance of %3, so the engine's "
                "margins decide whether it passes. Widen it, or close it.")
                .arg(formatNumber(passage.measure), blameSides(finding, subject, gate),
                     formatNumber(std::abs(spare) <= subject.slack ? 0 : spare));
    };
    return findingsByCause(subject, sightings, SameCause::TileGrid, describe);
}

} // namespace

Rule tightRule()
{
    return {"tight",
            Rule::tr("a passage within 1% of the ball's width"),
            {needsRadius, needsKnownRadius},
            findTightPassages};
}

} // namespace carom::checks
