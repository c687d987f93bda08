#include "core/geometry/clearance/region_view.h"

#include "core/geometry/clearance/distance_field.h"
#include "core/geometry/clearance/places.h"
#include "core/geometry/disjoint_sets.h"

namespace carom {

using namespace passage;

namespace {

/// Most spans this short are wholly clear or wholly not, and their pixels need no look.
constexpr int longestSpan = 64;

/// How far the triangle goes on from a point in it towards +x.
double roomToTheRight(const Mesh& mesh, Index triangle, const Vec2& point)
{
    double room = std::numeric_limits<double>::infinity();
    for (const Index edge : edgesOf(triangle)) {
        if (mesh.to(edge).y() <= mesh.from(edge).y())
            continue;
        const Straight side = mesh.straight(edge);
        room = std::min(room, cross(side.along(), point - side.from) / side.along().y());
    }
    return room;
}

} // namespace

ReachedRegion Clearance::region(std::span<const Vec2> spawns, double radius,
                                const PixelGrid& grid) const
{
    if (grid.width <= 0 || grid.height <= 0)
        return {};
    std::unique_lock lock(m_viewMutex);
    std::shared_ptr<const RegionView> view = m_lastView;
    lock.unlock();
    if (!view || view->grid() != grid) {
        view = std::make_shared<const RegionView>(*this, grid);
        const std::scoped_lock keeping(m_viewMutex);
        m_lastView = view;
    }
    return view->region(spawns, radius);
}

RegionView::RegionView(const Clearance& clearance, const PixelGrid& grid)
    : m_space(clearance.m_space), m_grid(grid), m_clearances(distanceField(m_space->walls(), grid))
{
    findCells();
}

void RegionView::findCells()
{
    const Mesh& mesh = m_space->mesh();
    std::vector<Index> numbers(m_space->cellCount(), none);
    const auto numberOf = [&](Index cell) {
        if (numbers[cell] == none) {
            numbers[cell] = Index(m_cells.size());
            m_cells.push_back({cell});
        }
        return numbers[cell];
    };

    // The triangle above a pixel is a short walk from its own, or the same.
    std::vector<Index> above(m_grid.width, m_space->locate(m_grid.corner));
    for (int y = 0; y < m_grid.height; ++y) {
        const float* row = m_clearances.data() + std::size_t(y) * m_grid.width;
        for (int x = 0, begin = 0; x < m_grid.width;) {
            const Vec2 center = m_grid.corner + m_grid.pixel * Vec2(x + 0.5, -y - 0.5);
            const Index triangle = mesh.locate(center, above[y == 0 && x > 0 ? x - 1 : x]);
            const double more = roomToTheRight(mesh, triangle, center) / m_grid.pixel;
            const int end =
                std::min(m_grid.width, x + 1 + int(std::clamp(more, 0.0, longestSpan - 1.0)));
            std::fill(above.begin() + x, above.begin() + end, triangle);

            const Index cell = numberOf(m_space->cellOf(triangle));
            if (x == 0 || m_spans.back().cell != cell || end - begin > longestSpan) {
                m_spans.push_back({end, cell, row[x], row[x]});
                begin = x;
            }
            Span& span = m_spans.back();
            for (span.end = end; x < end; ++x) {
                span.least = std::min(span.least, row[x]);
                span.most = std::max(span.most, row[x]);
            }
            // A cell that goes on out of view may have any room there.
            const bool isCut = y == 0 || y == m_grid.height - 1 || begin == 0 || x == m_grid.width;
            m_cells[cell].room = isCut ? std::numeric_limits<float>::infinity()
                                       : std::max(m_cells[cell].room, span.most);
        }
    }

    const Box view(m_grid.corner - m_grid.pixel * Vec2(0, m_grid.height),
                   m_grid.corner + m_grid.pixel * Vec2(m_grid.width, 0));
    for (Index link = 0; link < m_space->links().size(); ++link) {
        const Gate gate = m_space->gate(link);
        if (!view.intersects(Box(gate.from).extend(gate.to)))
            continue;
        const auto [left, right] = m_space->links()[link].cells;
        m_borders.push_back({link, {numberOf(left), numberOf(right)}});
        for (const Index cell : m_borders.back().cells)
            m_cells[cell].room = std::max(m_cells[cell].room, float(gate.width / 2 / m_grid.pixel));
    }
}

ReachedRegion RegionView::region(std::span<const Vec2> spawns, double radius) const
{
    const Reach reach(*m_space, startsOf(*m_space, spawns, radius), radius);
    std::vector<std::uint8_t> isReached(m_cells.size());
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell)
        isReached[cell] = reach.has(m_cells[cell].id);

    ReachedRegion region{.bottlenecks = bottlenecks(isReached, radius)};
    const auto needed = float(radius / m_grid.pixel);
    // Where a row's pixels change between reached and not, noted without a branch.
    std::vector<int> changes(m_grid.width + 2);
    auto span = m_spans.begin();
    for (int y = 0; y < m_grid.height; ++y) {
        const float* row = m_clearances.data() + std::size_t(y) * m_grid.width;
        std::size_t count = 0;
        const auto note = [&](int x, bool isIn) {
            changes[count] = x;
            count += (count & 1) ^ std::size_t(isIn);
        };
        for (int x = 0; x < m_grid.width; x = span++->end) {
            if (!isReached[span->cell] || span->most < needed)
                note(x, false);
            else if (span->least >= needed)
                note(x, true);
            else
                for (; x < span->end; ++x)
                    note(x, row[x] >= needed);
        }
        note(m_grid.width, false);
        for (std::size_t i = 0; i < count; i += 2)
            region.runs.push_back({y, changes[i], changes[i + 1]});
    }
    return region;
}

/// Opens the shut gates, widest first. One that would let the ball into a space with room for it
/// is a bottleneck, and stays shut, so that other ways into that space are found too.
std::vector<Gate> RegionView::bottlenecks(const std::vector<std::uint8_t>& isReached,
                                          double radius) const
{
    enum Kind : std::uint8_t { Cramped = 0, Reached = 1, Roomy = 2 };
    std::vector<std::uint8_t> kinds = isReached;
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell)
        if (!isReached[cell] && m_cells[cell].room >= radius / m_grid.pixel)
            kinds[cell] = Roomy;

    std::vector<Gate> found;
    DisjointSets spaces(m_cells.size());
    for (const Border& border : m_borders) {
        const Index left = spaces.find(border.cells[0]);
        const Index right = spaces.find(border.cells[1]);
        const int both = kinds[left] | kinds[right];
        if (both == (Reached | Roomy))
            found.push_back(m_space->gate(border.link));
        else if (kinds[left] == Cramped || kinds[right] == Cramped)
            kinds[spaces.join(left, right)] = both;
    }
    return found;
}

} // namespace carom
