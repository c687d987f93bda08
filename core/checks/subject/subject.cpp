#include "core/checks/subject/subject.h"

#include "core/geometry/clearance/clearance.h"

namespace carom::checks {
namespace {

template <class T>
const T& unlessCancelled(const std::shared_ptr<const T>& made)
{
    if (!made)
        throw Cancelled();
    return *made;
}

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

void Pace::startStage(double until)
{
    m_from = std::exchange(m_until, until);
    if (!report(0))
        throw Cancelled();
}

bool Pace::report(double partOfStage)
{
    m_done = std::max(m_done, std::lerp(m_from, m_until, partOfStage));
    return !m_progress || m_progress(m_done);
}

Subject::Subject(const Scene& checked, const CheckSettings& chosen, Pace& ofCaller)
    : scene(checked), settings(chosen), pace(ofCaller), sources(scene, pace.reporter()),
      level(unlessCancelled(sources.level())), cast(scene, level, settings), slack(slackFor(level)),
      surface(level.walls, slack, reachOfLines(level, cast))
{
}

std::vector<Vec2> Subject::spawnPoints() const
{
    std::vector<Vec2> points;
    std::ranges::transform(cast.spawns, std::back_inserter(points), &Spot::at);
    return points;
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
    return unlessCancelled(m_barriers);
}

const std::shared_ptr<const Clearance>& Subject::clearance()
{
    if (!m_clearance) {
        std::optional<Box> edge;
        if (settings.edgeIsWall.value_or(false))
            edge = level.source.page.value_or(definedBounds(level));
        m_clearance = Clearance::build(barriers().walls, edge, pace.reporter());
        unlessCancelled(m_clearance);
    }
    return m_clearance;
}

} // namespace carom::checks
