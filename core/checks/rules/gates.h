#pragma once

#include "core/checks/rules/rule.h"
#include "core/geometry/clearance/clearance.h"

namespace carom::checks {

/// Whether a point of a gate is on the map's edge, and on no wall.
inline bool isOnMapEdge(const Subject& subject, const Vec2& point)
{
    return subject.settings.edgeIsWall.value_or(false) &&
           subject.surface.distanceAt(point) > subject.radius() / 100;
}

/// Adds the walls on each side of the gate to the finding's objects, and names them.
inline QString blameSides(Finding& finding, const Subject& subject, const Gate& gate)
{
    std::vector<Source> sides;
    for (const Vec2& end : {gate.from, gate.to})
        if (!isOnMapEdge(subject, end))
            blame(finding, subject.sources, sides.emplace_back(subject.sources.at(end)));
    if (sides.size() == 2)
        return bothNames(subject.sources, sides[0], sides[1]);
    return sides.empty() ? Rule::tr("the map's edges")
                         : Rule::tr("%1 and the map's edge").arg(subject.sources.name(sides[0]));
}

} // namespace carom::checks
