#pragma once

#include "core/geometry/shapes.h"

#include <geos_c.h>

namespace carom::test {

/// Where a ball's centre can be within a box, by GEOS's union and offset. The box must be well
/// clear of the walls, which may not be rays or lines, nor polygons with holes.
class GeosOffset {
public:
    GeosOffset(const std::vector<Shape>& walls, double radius, const Box& box, int quarterEdges)
    {
        std::vector<GEOSGeometry*> offsets;
        for (const Shape& wall : walls) {
            const auto* circle = std::get_if<Circle>(&wall);
            const Owned core = own(coreOf(wall));
            offsets.push_back(GEOSBuffer_r(geos(), core.get(),
                                           radius + (circle ? circle->radius : 0), quarterEdges));
        }
        const Owned all = own(GEOSGeom_createCollection_r(geos(), GEOS_GEOMETRYCOLLECTION,
                                                          offsets.data(), offsets.size()));
        const Owned blocked = own(GEOSUnaryUnion_r(geos(), all.get()));
        const Owned frame = own(GEOSGeom_createRectangle_r(geos(), box.min().x(), box.min().y(),
                                                           box.max().x(), box.max().y()));
        m_free = own(GEOSDifference_r(geos(), frame.get(), blocked.get()));
    }

    /// The number of the connected part that holds the point, or −1.
    int partAt(const Vec2& point) const
    {
        for (int part = 0; part < GEOSGetNumGeometries_r(geos(), m_free.get()); ++part)
            if (distanceToPart(point, part) == 0)
                return part;
        return -1;
    }

    double distanceToPart(const Vec2& point, int part) const
    {
        double distance = 0;
        GEOSDistance_r(geos(), GEOSGetGeometryN_r(geos(), m_free.get(), part),
                       own(dotAt(point)).get(), &distance);
        return distance;
    }

private:
    using Owned = std::shared_ptr<GEOSGeometry>;

    static GEOSContextHandle_t geos()
    {
        static const std::shared_ptr<GEOSContextHandle_HS> context(GEOS_init_r(), GEOS_finish_r);
        return context.get();
    }

    static Owned own(GEOSGeometry* geometry)
    {
        return {geometry, [](GEOSGeometry* owned) { GEOSGeom_destroy_r(geos(), owned); }};
    }

    static GEOSGeometry* dotAt(const Vec2& point)
    {
        return GEOSGeom_createPointFromXY_r(geos(), point.x(), point.y());
    }

    static GEOSGeometry* coreOf(const Shape& shape)
    {
        if (const auto* circle = std::get_if<Circle>(&shape))
            return dotAt(circle->center);
        std::vector<Vec2> points;
        forEachEdge(shape, [&](const Straight& edge) {
            if (points.empty())
                points.push_back(edge.from);
            points.push_back(edge.to);
        });
        GEOSCoordSequence* sequence =
            GEOSCoordSeq_copyFromBuffer_r(geos(), points[0].data(), points.size(), 0, 0);
        if (!std::holds_alternative<Polygon>(shape))
            return GEOSGeom_createLineString_r(geos(), sequence);
        return GEOSGeom_createPolygon_r(geos(), GEOSGeom_createLinearRing_r(geos(), sequence),
                                        nullptr, 0);
    }

    Owned m_free;
};

} // namespace carom::test
