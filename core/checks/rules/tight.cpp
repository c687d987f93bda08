#include "core/checks/rules/gates.h"
#include "core/checks/rules/sightings.h"

namespace carom::checks {
namespace {

QString needsKnownRadius(Subject& subject)
{
    return subject.cast.radius->isGuess() ? Rule::tr("the radius is only a guess") : QString();
}

/// The spawns, or for want of them, roomy places in and round the level.
std::vector<Vec2> startsIn(const Subject& subject)
{
    std::vector<Vec2> starts = subject.spawnPoints();
    const Box& bounds = subject.surface.walls().bounds();
    if (!starts.empty() || bounds.isEmpty())
        return starts;
    const double roomy = 1.25 * subject.radius();
    if (!subject.settings.edgeIsWall.value_or(false))
        starts.emplace_back(bounds.min() - Vec2::Constant(2 * roomy));
    constexpr int across = 16;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec2 at =
                bounds.min() + bounds.sizes().cwiseProduct(Vec2(column + 0.5, row + 0.5)) / across;
            if (subject.surface.fits({at, roomy}))
                starts.push_back(at);
        }
    }
    return starts;
}

Findings findTightPassages(Subject& subject)
{
    std::vector<Sighting> sightings;
    for (Gate gate : subject.clearance()->tightPassages(startsIn(subject), subject.radius())) {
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
