#include "core/geometry/index/grid.h"

namespace carom::spatial {
namespace {

/// A query pays for each row, but hardly for each column, so cells are taller than wide.
constexpr double cellAspect = 1.5;

/// With more, a cell would not be much larger than the error of a float.
constexpr double mostCellsAcross = 8192;

/// The square of anything shorter is too small for a float.
constexpr double smallestMargin = 1e-17;

} // namespace

GridLayout GridLayout::over(const Box& box, double cells, const Vec2& extents, double crossings)
{
    GridLayout layout;
    layout.margin =
        floatError * box.sizes().maxCoeff() + searchSlack(magnitudeOf(box)) + smallestMargin;
    const Box covered = grown(box, 2 * layout.margin);
    layout.origin = covered.min();
    layout.size = covered.sizes();

    // Each axis may use half of the crossings. What one cannot use of the cells goes to the other.
    Vec2 most;
    for (const int axis : {0, 1}) {
        const double extent = extents[axis] + 8 * cells * layout.margin;
        const double affordable = crossings / 2 * layout.size[axis] / extent;
        most[axis] = std::clamp(affordable, 1.0, mostCellsAcross);
    }
    const double even = std::sqrt(cells * cellAspect * layout.size.x() / layout.size.y());
    const double rows = std::clamp(cells / std::clamp(even, 1.0, most.x()), 1.0, most.y());
    layout.rows = int(std::lround(std::min(rows, std::max(cells, 1.0))));
    layout.columns = int(std::clamp(cells / layout.rows, 1.0, most.x()));
    layout.cellsPerUnit = Vec2(layout.columns, layout.rows).cwiseQuotient(layout.size);
    layout.lastCell = Vec2(layout.columns - 1, layout.rows - 1);
    layout.rowHeight = layout.size.y() / layout.rows;
    return layout;
}

} // namespace carom::spatial
