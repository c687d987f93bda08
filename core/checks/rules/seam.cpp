#include "core/checks/rules/rule.h"
#include "core/geometry/projection.h"

#include <map>

namespace carom::checks {
namespace {

/// The true corners of a part's solids, and the ends of its thin walls.
std::vector<Corner> cornersOf(const LevelSource::Part& part, double slack)
{
    std::vector<Corner> corners;
    const auto addRing = [&](const Points& ring) {
        for (std::size_t i = 0; ring.size() > 2 && i < ring.size(); ++i) {
            const Corner corner = Surface::Chain{ring, true}.corner(i);
            if (projectOnto(corner.at, {corner.neighbours[0], corner.neighbours[1]}).distance() >
                slack)
                corners.push_back(corner);
        }
    };
    const auto addEnds = [&](const Points& points) {
        for (const std::size_t end : {std::size_t(0), points.size() - 1})
            corners.push_back(Surface::Chain{points, false}.corner(end));
    };
    for (const Shape& shape : part.shapes) {
        if (const auto* polygon = std::get_if<Polygon>(&shape)) {
            addRing(polygon->outline);
            std::ranges::for_each(polygon->holes, addRing);
        } else if (const auto* line = std::get_if<Polyline>(&shape); line && !line->closed) {
            addEnds(line->points);
        } else if (const auto* edge = std::get_if<Straight>(&shape);
                   edge && edge->extent == Extent::Segment) {
            addEnds({edge->from, edge->to});
        }
    }
    return corners;
}

/// Whether the corner lies within the edge, with one of its own edges along it.
bool interrupts(const Corner& corner, const Vec2& at, const Straight& edge, double slack)
{
    if ((at - edge.from).norm() <= slack || (at - edge.to).norm() <= slack ||
        projectOnto(at, edge).distance() > slack)
        return false;
    const Vec2 along = edge.along().normalized();
    constexpr double parallel = 1e-3; // a sine
    return std::ranges::any_of(corner.arms, [&](const Vec2& arm) {
        return !arm.isZero() && std::abs(cross(arm, along)) < parallel;
    });
}

/// One for each cell of a grid, from left to right.
std::vector<Vec2> distinctPlaces(std::span<const Vec2> places, double cell)
{
    using Entry = std::pair<std::pair<double, double>, const Vec2*>;
    std::vector<Entry> entries;
    entries.reserve(places.size());
    for (const Vec2& at : places)
        entries.push_back({{std::round(at.x() / cell), std::round(at.y() / cell)}, &at});
    std::ranges::sort(entries, {}, &Entry::first);
    entries.erase(std::ranges::unique(entries, {}, &Entry::first).begin(), entries.end());
    std::vector<Vec2> distinct;
    distinct.reserve(entries.size());
    for (const Entry& entry : entries)
        distinct.push_back(*entry.second);
    return distinct;
}

Findings findSeams(Subject& subject)
{
    const Sources& sources = subject.sources;
    const double slack = 2 * subject.slack;
    struct Seams {
        Source first;
        std::vector<Vec2> places;
    };
    std::map<std::uint32_t, Seams> byLayer;
    std::vector<std::vector<Corner>> ofTiles(subject.level.source.parts.size());
    std::vector<WallPiece> near;
    for (Source source = 0; source < sources.count(); ++source) {
        subject.pace.tick();
        const LevelSource::Part& part = sources.part(source);
        std::vector<Corner>& corners = ofTiles[sources.placement(source).index];
        if (corners.empty())
            corners = cornersOf(part, slack);
        for (const Corner& corner : corners) {
            const Vec2 at = corner.at + sources.placement(source).offset;
            near.clear();
            subject.surface.walls().piecesIn(boundsOf(Circle{at, slack}), near);
            const auto isInterrupted = [&](const WallPiece& piece) {
                const auto* edge = std::get_if<Straight>(&piece.shape);
                return edge && interrupts(corner, at, *edge, slack);
            };
            const auto piece = std::ranges::find_if(near, isInterrupted);
            if (piece != near.end() &&
                (!subject.surface.mayBeBuried(*piece) || !subject.isBuried(at)))
                byLayer.try_emplace(part.layer, source).first->second.places.push_back(at);
        }
        if (!part.isTile)
            corners = std::vector<Corner>();
    }

    Findings findings;
    for (auto& [layer, seams] : byLayer) {
        seams.places = distinctPlaces(seams.places, 64 * slack);
        const QString name = sources.layerName(seams.first);
        Finding& finding = findings.emplace_back();
        finding.severity = Severity::Note;
        finding.count = seams.places.size();
        finding.places = std::move(seams.places);
        finding.id = name;
        if (name.isEmpty())
            blame(finding, sources, sources.at(finding.places.front()));
        else
            finding.objects << name;
        finding.message = Rule::tr("Seams in the flat surfaces of %1: %2. Engines can report ghost "
                                   "hits there; baking merges the shapes.")
                              .arg(name.isEmpty() ? Rule::tr("the scene") : name,
                                   QString::number(*finding.count));
    }
    return findings;
}

} // namespace

Rule seamRule()
{
    return {"seam",
            Rule::tr("inner corners on a flat surface, where engines report ghost hits"),
            {},
            findSeams};
}

} // namespace carom::checks
