#include "core/checks/rules/rule.h"
#include "core/geometry/clearance/clearance.h"
#include "core/geometry/distance.h"

namespace carom::checks {
namespace {

/// `distance` is from the spawn to the nearest wall.
bool overlaps(const Subject& subject, const Spot& spawn, double radius, double distance)
{
    if (!spawn.isRough)
        return distance < radius - subject.slack;
    // A marker on the floor is the player's feet, and editors place it to a pixel or so.
    const double leeway = std::max(radius / 8, subject.slack);
    const bool isRadiusSure = subject.settings.radius.has_value();
    return distance < -leeway || (isRadiusSure && distance > leeway && distance < radius - leeway);
}

Vec2 pushOut(Subject& subject, const Circle& ball, const Vec2& nearest)
{
    if (ball.radius > 0)
        if (const auto start = subject.clearance()->start(ball.center, ball.radius))
            return *start - ball.center;
    for (const Shape& wall : subject.barriers().walls) {
        if (footOn(wall, ball.center).distance >= ball.radius)
            continue;
        if (const auto push = separation(ball, wall).push)
            return *push;
    }
    return nearest - ball.center;
}

Findings findSpawnOverlaps(Subject& subject)
{
    Findings findings;
    std::optional<Walls> barriers;
    for (const auto* spots : {&subject.cast.spawns, &subject.cast.otherBalls}) {
        for (const Spot& spawn : *spots) {
            subject.pace.tick();
            const double radius =
                spawn.ownRadius.value_or(subject.cast.radius ? subject.radius() : 0);
            auto nearest = subject.surface.walls().closest(spawn.at);
            if (nearest && nearest->distance < radius && &subject.barriers() != &subject.level) {
                if (!barriers)
                    barriers.emplace(subject.barriers().walls);
                nearest = barriers->closest(spawn.at);
            }
            if (!nearest || !overlaps(subject, spawn, radius, nearest->distance))
                continue;
            Finding& finding = findings.emplace_back(errorAbout(spawn));
            const Source wall = subject.sources.at(nearest->at);
            blame(finding, subject.sources, wall);
            finding.push = pushOut(subject, {spawn.at, radius}, nearest->at);
            finding.extent = finding.push->norm() + 2 * radius;
            finding.message =
                Rule::tr("The ball at %1 overlaps %2 by %3. Move it by %4.")
                    .arg(spawn.name, subject.sources.name(wall),
                         formatNumber(radius - nearest->distance), formatPair(*finding.push));
        }
    }
    return findings;
}

} // namespace

Rule spawnOverlapRule()
{
    return {"spawn-overlap",
            Rule::tr("the ball at a spawn overlaps a wall"),
            {needsSpawn},
            findSpawnOverlaps};
}

} // namespace carom::checks
