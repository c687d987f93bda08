#include "core/level/level.h"

#include "core/level/curves.h"
#include "core/level/merge/circles.h"
#include "core/level/merge/solids.h"
#include "core/level/merge/thin_walls.h"
#include "core/level/pace.h"
#include "core/level/source_index.h"

namespace carom {
namespace {

void addSolids(Level& level, const merge::Pulse& pulse)
{
    std::vector<Polygon> polygons = merge::uniteSolids(level.source, pulse);
    level.walls.reserve(polygons.size());
    for (Polygon& polygon : polygons) {
        level.solidArea += signedArea(polygon.outline);
        for (const Points& hole : polygon.holes)
            level.solidArea += signedArea(hole);
        level.walls.emplace_back(std::move(polygon));
    }
}

void addOtherWalls(Level& level, const merge::Pulse& pulse)
{
    std::vector<Circle> circles;
    std::vector<Shape> thin;
    for (const Placement& placement : level.source.placements) {
        for (const Shape& shape : level.source.parts[placement.index].shapes) {
            if (const auto* circle = std::get_if<Circle>(&shape))
                circles.push_back({circle->center + placement.offset, circle->radius});
            else if (isThin(shape))
                thin.push_back(shifted(shape, placement.offset));
        }
    }
    for (const Shape& wall : thin)
        if (!isUnbounded(wall))
            forEachEdge(wall,
                        [&](const Straight& edge) { level.openLength += edge.along().norm(); });
    level.solidArea += merge::addCircles(std::move(circles), level.walls, pulse);
    merge::addThinWalls(std::move(thin), level.walls);
}

} // namespace

QString Level::sourceAt(const Vec2& point) const
{
    const auto placement = sourceIndex ? sourceIndex->nearest(point, source) : std::nullopt;
    return placement ? nameOf(source, source.placements[*placement]) : QString();
}

std::shared_ptr<const Level> makeLevel(LevelSource source, const LevelProgress& progress)
{
    // How much is left is not known beforehand, so each step covers a share of the rest.
    double left = 1;
    const merge::Pulse pulse = [&] {
        if (progress && !progress(1 - left))
            throw Cancelled();
        left *= 0.98;
    };
    auto level = std::make_shared<Level>();
    level->source = std::move(source);
    try {
        addSolids(*level, pulse);
        addOtherWalls(*level, pulse);
    } catch (const Cancelled&) {
        return nullptr;
    }
    level->source.unsupported.removeDuplicates();
    for (const Shape& wall : level->walls) {
        if (!isUnbounded(wall))
            level->bounds.extend(boundsOf(wall));
        forEachEdge(wall, [&](const Straight&) { ++level->segments; });
    }
    level->sourceIndex = std::make_shared<SourceIndex>();
    return level;
}

} // namespace carom
