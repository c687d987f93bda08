#include "core/level/level.h"

#include "core/geometry/distance.h"
#include "core/level/curves.h"
#include "core/level/non_zero.h"

#include <geos_c.h>

namespace carom {
namespace {

GEOSGeometry* toGeos(GEOSContextHandle_t geos, const Polygon& polygon)
{
    const auto ring = [&](const Points& points) {
        std::vector<Vec2> closed(points.begin(), points.end());
        closed.resize(std::max<std::size_t>(4, closed.size() + 1), points[0]);
        return GEOSGeom_createLinearRing_r(
            geos, GEOSCoordSeq_copyFromBuffer_r(geos, closed[0].data(), closed.size(), 0, 0));
    };
    std::vector<GEOSGeometry*> holes;
    for (const Points& hole : polygon.holes)
        holes.push_back(ring(hole));
    auto* raw = GEOSGeom_createPolygon_r(geos, ring(polygon.outline), holes.data(), holes.size());
    GEOSGeometry* valid = GEOSMakeValid_r(geos, raw);
    GEOSGeom_destroy_r(geos, raw);
    return valid;
}

Points fromGeos(GEOSContextHandle_t geos, const GEOSGeometry* ring)
{
    std::vector<Vec2> points(GEOSGeomGetNumPoints_r(geos, ring));
    GEOSCoordSeq_copyToBuffer_r(geos, GEOSGeom_getCoordSeq_r(geos, ring), points[0].data(), 0, 0);
    points.pop_back();
    return points;
}

} // namespace

QString Level::sourceAt(const Vec2& point) const
{
    QString name;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Placement& placement : source.placements) {
        const LevelSource::Part& part = source.parts[placement.index];
        for (const Shape& shape : part.shapes) {
            const double distance = std::abs(footOn(shape, point - placement.offset).distance);
            if (distance < nearest) {
                nearest = distance;
                name = part.name;
            }
        }
    }
    return name;
}

std::shared_ptr<const Level> makeLevel(LevelSource source, const LevelProgress& progress)
{
    if (progress && !progress(0))
        return nullptr;
    auto level = std::make_shared<Level>();
    auto* const geos = GEOS_init_r();
    std::vector<GEOSGeometry*> solids;
    std::vector<Shape> circles;
    std::vector<Shape> thin;
    for (const Placement& placement : source.placements) {
        for (const Shape& authored : source.parts[placement.index].shapes) {
            const Shape shape = shifted(authored, placement.offset);
            level->bounds.extend(boundsOf(shape));
            if (const auto* polygon = std::get_if<Polygon>(&shape)) {
                const bool nonZero = source.parts[placement.index].fillsNonZero;
                for (const Polygon& region :
                     nonZero ? nonZeroRegions(*polygon) : std::vector{*polygon})
                    solids.push_back(toGeos(geos, region));
            } else if (const auto* circle = std::get_if<Circle>(&shape)) {
                circles.push_back(shape);
                const Vec2 radii = Vec2::Constant(circle->radius);
                level->solidArea += std::numbers::pi * radii.prod();
            } else {
                thin.push_back(shape);
                forEachEdge(
                    shape, [&](const Straight& edge) { level->openLength += edge.along().norm(); });
            }
        }
    }
    auto* all =
        GEOSGeom_createCollection_r(geos, GEOS_GEOMETRYCOLLECTION, solids.data(), solids.size());
    auto* united = GEOSUnaryUnion_r(geos, all);
    for (int i = 0; united && i < GEOSGetNumGeometries_r(geos, united); ++i) {
        const GEOSGeometry* piece = GEOSGetGeometryN_r(geos, united, i);
        if (GEOSGeomTypeId_r(geos, piece) != GEOS_POLYGON || GEOSisEmpty_r(geos, piece))
            continue;
        Polygon polygon{fromGeos(geos, GEOSGetExteriorRing_r(geos, piece)), {}};
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos, piece); ++hole)
            polygon.holes.push_back(fromGeos(geos, GEOSGetInteriorRingN_r(geos, piece, hole)));
        level->solidArea += areaOf(polygon);
        level->walls.emplace_back(std::move(polygon));
    }
    GEOSGeom_destroy_r(geos, all);
    GEOSGeom_destroy_r(geos, united);
    GEOS_finish_r(geos);
    level->walls.insert(level->walls.end(), circles.begin(), circles.end());
    level->walls.insert(level->walls.end(), thin.begin(), thin.end());
    for (const Shape& wall : level->walls)
        forEachEdge(wall, [&](const Straight&) { ++level->segments; });
    level->source = std::move(source);
    return level;
}

} // namespace carom
