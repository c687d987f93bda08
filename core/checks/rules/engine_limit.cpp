#include "core/checks/rules/parts.h"
#include "core/checks/rules/self_crossings.h"
#include "core/geometry/distance.h"
#include "core/geometry/projection.h"

namespace carom::checks {
namespace {

using Defects = std::vector<Defect>;

class EngineLimits {
public:
    explicit EngineLimits(Subject& subject)
        : m_subject(subject), m_engine(*subject.settings.engine),
          m_metre(unitsPerMetre(m_engine, subject.settings.pixelsPerMetre,
                                !subject.scene.levels().empty()))
    {
    }

    Findings find()
    {
        limitPolygons();
        limitChains();
        limitWorld();
        return std::move(m_findings);
    }

private:
    /// In `message`, %1 is the object, %2 the engine and %3, if it is there, the measure.
    template <class Kind, class Find>
    void limit(const char* rule, Severity severity, const QString& message, Find&& find)
    {
        const auto findInKind = [&](const Shape& shape, Defects& defects) {
            if (const auto* ofKind = std::get_if<Kind>(&shape))
                find(*ofKind, defects);
        };
        const auto describe = [&](Finding& finding, std::span<const Sighting> sightings) {
            finding.severity = severity;
            finding.rule = rule;
            finding.id += u'\n' + finding.rule;
            finding.message =
                QString(message)
                    .replace("%3", formatNumber(sightings.front().measure))
                    .arg(m_subject.sources.name(sightings.front().first), m_engine.title);
        };
        std::ranges::move(findingsByCause(m_subject, sightDefects(m_subject, findInKind),
                                          SameCause::Objects, describe),
                          std::back_inserter(m_findings));
    }

    bool hasTooManyCorners(const Polygon& polygon) const
    {
        return m_engine.mostCorners && polygon.outline.size() > *m_engine.mostCorners;
    }

    /// Splits the corners into those that the engine keeps, and those that it welds to them.
    std::pair<std::vector<Vec2>, Defects> welded(const Polygon& polygon) const
    {
        std::vector<Vec2> kept;
        Defects lost;
        for (const Vec2& corner : polygon.outline) {
            double nearest = std::numeric_limits<double>::infinity();
            for (const Vec2& other : kept)
                nearest = std::min(nearest, (corner - other).norm() / m_metre);
            if (nearest < m_engine.weld)
                lost.push_back({corner, nearest});
            else
                kept.push_back(corner);
        }
        return {kept, lost};
    }

    /// Whether no polygon is left of the corners, once those near a line are dropped.
    bool isFlat(const std::vector<Vec2>& corners) const
    {
        if (corners.size() < 3)
            return true;
        const auto farthestFrom = [&](const Vec2& point) {
            return std::ranges::max(corners, {}, [&](const Vec2& c) { return (c - point).norm(); });
        };
        const Vec2 end = farthestFrom(boundsOf(Polyline{corners}).center());
        const Straight spine{end, farthestFrom(end), Extent::Line};
        return std::ranges::all_of(corners,
                                   [&](const Vec2& corner) {
                                       return projectOnto(corner, spine).distance() <
                                              m_engine.flatness * m_metre;
                                   }) ||
               areaOf(Polygon{corners}) <= m_engine.leastArea * m_metre * m_metre;
    }

    void findDents(const Polygon& polygon, Defects& dents) const
    {
        const Points ring = withoutRepeats(polygon.outline, m_subject.slack);
        const double winding = signedArea(ring) < 0 ? -1 : 1;
        for (std::size_t i = 0; ring.size() > 3 && i < ring.size(); ++i) {
            const auto& [before, after] = Surface::Chain{ring, true}.corner(i).neighbours;
            if (winding * cross((after - before).normalized(), ring[i] - before) > m_subject.slack)
                dents.push_back({ring[i]});
        }
        for (const Points& hole : polygon.holes)
            dents.push_back({hole[0]});
    }

    void limitPolygons()
    {
        if (m_engine.mostCorners) {
            limit<Polygon>(
                "vertex-count", Severity::Error,
                Rule::tr("%1 has %3 corners, more than %2 takes in a polygon. Split it, "
                         "or make it a chain."),
                [&](const Polygon& polygon, Defects& defects) {
                    if (hasTooManyCorners(polygon))
                        defects.push_back({polygon.outline[0], double(polygon.outline.size())});
                });
            limit<Polygon>("too-small", Severity::Error,
                           Rule::tr("%1 is so small or thin that %2 rejects it. Enlarge it, or use "
                                    "fewer pixels to the metre."),
                           [&](const Polygon& polygon, Defects& defects) {
                               if (hasTooManyCorners(polygon))
                                   return;
                               if (const auto [kept, lost] = welded(polygon); isFlat(kept))
                                   defects.push_back({lost.empty() ? kept[0] : lost[0].at});
                           });
            limit<Polygon>("weld", Severity::Warning,
                           Rule::tr("%1 has corners %3 m apart, which %2 welds into one. Remove "
                                    "one, or move them apart."),
                           [&](const Polygon& polygon, Defects& defects) {
                               if (hasTooManyCorners(polygon))
                                   return;
                               if (const auto [kept, lost] = welded(polygon); !isFlat(kept))
                                   defects.insert(defects.end(), lost.begin(), lost.end());
                           });
        }
        if (m_engine.needsConvex)
            limit<Polygon>(
                "concave", Severity::Warning,
                Rule::tr("%1 is concave, but a polygon shape in %2 must be convex. "
                         "Split it into convex pieces."),
                [&](const Polygon& polygon, Defects& dents) { findDents(polygon, dents); });
        if (m_engine.decomposes) {
            limit<Polygon>("decomposition", Severity::Error,
                           Rule::tr("%2 cannot split %1 into convex pieces, and then gives it no "
                                    "collision. Undo the crossing."),
                           [&](const Polygon& polygon, Defects& defects) {
                               for (const Vec2& at : selfCrossings(m_subject, {polygon.outline}))
                                   defects.push_back({at});
                           });
            limit<Polygon>(
                "holes", Severity::Warning,
                Rule::tr("%1 has a hole, which a polygon in %2 cannot have. Cut it in two."),
                [](const Polygon& polygon, Defects& defects) {
                    for (const Points& hole : polygon.holes)
                        defects.push_back({hole[0]});
                });
        }
    }

    /// Whether every spawn is on the side of the loop that does not collide.
    bool facesAway(const Polyline& loop) const
    {
        const bool isFlipped = m_subject.scene.settings().yAxis == YAxis::Down;
        const bool collidesOutside = (signedArea(loop.points) > 0) != isFlipped;
        const auto isBehind = [&](const Spot& spawn) {
            return contains(Polygon{loop.points}, spawn.at) == collidesOutside;
        };
        return !m_subject.cast.spawns.empty() &&
               std::ranges::all_of(m_subject.cast.spawns, isBehind);
    }

    void limitChains()
    {
        if (m_engine.leastEdge > 0) {
            const QString tooShort = Rule::tr("%1 has an edge of %3 m, too short for %2. Remove a "
                                              "corner, or use fewer pixels to the metre.");
            const auto findShort = [&](const Shape& shape, Defects& defects) {
                forEachEdge(shape, [&](const Straight& edge) {
                    const double metres = edge.along().norm() / m_metre;
                    if (edge.extent == Extent::Segment && metres <= m_engine.leastEdge)
                        defects.push_back({edge.from, metres});
                });
            };
            limit<Straight>("edge-length", Severity::Error, tooShort, findShort);
            limit<Polyline>("edge-length", Severity::Error, tooShort, findShort);
        }
        limit<Polyline>("chain-points", Severity::Error,
                        Rule::tr("%1 has %3 points, too few for a chain in %2. Add a point, or use "
                                 "single segments."),
                        [&](const Polyline& chain, Defects& defects) {
                            const std::size_t count = chain.points.size();
                            if (count > 2 && count < (chain.closed ? m_engine.fewestInLoop
                                                                   : m_engine.fewestInChain))
                                defects.push_back({chain.points[0], double(count)});
                        });
        if (m_engine.oneSidedChains)
            limit<Polyline>("winding", Severity::Warning,
                            Rule::tr("%1 is wound so that in %2, with y up, it does not collide on "
                                     "the spawn's side. Reverse its points."),
                            [&](const Polyline& chain, Defects& defects) {
                                if (chain.closed && facesAway(chain))
                                    defects.push_back({chain.points[0]});
                            });
    }

    void warn(const char* rule, const Vec2& at, const QString& message)
    {
        m_findings.push_back({.places = {at}, .message = message, .rule = rule, .id = rule});
    }

    void limitWorld()
    {
        const Box& bounds = m_subject.level.bounds;
        if (bounds.isEmpty())
            return;
        const Vec2 far = (bounds.max().cwiseAbs().array() >= bounds.min().cwiseAbs().array())
                             .select(bounds.max(), bounds.min());
        const auto wall = m_subject.surface.walls().closest(far);
        if (wall && m_engine.farthest && magnitude(far) > *m_engine.farthest * m_metre) {
            warn("world-size", wall->at,
                 Rule::tr("The walls reach %1 from the origin, and %2 loses precision past %3. "
                          "Move the level nearer.")
                     .arg(formatNumber(magnitude(far)), m_engine.title,
                          formatNumber(*m_engine.farthest * m_metre)));
            blame(m_findings.back(), m_subject.sources, m_subject.sources.at(wall->at));
        }

        auto top = m_engine.topSpeed;
        if (m_engine.topStep)
            top = *m_engine.topStep * m_subject.settings.hz.value_or(defaultHz);
        const Cast& cast = m_subject.cast;
        if (top && cast.speed && *cast.speed > *top * m_metre)
            warn("speed-cap", cast.spawns.empty() ? Vec2(bounds.center()) : cast.spawns[0].at,
                 Rule::tr("%1 cuts a speed of %2 to %3. Slow the ball, or use more pixels to the "
                          "metre.")
                     .arg(m_engine.title, formatNumber(*cast.speed), formatNumber(*top * m_metre)));
    }

    Subject& m_subject;
    const Engine& m_engine;
    double m_metre; // in the level's units
    Findings m_findings;
};

QString needsEngine(Subject& subject)
{
    return subject.settings.engine ? QString() : Rule::tr("no engine is chosen");
}

} // namespace

Rule engineLimitRule()
{
    return {"engine-limit",
            Rule::tr("a shape that the engine would reject, weld or change"),
            {needsEngine},
            [](Subject& subject) { return EngineLimits(subject).find(); }};
}

} // namespace carom::checks
