#pragma once

#include "core/report/report.h"
#include "core/report/svg_view.h"

namespace carom::report {

/// Inline SVG pictures of a file that was checked. Each is of a bounded size.
class Pictures {
public:
    explicit Pictures(const CheckedFile& file);

    /// The whole level, with the findings numbered from 1. Empty if it has no bounds.
    QString overview() const;
    QString closeUp(const Finding& finding) const;

private:
    void drawWalls(SvgView& view, qsizetype mostBytes) const;
    void drawMarkers(SvgView& view) const;
    void drawBall(SvgView& view, const Finding& finding) const;
    /// False if the measurement is not one across the finding's place.
    bool drawSpan(SvgView& view, const Finding& finding) const;

    YAxis m_yAxis;
    const CheckResult& m_result;
    NearWalls m_walls;
};

} // namespace carom::report
