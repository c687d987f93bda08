#pragma once

#include "core/drawing/page.h"

namespace carom {

/// Distances between grid lines, in scene units: 1, 2 or 5 times a power of ten.
class GridSpacing {
public:
    explicit GridSpacing(double scale);

    double minor() const { return minorLine(1); }
    /// How many minor steps make a major one.
    int divisions() const { return m_divisions; }
    /// The coordinate of a minor line: 0.3, never 0.30000000000000004.
    double minorLine(double index) const;
    double snap(double coordinate) const { return minorLine(std::round(coordinate / minor())); }

private:
    int m_digit;
    int m_exponent;
    int m_divisions;
};

/// The grid, the axes and their numbers. `crisp` moves each line to the middle of a row of pixels.
void drawGrid(Page& page, bool crisp = true);

} // namespace carom
