#include "core/geometry/clearance/clear_path.h"
#include "core/geometry/clearance/enclosure.h"

#include <queue>

namespace carom {

using namespace passage;

namespace {

Vec2 middleOfEdge(const Mesh& mesh, Index edge)
{
    return (mesh.from(edge) + mesh.to(edge)) / 2;
}

/// Short ways from the starts to other triangles, by the middles of the edges between them.
class Ways {
public:
    Ways(const FreeSpace& space, double radius)
        : m_space(space), m_radius(radius), m_entries(space.mesh().triangleCount(), none),
          m_isSettled(space.mesh().triangleCount())
    {
    }

    /// Offers `visit` each edge that the ball passes, nearest first, and goes on behind it if that
    /// returns true.
    void spread(std::span<const Place> starts, FunctionRef<bool(Index)> visit)
    {
        const Mesh& mesh = m_space.mesh();
        const double passes = m_space.widthFor(m_radius);
        using Entry = std::pair<double, Index>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const auto settle = [&](Index triangle, const Vec2& at, double distance) {
            m_isSettled[triangle] = true;
            for (const Index edge : edgesOf(triangle))
                if (m_space.widthAt(edge).value_or(passes) >= passes &&
                    !m_isSettled[triangleOf(mesh.twin(edge))])
                    queue.emplace(distance + (middleOfEdge(mesh, edge) - at).norm(), edge);
        };
        for (const Place& start : starts) {
            m_starts.push_back(start);
            settle(start.triangle, start.at, 0);
        }
        while (!queue.empty()) {
            const auto [distance, edge] = queue.top();
            queue.pop();
            const Index behind = triangleOf(mesh.twin(edge));
            if (!m_isSettled[behind] && visit(edge)) {
                m_entries[behind] = edge;
                settle(behind, middleOfEdge(mesh, edge), distance);
            }
        }
    }

    /// Through a gate that was offered, and a little beyond.
    std::vector<Vec2> pathThrough(Index gate) const
    {
        const Mesh& mesh = m_space.mesh();
        std::vector<Vec2> guide;
        Index triangle = none;
        for (Index edge = gate; edge != none; edge = m_entries[triangle]) {
            guide.push_back(middleOfEdge(mesh, edge));
            triangle = triangleOf(edge);
        }
        guide.push_back(std::ranges::find(m_starts, triangle, &Place::triangle)->at);
        std::ranges::reverse(guide);
        std::vector<Vec2> path = clearPath(m_space, guide, m_radius);

        const Vec2 across = mesh.to(gate) - mesh.from(gate);
        const Vec2 out = std::max(across.norm(), 4 * m_radius) * rightOf(across).normalized();
        path.emplace_back(path.back() + freePartOf(m_space, path.back(), out, m_radius) * out);
        return path;
    }

private:
    const FreeSpace& m_space;
    double m_radius;
    std::vector<Place> m_starts;
    std::vector<Index> m_entries; // by triangle: the edge of the one before
    std::vector<bool> m_isSettled;
};

Index cellBehind(const FreeSpace& space, Index edge)
{
    return space.cellOf(triangleOf(space.mesh().twin(edge)));
}

/// For a start that no wall runs round: the way to the open, and on for a stretch if that is free.
Leak openLeak(const FreeSpace& space, const Place& start, double radius)
{
    if (!space.isOutside(space.cellOf(start.triangle))) {
        Ways ways(space, radius);
        Index exit = none;
        ways.spread({&start, 1}, [&](Index edge) {
            if (exit == none && space.isOutside(cellBehind(space, edge)))
                exit = edge;
            return exit == none;
        });
        return {std::nullopt, ways.pathThrough(exit)};
    }
    const std::optional<NearestWall> wall = space.walls().closest(start.at);
    const Vec2 away = 4 * radius * (wall ? (start.at - wall->at).normalized() : Vec2(1, 0));
    return {std::nullopt, {start.at, start.at + freePartOf(space, start.at, away, radius) * away}};
}

/// Adds the holes round starts that lie in one connected part of the enclosure.
void addLeaksOfPart(const FreeSpace& space, std::span<const Place> starts,
                    std::span<const Index> cells, const std::vector<bool>& isInside, double radius,
                    std::vector<Leak>& leaks)
{
    const Mesh& mesh = space.mesh();
    const Index open = space.openLinks(radius);
    std::vector<Index> holes;
    double area = 0;
    double opening = 0;
    Box bounds;
    for (const Index cell : cells) {
        area += areaOfCell(space, cell);
        for (const Index link : space.linksOf(cell)) {
            if (link < open && !isInside[space.links()[link].across(cell)]) {
                holes.push_back(link);
                opening += space.gate(link).width;
                bounds.extend(space.gate(link).from).extend(space.gate(link).to);
            }
        }
    }
    // An outline that is more hole than wall is no wall.
    if (opening > std::max(2 * std::sqrt(area), bounds.sizes().sum()) && holes.size() > 2)
        return leaks.push_back(openLeak(space, starts[0], radius));

    Ways ways(space, radius);
    std::size_t left = holes.size();
    ways.spread(starts, [&](Index edge) {
        if (left == 0)
            return false;
        if (isInside[cellBehind(space, edge)])
            return true;
        --left;
        leaks.push_back(
            {Gate{mesh.from(edge), mesh.to(edge), *space.widthAt(edge)}, ways.pathThrough(edge)});
        return false;
    });
}

} // namespace

std::vector<Leak> Clearance::leaks(std::span<const Vec2> spawns, double radius) const
{
    const FreeSpace& space = *m_space;
    const Index open = space.openLinks(radius);
    std::vector<Leak> found;
    std::vector<Place> starts;
    for (const Place& start : startsOf(space, spawns, radius)) {
        if (space.isOutside(space.cellOf(start.triangle)))
            found.push_back(openLeak(space, start, radius));
        else if (space.escapes(space.cellOf(start.triangle), open))
            starts.push_back(start);
    }
    if (starts.empty())
        return found;

    const std::vector<bool> isInside = enclosureOf(space, starts, radius);
    std::vector<bool> isSeen(space.cellCount());
    while (!starts.empty()) {
        std::vector<Index> cells{space.cellOf(starts[0].triangle)};
        isSeen[cells[0]] = true;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            for (const Index link : space.linksOf(cells[i])) {
                const Index next = space.links()[link].across(cells[i]);
                if (link < open && isInside[next] && !isSeen[next]) {
                    isSeen[next] = true;
                    cells.push_back(next);
                }
            }
        }
        const auto others = std::ranges::stable_partition(
            starts, [&](const Place& start) { return isSeen[space.cellOf(start.triangle)]; });
        addLeaksOfPart(space, {starts.begin(), others.begin()}, cells, isInside, radius, found);
        starts.erase(starts.begin(), others.begin());
    }
    return found;
}

} // namespace carom
