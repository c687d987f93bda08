#include "core/checks/subject/subject.h"

#include "core/geometry/clearance/clearance.h"

#include <set>

namespace carom::checks {
namespace {

/// Holds the walls, and the points that define rays and lines.
Box definedBounds(const Level& level)
{
    Box bounds = level.bounds;
    for (const Shape& wall : level.walls)
        if (std::holds_alternative<Straight>(wall))
            bounds.extend(boundsOf(wall));
    return bounds.isEmpty() ? Box(Vec2::Zero()) : bounds;
}

double slackFor(const Level& level)
{
    const Box bounds = definedBounds(level);
    return 2 * tolerance(std::max(magnitude(bounds.min()), magnitude(bounds.max())));
}

/// Far enough for a ball to jam between two lines.
Box reachOfLines(const Level& level, const Cast& cast)
{
    const Box bounds = definedBounds(level);
    const double radius = cast.radius ? cast.radius->value : 0;
    return {bounds.min(), bounds.max() + 3 * bounds.sizes() + Vec2::Constant(200 * radius)};
}

} // namespace

Subject::Subject(const Scene& checked, const CheckSettings& chosen, Pace& ofCaller)
    : scene(checked), settings(chosen), pace(ofCaller), sources(scene, pace.reporter()),
      level(*unlessCancelled(sources.level())), cast(scene, level, settings),
      slack(slackFor(level)), surface(level.walls, slack, reachOfLines(level, cast))
{
}

std::vector<Vec2> Subject::spawnPoints() const
{
    std::vector<Vec2> points;
    std::ranges::transform(cast.spawns, std::back_inserter(points), &Spot::at);
    return points;
}

const std::vector<Spot>& Subject::distinctSpawns()
{
    if (m_distinctSpawns)
        return *m_distinctSpawns;
    std::vector<Spot> spawns;
    std::set<std::pair<std::size_t, bool>> seen;
    for (const Spot& spawn : cast.spawns) {
        pace.tick();
        const auto space = clearance()->spaceAt(spawn.at, radius());
        if (space && seen.emplace(*space, spawn.isRough).second)
            spawns.push_back(spawn);
    }
    return m_distinctSpawns.emplace(std::move(spawns));
}

bool Subject::isBuried(Source source) const
{
    const Vec2& offset = sources.placement(source).offset;
    bool buried = true;
    for (const Shape& shape : sources.part(source).shapes) {
        if (const auto* circle = std::get_if<Circle>(&shape))
            buried =
                buried && surface.distanceAt(circle->center + offset) < -circle->radius - hair();
        forEachEdge(shape, [&](const Straight& edge) {
            for (const double t : {0.0, 0.5, 1.0})
                buried = buried && isBuried(edge.from + offset + t * edge.along());
        });
    }
    return buried;
}

const Level& Subject::barriers()
{
    if (std::ranges::none_of(level.source.parts, &LevelSource::Part::oneWay))
        return level;
    if (!m_barriers) {
        LevelSource twoWay{level.source.layers, level.source.parts, level.source.placements};
        std::erase_if(twoWay.placements,
                      [&](const Placement& placed) { return twoWay.parts[placed.index].oneWay; });
        m_barriers = makeLevel(std::move(twoWay), [&](double) { return pace.report(0); });
    }
    return *unlessCancelled(m_barriers);
}

const std::shared_ptr<const Clearance>& Subject::clearance()
{
    if (!m_clearance) {
        std::optional<Box> edge;
        if (settings.edgeIsWall.value_or(false))
            edge = level.source.page.value_or(definedBounds(level));
        m_clearance = unlessCancelled(Clearance::build(barriers().walls, edge, pace.reporter()));
    }
    return m_clearance;
}

} // namespace carom::checks
