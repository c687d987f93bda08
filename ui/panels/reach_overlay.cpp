#include "ui/panels/reach_overlay.h"

#include "core/drawing/check_marks.h"
#include "core/geometry/clearance/region_view.h"
#include "ui/document/long_task.h"

#include <QtConcurrentRun>

namespace carom {

ReachOverlay::ReachOverlay()
{
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        m_ready = m_job.result();
        m_working = false;
        emit improved();
    });
}

void ReachOverlay::illustrate(const CheckResult& result, double radius, Page& page)
{
    if (!result.clearance || result.spawns.empty())
        return;
    const PixelGrid grid = pixelsOf(page.viewport());
    const bool sameWalls = m_ready.clearance == result.clearance;
    if (!m_working && (!sameWalls || m_ready.view->grid() != grid)) {
        m_working = true;
        m_job.setFuture(QtConcurrent::run(&backgroundPool(), [clearance = result.clearance, grid] {
            return Prepared{clearance, std::make_shared<const RegionView>(*clearance, grid)};
        }));
    }
    if (m_ready.view)
        markRegion(result, radius, m_ready.view->region(result.spawns, radius),
                   m_ready.view->grid(), page);
}

} // namespace carom
