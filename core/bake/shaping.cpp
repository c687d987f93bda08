#include "core/bake/shaping.h"

#include "core/bake/cutting.h"
#include "core/bake/thin_walls.h"
#include "core/level/curves.h"
#include "core/model/explain/numbers.h"

#include <set>

namespace carom::bake {
namespace {

/// Godot's time to decompose a polygon grows with the square of its corners, at every load.
constexpr std::size_t mostCornersOfPiece = 512;

bool touchesItself(const Points& ring)
{
    std::vector<std::pair<double, double>> corners;
    for (const Vec2& corner : ring)
        corners.emplace_back(corner.x(), corner.y());
    std::ranges::sort(corners);
    return std::ranges::adjacent_find(corners) != corners.end();
}

Vec2 asFloats(const Vec2& point)
{
    return point.cast<float>().eval().cast<double>();
}

/// Thin walls are rounded as solids are, so that those which lay along a solid still do.
Shape thinWallAsFloats(const Shape& wall)
{
    if (const auto* edge = std::get_if<Straight>(&wall); edge && edge->extent == Extent::Segment)
        return Straight{asFloats(edge->from), asFloats(edge->to)};
    const auto* line = std::get_if<Polyline>(&wall);
    if (!line)
        return wall;
    std::vector<Vec2> points;
    std::ranges::transform(line->points, std::back_inserter(points), asFloats);
    return Polyline{std::move(points), line->closed};
}

class Shaper {
public:
    Shaper(const Target& target, const Box& bounds, Pace& pace)
        : m_target(target), m_pace(pace), m_engine(target.engine),
          m_slack(bounds.isEmpty()
                      ? 0
                      : 2 * tolerance(std::max(magnitude(bounds.min()), magnitude(bounds.max()))))
    {
    }

    Result<Shaped, QString> shape(const Level& level)
    {
        std::vector<Shape> walls = level.walls;
        if (m_target.flips)
            for (Shape& wall : walls)
                wall = transformed(wall, Affine(Vec2(1, -1).asDiagonal()));
        settleSolids(walls);

        std::set<std::array<double, 3>> circles;
        for (const Shape& wall : walls) {
            m_pace.tick(double(&wall - walls.data()) / double(walls.size()));
            if (const auto* solid = std::get_if<Polygon>(&wall)) {
                if (!addSolid(*solid))
                    return Text::tr("the solid at %1 could not be cut into pieces")
                        .arg(formatPair(solid->outline[0]));
            } else if (const auto* circle = std::get_if<Circle>(&wall)) {
                const Vec2& center = circle->center;
                if (circle->radius > 0 &&
                    circles.insert({center.x(), center.y(), circle->radius}).second)
                    m_shaped.walls.push_back(wall);
            } else if (const auto* line = std::get_if<Straight>(&wall);
                       line && line->extent != Extent::Segment) {
                if (m_target.holdsEndlessLines)
                    m_shaped.walls.push_back(wall);
                else
                    ++m_shaped.endlessLines;
            }
        }
        for (const Polyline& line : joinedThinWalls(walls, m_slack, m_pace))
            addThinWall(line);
        return std::move(m_shaped);
    }

private:
    /// Without corners that lie on a straight run, or within `least` of the one before.
    Points simplified(const Points& points, bool closed, double least)
    {
        std::vector<Vec2> kept;
        const Points corners = straightened(points, closed, m_slack);
        for (const Vec2& corner : corners)
            if (kept.empty() || (corner - kept.back()).norm() > least)
                kept.push_back(corner);
        if (kept.empty())
            return kept;
        // An open wall keeps both its ends, where other walls meet it.
        const Vec2 last = closed ? corners[0] : corners.end()[-1];
        while (!kept.empty() && (last - kept.back()).norm() <= least)
            kept.pop_back();
        if (!closed)
            kept.push_back(last);
        m_shaped.weldedCorners += corners.size() - kept.size();
        return straightened(kept, closed, m_slack);
    }

    Points settled(const Points& ring, bool& moved)
    {
        const std::size_t welded = m_shaped.weldedCorners;
        const double least = m_target.chains ? m_engine.leastEdge : m_engine.weld;
        const Points kept = simplified(ring, true, least * m_target.metre);
        std::vector<Vec2> corners(kept.begin(), kept.end());
        if (m_target.holdsFloats)
            for (Vec2& corner : corners)
                corner = asFloats(corner);
        moved = moved || welded != m_shaped.weldedCorners || !std::ranges::equal(corners, kept);
        return corners;
    }

    /// Moves corners to where the engine will have them. That can make outlines touch or cross,
    /// so they are merged again, which in turn can add corners.
    void settleSolids(std::vector<Shape>& walls)
    {
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            bool moved = false;
            std::vector<Shape> all;
            for (const Shape& wall : walls) {
                const auto* solid = std::get_if<Polygon>(&wall);
                if (!solid) {
                    all.push_back(m_target.holdsFloats ? thinWallAsFloats(wall) : wall);
                    continue;
                }
                Polygon kept{settled(solid->outline, moved)};
                for (const Points& hole : solid->holes)
                    if (const Points ring = settled(hole, moved); ring.size() > 2)
                        kept.holes.push_back(ring);
                if (kept.outline.size() > 2)
                    all.emplace_back(std::move(kept));
            }
            walls = std::move(all);
            if (!moved)
                break;
            LevelSource source{.layers = {{}}};
            for (const Shape& wall : walls) {
                source.placements.push_back({.index = std::uint32_t(source.parts.size())});
                source.parts.push_back({{wall}, {}, 0});
            }
            const auto goesOn = [&](double) { return m_pace.report(0); };
            walls = unlessCancelled(makeLevel(std::move(source), goesOn))->walls;
        }
    }

    /// Anticlockwise on the screen has the open side on its right once y is up, as in Box2D.
    Points wound(const Points& ring, bool isOpenOutside) const
    {
        std::vector<Vec2> points(ring.begin(), ring.end());
        if (((signedArea(ring) > 0) != m_target.isYDown) != isOpenOutside)
            std::reverse(points.begin() + 1, points.end());
        return points;
    }

    bool addSolid(const Polygon& solid)
    {
        const bool isPlain = solid.holes.empty() && !touchesItself(solid.outline);
        const bool fitsEngine =
            !m_engine.needsConvex &&
            (!m_engine.decomposes || (isPlain && solid.outline.size() <= mostCornersOfPiece));
        if (m_target.chains) {
            addChain({wound(solid.outline, true), true});
            for (const Points& hole : solid.holes)
                addChain({wound(hole, false), true});
        } else if (fitsEngine && (isPlain || m_target.holdsHoles)) {
            Polygon whole{wound(solid.outline, true)};
            for (const Points& hole : solid.holes)
                whole.holes.push_back(wound(hole, false));
            m_shaped.walls.emplace_back(std::move(whole));
        } else {
            const auto pieces = cutIntoPieces(
                solid, {m_engine.needsConvex, m_engine.mostCorners.value_or(mostCornersOfPiece)},
                m_pace);
            if (!pieces)
                return false;
            for (const Points& piece : *pieces)
                m_shaped.walls.emplace_back(Polygon{wound(piece, true)});
        }
        return true;
    }

    void addThinWall(const Polyline& line)
    {
        double least = m_engine.leastEdge * m_target.metre;
        // An edge only a few floats long has no direction to speak of.
        if (m_target.holdsFloats)
            for (const Vec2& point : line.points)
                least =
                    std::max(least, 4 * std::numeric_limits<float>::epsilon() * magnitude(point));
        Points points = simplified(line.points, line.closed, least);
        const bool closed = line.closed && points.size() > 2;
        if (closed) {
            const auto isInside = [&](const Vec2& spawn) { return contains({points}, spawn); };
            points = wound(points, std::ranges::none_of(m_target.spawns, isInside));
        }
        if (points.size() > 1)
            addChain({points, closed});
    }

    void addChain(const Polyline& chain)
    {
        if (chain.points.size() >= (chain.closed ? m_engine.fewestInLoop : m_engine.fewestInChain))
            m_shaped.walls.emplace_back(chain);
        else
            forEachEdge(chain, [&](const Straight& edge) {
                m_shaped.walls.emplace_back(Polyline{{edge.from, edge.to}});
            });
    }

    const Target& m_target;
    Pace& m_pace;
    const Engine& m_engine;
    double m_slack;
    Shaped m_shaped;
};

} // namespace

Result<Shaped, QString> shapedFor(const Target& target, const Level& level, Pace& pace)
{
    return Shaper(target, level.bounds, pace).shape(level);
}

} // namespace carom::bake
