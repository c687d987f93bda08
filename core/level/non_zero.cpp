#include "core/level/non_zero.h"

#include <geos_c.h>

namespace carom {
namespace {

struct WoundFace {
    Polygon polygon;
    Vec2 inside;
    int winding = 0;
};

/// Each edge is tried only on the faces whose inner points are level with it.
void countWindings(const Polygon& polygon, std::vector<WoundFace>& faces)
{
    const auto height = [](const WoundFace& face) { return face.inside.y(); };
    std::ranges::sort(faces, {}, height);
    forEachEdge(polygon, [&](const Straight& edge) {
        const auto [low, high] = std::minmax({edge.from.y(), edge.to.y()});
        for (auto face = std::ranges::lower_bound(faces, low, {}, height);
             face != faces.end() && height(*face) <= high; ++face)
            if (crossesRayFrom(face->inside, edge))
                face->winding += edge.to.y() > edge.from.y() ? 1 : -1;
    });
}

/// The faces into which some rings divide the plane.
class RingFaces {
public:
    explicit RingFaces(const Polygon& polygon)
    {
        std::vector<GEOSGeometry*> lines{lineRound(polygon.outline)};
        for (const Points& hole : polygon.holes)
            lines.push_back(lineRound(hole));
        m_rings = own(GEOSGeom_createCollection_r(m_geos, GEOS_MULTILINESTRING, lines.data(),
                                                  unsigned(lines.size())));
    }
    ~RingFaces()
    {
        for (GEOSGeometry* geometry : m_owned)
            GEOSGeom_destroy_r(m_geos, geometry);
        GEOS_finish_r(m_geos);
    }
    RingFaces(const RingFaces&) = delete;
    RingFaces& operator=(const RingFaces&) = delete;

    bool ringsAreSimple() const { return GEOSisSimple_r(m_geos, m_rings) == 1; }

    /// Calls visit(Polygon, Vec2) with each face and a point inside it. False if GEOS fails.
    template <class Visit>
    bool forEach(const Visit& visit)
    {
        const GEOSGeometry* noded = own(GEOSUnaryUnion_r(m_geos, m_rings));
        const GEOSGeometry* faces = noded ? own(GEOSPolygonize_r(m_geos, &noded, 1)) : nullptr;
        for (int i = 0; faces && i < GEOSGetNumGeometries_r(m_geos, faces); ++i) {
            const GEOSGeometry* face = GEOSGetGeometryN_r(m_geos, faces, i);
            const GEOSGeometry* inside = own(GEOSPointOnSurface_r(m_geos, face));
            if (!inside)
                return false;
            Polygon polygon{pointsOf(GEOSGetExteriorRing_r(m_geos, face), 1), {}};
            for (int hole = 0; hole < GEOSGetNumInteriorRings_r(m_geos, face); ++hole)
                polygon.holes.push_back(pointsOf(GEOSGetInteriorRingN_r(m_geos, face, hole), 1));
            visit(std::move(polygon), pointsOf(inside, 0)[0]);
        }
        return faces != nullptr;
    }

private:
    const GEOSGeometry* own(GEOSGeometry* geometry)
    {
        return geometry ? m_owned.emplace_back(geometry) : nullptr;
    }

    GEOSGeometry* lineRound(const Points& ring) const
    {
        std::vector<Vec2> points(ring.begin(), ring.end());
        points.push_back(ring[0]);
        return GEOSGeom_createLineString_r(
            m_geos,
            GEOSCoordSeq_copyFromBuffer_r(m_geos, points[0].data(), unsigned(points.size()), 0, 0));
    }

    std::vector<Vec2> pointsOf(const GEOSGeometry* line, std::size_t repeated) const
    {
        std::vector<Vec2> points(GEOSGetNumCoordinates_r(m_geos, line));
        GEOSCoordSeq_copyToBuffer_r(m_geos, GEOSGeom_getCoordSeq_r(m_geos, line), points[0].data(),
                                    0, 0);
        points.resize(points.size() - repeated);
        return points;
    }

    GEOSContextHandle_t m_geos = GEOS_init_r();
    std::vector<GEOSGeometry*> m_owned;
    const GEOSGeometry* m_rings = nullptr;
};

} // namespace

std::vector<Polygon> nonZeroRegions(const Polygon& polygon)
{
    // A ring needs five corners to wind twice round a point.
    constexpr std::size_t fewestToWindTwice = 5;
    if (polygon.holes.empty() && polygon.outline.size() < fewestToWindTwice)
        return {polygon};
    RingFaces faces(polygon);
    if (polygon.holes.empty() && faces.ringsAreSimple())
        return {polygon};
    std::vector<WoundFace> wound;
    const bool divided = faces.forEach([&](Polygon face, const Vec2& inside) {
        wound.push_back({std::move(face), inside});
    });
    countWindings(polygon, wound);
    std::vector<Polygon> regions;
    bool rulesDiffer = false;
    for (WoundFace& face : wound) {
        rulesDiffer = rulesDiffer || (face.winding != 0 && face.winding % 2 == 0);
        if (face.winding != 0)
            regions.push_back(std::move(face.polygon));
    }
    return divided && rulesDiffer ? regions : std::vector{polygon};
}

} // namespace carom
