#pragma once

#include "core/checks/check.h"
#include "core/drawing/page.h"
#include "core/geometry/clearance/clearance.h"

namespace carom {

/// Tints where the centre of a ball of that radius can get to from the spawns, and marks the
/// bottlenecks that shut it in. Needs the result's clearance.
void markReach(const CheckResult& result, double radius, Page& page);

/// The same for a region that is at hand, which may have been found for another view.
void markRegion(const CheckResult& result, double radius, const ReachedRegion& region,
                const PixelGrid& grid, Page& page);
PixelGrid pixelsOf(const Viewport& view);

/// Rings the places of each finding, and draws the paths of leaks. The one in `focus`, if any,
/// also shows the ball and its measurement.
void markFindings(const CheckResult& result, const Finding* focus, Page& page);

/// How the objects would lie after the fix.
void markFix(const Scene& scene, const Fix& fix, Page& page);

} // namespace carom
