#include "core/checks/rules/rule.h"
#include "core/geometry/clearance/clearance.h"
#include "core/geometry/distance.h"
#include "core/model/wall_search.h"

namespace carom::checks {
namespace {

/// `distance` is from the spawn to the nearest wall.
bool overlaps(Subject& subject, const Spot& spawn, double radius, double distance)
{
    if (!spawn.isRough)
        return distance < radius - subject.slack;
    // A marker on the floor is the player's feet, and editors place it to a pixel or so.
    const double leeway = std::max(radius / 8, subject.slack);
    const bool isRadiusSure = subject.settings.radius.has_value();
    if (distance < -leeway || !isRadiusSure || distance >= radius - leeway)
        return distance < -leeway;
    return distance > leeway || !subject.clearance()->start(spawn.at, radius);
}

class SpawnOverlaps {
public:
    explicit SpawnOverlaps(Subject& subject) : m_subject(subject) {}

    Findings find()
    {
        for (const auto* spots : {&m_subject.cast.spawns, &m_subject.cast.otherBalls})
            for (const Spot& spawn : *spots)
                look(spawn);
        return std::move(m_findings);
    }

private:
    const Walls& barriers()
    {
        return m_barriers ? *m_barriers : m_barriers.emplace(m_subject.barriers().walls);
    }

    void look(const Spot& spawn)
    {
        m_subject.pace.tick();
        const double radius =
            spawn.ownRadius.value_or(m_subject.cast.radius ? m_subject.radius() : 0);
        auto nearest = m_subject.surface.walls().closest(spawn.at);
        if (nearest && nearest->distance < radius && &m_subject.barriers() != &m_subject.level)
            nearest = barriers().closest(spawn.at);
        if (!nearest || !overlaps(m_subject, spawn, radius, nearest->distance))
            return;
        Finding& finding = m_findings.emplace_back(errorAbout(spawn));
        const Source wall = m_subject.sources.at(nearest->at);
        blame(finding, m_subject.sources, wall);
        finding.push = pushOut({spawn.at, radius}).value_or(nearest->at - spawn.at);
        finding.extent = finding.push->norm() + 2 * radius;
        finding.message =
            Rule::tr("The ball at %1 overlaps %2 by %3. Move it by %4.")
                .arg(spawn.name, m_subject.sources.name(wall),
                     formatNumber(radius - nearest->distance), formatPair(*finding.push));
    }

    std::optional<Vec2> pushOut(const Circle& ball)
    {
        if (ball.radius > 0)
            if (const auto start = m_subject.clearance()->start(ball.center, ball.radius))
                return *start - ball.center;
        for (const WallId id : wallsMeeting(barriers(), boundsOf(ball))) {
            const Shape& wall = m_subject.barriers().walls[id];
            if (footOn(wall, ball.center).distance >= ball.radius)
                continue;
            if (const auto push = separation(ball, wall).push)
                return *push;
        }
        return std::nullopt;
    }

    Subject& m_subject;
    std::optional<Walls> m_barriers;
    Findings m_findings;
};

} // namespace

Rule spawnOverlapRule()
{
    return {"spawn-overlap",
            Rule::tr("the ball at a spawn overlaps a wall"),
            {needsSpawn},
            [](Subject& subject) { return SpawnOverlaps(subject).find(); }};
}

} // namespace carom::checks
