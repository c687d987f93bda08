#include "core/checks/rules/mending.h"
#include "core/checks/rules/parts.h"
#include "core/geometry/distance.h"
#include "core/level/curves.h"

namespace carom::checks {
namespace {

/// A solid with no area, or a thin wall with no length.
bool isNothing(const Shape& shape, double hair)
{
    if (const auto* circle = std::get_if<Circle>(&shape))
        return circle->radius <= hair / 2;
    if (const auto* line = std::get_if<Straight>(&shape); line && line->extent != Extent::Segment)
        return false;
    double length = 0;
    forEachEdge(shape, [&](const Straight& edge) { length += edge.along().norm(); });
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (!polygon)
        return length <= hair;
    // The lobes of a polygon that crosses itself cancel in the signed area.
    const double least = hair * length / 2;
    return (!polygon->holes.empty() || std::abs(signedArea(polygon->outline)) <= least) &&
           areaOf(*polygon) <= least;
}

/// What a stray click leaves: a thin wall that is minute beside the ball, and joins nothing.
bool isSpeck(const Subject& subject, const Shape& shape, const Vec2& offset)
{
    if (!subject.cast.radius || !isThin(shape))
        return false;
    const double minute = subject.radius() / 32;
    return boundsOf(shape).diagonal().norm() < minute &&
           subject.surface.sizeOfWallAt(boundsOf(shape).center() + offset) < minute;
}

Findings findEmptyShapes(Subject& subject)
{
    const auto find = [&](const Shape& shape, std::vector<Defect>& defects) {
        if (isNothing(shape, subject.hair()))
            defects.push_back({boundsOf(shape).center()});
    };
    const auto describe = [&](Finding& finding, std::span<const Sighting> sightings) {
        const Source source = sightings.front().first;
        const Shape& shape = subject.sources.part(source).shapes.front();

        finding.message =
            (isThin(shape) ? Rule::tr("%1 has next to no length. Remove it, or give it a size.")
                           : Rule::tr("%1 has no area. Remove it, or give it a size."))
                .arg(subject.sources.name(source));
        if (const auto key = editableKey(subject, source))
            finding.fix = Fix{.title = Rule::tr("Remove it"), .removed = {*key}};
    };
    std::vector<Sighting> sightings = sightDefects(subject, find);
    for (Source source = 0; source < subject.sources.count(); ++source) {
        const Vec2& offset = subject.sources.placement(source).offset;
        for (const Shape& shape : subject.sources.part(source).shapes)
            if (isSpeck(subject, shape, offset) && !subject.isBuried(source))
                sightings.push_back({boundsOf(shape).center() + offset, source, source});
    }
    return findingsByCause(subject, sightings, SameCause::Objects, describe);
}

Findings findRepeatedCorners(Subject& subject)
{
    const auto isPoint = [&](const Straight& edge) { return edge.along().norm() <= subject.slack; };
    const auto find = [&](const Shape& shape, std::vector<Defect>& defects) {
        const std::size_t before = defects.size();
        forEachEdge(shape, [&](const Straight& edge) {
            if (isPoint(edge))
                defects.push_back({edge.from});
        });
        if (defects.size() > before && isNothing(shape, subject.hair()))
            defects.resize(before);
    };
    std::vector<Sighting> sightings = sightDefects(subject, find);
    std::erase_if(sightings, [&](const Sighting& repeat) { return subject.isBuried(repeat.at); });

    const auto describe = [&](Finding& finding, std::span<const Sighting> repeats) {
        const Source source = repeats.front().first;
        finding.id += "corner";
        finding.message = Rule::tr("%1 repeats a corner, which makes an edge of length 0. "
                                   "Remove the repeat.")
                              .arg(subject.sources.name(source));
        if (const auto key = editableKey(subject, source)) {
            finding.fix = Fix{Rule::tr("Remove the repeated corner")};
            forEachEdge(subject.sources.part(source).shapes.front(), [&](const Straight& edge) {
                if (isPoint(edge) && (edge.from != edge.to || finding.fix->moves.empty()))
                    finding.fix->moves.push_back({*key, edge.to, edge.from});
            });
        }
    };
    return findingsByCause(subject, sightings, SameCause::Objects, describe);
}

Findings findDegenerate(Subject& subject)
{
    Findings findings = findEmptyShapes(subject);
    std::ranges::move(findRepeatedCorners(subject), std::back_inserter(findings));
    return findings;
}

} // namespace

Rule degenerateRule()
{
    return {"degenerate",
            Rule::tr("a solid with no area, or an edge with no length"),
            {},
            findDegenerate};
}

} // namespace carom::checks
