#include "core/geometry/clearance/free_space.h"

#include <numeric>

namespace carom::passage {

std::unique_ptr<const FreeSpace> FreeSpace::build(std::vector<Shape> shapes,
                                                  const Clearance::Progress& progress)
{
    Walls walls(shapes);
    std::optional<Mesh> mesh = meshOf(shapes, walls, {progress, 0.05, 0.7});
    if (!mesh)
        return nullptr;
    auto space = std::make_unique<FreeSpace>(std::move(shapes), std::move(walls), std::move(*mesh));
    if (!space->findGates({progress, 0.7, 0.9}))
        return nullptr;
    space->findCells();
    space->joinCells();
    return space;
}

FreeSpace::FreeSpace(std::vector<Shape> shapes, Walls walls, Mesh mesh)
    : m_shapes(std::move(shapes)), m_walls(std::move(walls)), m_mesh(std::move(mesh))
{
}

bool FreeSpace::findGates(const Stage& stage)
{
    const Index edges = 3 * m_mesh.triangleCount();
    m_isGate.resize(edges);
    for (Index edge = 0; edge < edges; ++edge) {
        if (stage.isCancelled(edge, edges))
            return false;
        const Index twin = m_mesh.twin(edge);
        if (twin < edge || !m_mesh.isOpen(edge))
            continue;
        const Vec2& a = m_mesh.from(edge);
        const Vec2& b = m_mesh.to(edge);
        if (m_mesh.isFar(a) || m_mesh.isFar(b))
            continue;
        const double width = (b - a).norm();
        const double slack = m_mesh.slackAt(a);
        // Most edges are settled by the two triangles beside them.
        const auto spoils = [&](Index side) {
            const Vec2& apex = m_mesh.apex(side);
            return (a - apex).dot(b - apex) < -4 * slack * width;
        };
        if (spoils(edge) || spoils(twin) || !isGate(m_mesh, m_walls, a, b))
            continue;
        m_isGate[edge] = m_isGate[twin] = true;
        if (width > 4 * slack)
            m_links.push_back({width, edge});
    }
    std::ranges::stable_sort(m_links, std::greater(), &Link::width);
    return true;
}

void FreeSpace::findCells()
{
    m_cellOf.assign(m_mesh.triangleCount(), none);
    m_triangles.reserve(m_mesh.triangleCount());
    for (Index seed = 0; seed < m_mesh.triangleCount(); ++seed) {
        if (m_cellOf[seed] != none)
            continue;
        const Index cell = m_cellOf[seed] = Index(m_nodes.size());
        Node& node = m_nodes.emplace_back();
        m_cellStarts.push_back(Index(m_triangles.size()));
        m_triangles.push_back(seed);
        for (std::size_t i = m_cellStarts.back(); i < m_triangles.size(); ++i) {
            for (const Index edge : edgesOf(m_triangles[i])) {
                node.isOutside = node.isOutside || m_mesh.isFar(m_mesh.from(edge));
                if (!m_mesh.isOpen(edge) || m_isGate[edge])
                    continue;
                const Index behind = triangleOf(m_mesh.twin(edge));
                if (std::exchange(m_cellOf[behind], cell) == none)
                    m_triangles.push_back(behind);
            }
        }
        if (node.isOutside)
            node.escapeLinks = 0;
    }
    m_cellStarts.push_back(Index(m_triangles.size()));
}

void FreeSpace::joinCells()
{
    for (Link& link : m_links)
        link.cells = {cellOf(triangleOf(link.edge)), cellOf(triangleOf(m_mesh.twin(link.edge)))};

    m_linkStarts.assign(cellCount() + 1, 0);
    for (const Link& link : m_links)
        for (const Index cell : link.cells)
            ++m_linkStarts[cell];
    std::partial_sum(m_linkStarts.begin(), m_linkStarts.end(), m_linkStarts.begin());
    m_cellLinks.resize(2 * m_links.size());
    for (auto link = Index(m_links.size()); link-- > 0;)
        for (const Index cell : m_links[link].cells)
            m_cellLinks[--m_linkStarts[cell]] = link;

    std::vector<Index> sizes(cellCount(), 1);
    for (Index link = 0; link < m_links.size(); ++link) {
        Index larger = regionOf(m_links[link].cells[0], link);
        Index smaller = regionOf(m_links[link].cells[1], link);
        if (larger == smaller)
            continue;
        if (sizes[larger] < sizes[smaller])
            std::swap(larger, smaller);
        sizes[larger] += sizes[smaller];
        m_nodes[smaller].parent = larger;
        m_nodes[smaller].link = link;
        if (m_nodes[smaller].escapeLinks != none)
            m_nodes[larger].escapeLinks = std::min(m_nodes[larger].escapeLinks, link + 1);
    }
}

Index FreeSpace::locate(const Vec2& point) const
{
    // The first vertices are a random sample, and the nearest of them is a short walk away.
    const auto sample = std::min(m_mesh.vertexCount(), 4 + Index(std::sqrt(m_mesh.vertexCount())));
    Index nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (Index vertex = 0; vertex < sample; ++vertex) {
        if (const double distance = magnitude(m_mesh.point(vertex) - point); distance < least) {
            least = distance;
            nearest = vertex;
        }
    }
    return m_mesh.locate(point, m_mesh.triangleAt(nearest));
}

Gate FreeSpace::gate(Index link) const
{
    return {m_mesh.from(m_links[link].edge), m_mesh.to(m_links[link].edge), m_links[link].width};
}

std::optional<double> FreeSpace::widthAt(Index edge) const
{
    if (!m_mesh.isOpen(edge))
        return 0;
    if (!m_isGate[edge])
        return std::nullopt;
    return (m_mesh.to(edge) - m_mesh.from(edge)).norm();
}

double FreeSpace::widthFor(double radius) const
{
    const double slack = m_mesh.slackAt(Vec2::Zero());
    return std::max(2 * (radius - slack), std::nextafter(4 * slack, largestNumber));
}

Index FreeSpace::openLinks(double radius) const
{
    const double width = widthFor(radius);
    const auto isOpen = [&](const Link& link) { return link.width >= width; };
    return Index(std::ranges::partition_point(m_links, isOpen) - m_links.begin());
}

Index FreeSpace::regionOf(Index cell, Index open) const
{
    while (m_nodes[cell].link < open)
        cell = m_nodes[cell].parent;
    return cell;
}

bool FreeSpace::escapes(Index cell, Index open) const
{
    return m_nodes[regionOf(cell, open)].escapeLinks <= open;
}

Index FreeSpace::bottleneck(Index from, Index to) const
{
    Index link = none;
    while (from != to) {
        if (m_nodes[to].link < m_nodes[from].link)
            std::swap(from, to);
        link = m_nodes[from].link;
        if (link == none)
            break;
        from = m_nodes[from].parent;
    }
    return link;
}

} // namespace carom::passage
