#pragma once

#include "core/checks/check.h"
#include "core/drawing/page.h"

#include <QFutureWatcher>

namespace carom {

class RegionView;

/// The reachable region on the canvas. A new radius is instant; a new view is worked out on another
/// thread, and until then the last one is moved into place.
class ReachOverlay : public QObject {
    Q_OBJECT

public:
    ReachOverlay();
    ~ReachOverlay() override { m_job.waitForFinished(); }

    void illustrate(const CheckResult& result, double radius, Page& page);

signals:
    void improved();

private:
    struct Prepared {
        std::shared_ptr<const Clearance> clearance;
        std::shared_ptr<const RegionView> view;
    };

    Prepared m_ready;
    QFutureWatcher<Prepared> m_job;
    bool m_working = false;
};

} // namespace carom
