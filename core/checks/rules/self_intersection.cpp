#include "core/checks/rules/parts.h"
#include "core/checks/rules/self_crossings.h"

namespace carom::checks {
namespace {

Findings findSelfIntersections(Subject& subject)
{
    const auto find = [&](const Shape& shape, std::vector<Defect>& defects) {
        if (const auto* polygon = std::get_if<Polygon>(&shape))
            for (const Vec2& at : selfCrossings(subject, *polygon))
                defects.push_back({at});
    };
    const auto describe = [&](Finding& finding, std::span<const Sighting> sightings) {
        finding.severity = Severity::Error;
        finding.message = Rule::tr("%1 crosses itself, so an engine may give it the wrong shape or "
                                   "none. Reorder its corners, or split it there.")
                              .arg(subject.sources.name(sightings.front().first));
    };
    return findingsByCause(subject, sightDefects(subject, find), SameCause::Objects, describe);
}

} // namespace

Rule selfIntersectionRule()
{
    return {
        "self-intersection", Rule::tr("a polygon that crosses itself"), {}, findSelfIntersections};
}

} // namespace carom::checks
