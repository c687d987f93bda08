#include "core/geometry/clearance/meshing.h"

#include "core/geometry/orientation.h"
#include "core/geometry/projection.h"

namespace carom::passage {
namespace {

/// The shapes as numbered points and what joins them.
struct Skeleton {
    std::vector<Vec2> points;
    std::vector<std::pair<Index, Index>> segments;
    std::vector<std::pair<Index, Vec2>> rays; // each with its unit direction
    std::vector<Hub> hubs;
    Box bounds;

    Index add(const Vec2& point)
    {
        if (points.empty() || points.back() != point)
            points.push_back(point);
        bounds.extend(point);
        return Index(points.size() - 1);
    }

    void add(const Straight& edge)
    {
        const Index from = add(edge.from);
        const Index to = add(edge.to);
        segments.emplace_back(from, to);
        if (edge.extent != Extent::Segment)
            rays.emplace_back(to, edge.along().normalized());
        if (edge.extent == Extent::Line)
            rays.emplace_back(from, -edge.along().normalized());
    }
};

Skeleton skeletonOf(std::span<const Shape> shapes)
{
    Skeleton skeleton;
    for (const Shape& shape : shapes) {
        forEachEdge(shape, [&](const Straight& edge) { skeleton.add(edge); });
        if (const auto* circle = std::get_if<Circle>(&shape)) {
            const Index center = skeleton.add(circle->center);
            skeleton.bounds.extend(boundsOf(shape));
            if (circle->radius > 0)
                skeleton.hubs.push_back({*circle, center});
        }
    }
    if (skeleton.bounds.isEmpty())
        skeleton.bounds.extend(Vec2::Zero());
    return skeleton;
}

/// Gives each wall a vertex where a gate from a corner meets it squarely.
bool addFeet(Mesh& mesh, const Walls& walls, const Stage& stage)
{
    struct Cut {
        Index from;
        Index to;
        Vec2 at;
        Index near;
    };
    std::vector<Cut> cuts;
    // A long wall behind a fan of edges is cut too, gate or none, or every search would cross them.
    constexpr int wideFan = 32;
    std::vector<std::pair<Index, int>> ahead; // an edge, and how many were crossed before it
    const bool isBounded = walls.unboundedPieces().empty();
    const Index corners = mesh.vertexCount();
    for (Index vertex = 0; vertex < corners; ++vertex) {
        if (stage.isCancelled(vertex, corners))
            return false;
        const Vec2 corner = mesh.point(vertex);
        if (mesh.isFar(corner))
            continue;
        mesh.findEdgeFrom(vertex, [&](Index edge) {
            ahead.emplace_back(nextOf(edge), 0);
            return false;
        });
        // An edge that crosses a gate has its ends outside the gate's disc, so the corner's own
        // foot on that edge lies between them.
        while (!ahead.empty()) {
            const auto [edge, crossed] = ahead.back();
            ahead.pop_back();
            const Vec2 along = mesh.to(edge) - mesh.from(edge);
            if (along.dot(corner - mesh.from(edge)) <= 0 || along.dot(mesh.to(edge) - corner) <= 0)
                continue;
            // No gate leaves the walls' hull, outside which the edges lie close in wide fans.
            if (isBounded && (mesh.isFar(mesh.from(edge)) || mesh.isFar(mesh.to(edge))))
                continue;
            if (mesh.isWall(edge)) {
                const Vec2 foot = projectOnto(corner, mesh.wallOf(edge)).foot;
                if (crossed > wideFan || isGate(mesh, walls, corner, foot))
                    cuts.push_back({mesh.origin(edge), mesh.target(edge), foot, triangleOf(edge)});
            } else if (const Index behind = mesh.twin(edge); behind != none) {
                for (const Index side : {nextOf(behind), previousOf(behind)})
                    if (orientation(mesh.from(side), mesh.to(side), corner) > 0)
                        ahead.emplace_back(side, crossed + 1);
            }
        }
        for (const Cut& cut : cuts)
            mesh.cutWall(cut.from, cut.to, cut.at, cut.near);
        cuts.clear();
    }
    return true;
}

} // namespace

bool isGate(const Mesh& mesh, const Walls& walls, const Vec2& a, const Vec2& b)
{
    const double radius = (b - a).norm() / 2 - 2 * mesh.slackAt(a);
    return radius <= 0 || walls.overlap({(a + b) / 2, radius}) != ContactState::Overlapping;
}

std::optional<Mesh> meshOf(std::span<const Shape> shapes, const Walls& walls, const Stage& stage)
{
    Skeleton skeleton = skeletonOf(shapes);
    Mesh mesh(skeleton.bounds);

    const Stage pointStage = stage.part(0, 0.4);
    const std::vector<Index> order = Mesh::insertionOrder(skeleton.points, skeleton.bounds);
    std::vector<Index> vertexOf(order.size());
    Index last = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (pointStage.isCancelled(i, order.size()))
            return std::nullopt;
        last = vertexOf[order[i]] = mesh.addPoint(skeleton.points[order[i]], mesh.triangleAt(last));
    }

    const Stage wallStage = stage.part(0.4, 0.55);
    for (auto& [from, to] : skeleton.segments)
        std::tie(from, to) = std::pair(vertexOf[from], vertexOf[to]);
    // Vertices that are near in number are mostly near in place, which spares the caches.
    if (constexpr std::size_t fitInCaches = 50'000; skeleton.segments.size() > fitInCaches)
        std::ranges::sort(skeleton.segments, {},
                          [](const auto& ends) { return std::max(ends.first, ends.second); });
    for (std::size_t i = 0; i < skeleton.segments.size(); ++i) {
        if (wallStage.isCancelled(i, skeleton.segments.size()))
            return std::nullopt;
        mesh.addWall(skeleton.segments[i].first, skeleton.segments[i].second);
    }
    for (const auto& [start, direction] : skeleton.rays) {
        const Vec2 far = skeleton.points[start] + mesh.horizon() * direction;
        const Index end = mesh.addPoint(far, 0);
        mesh.addWall(vertexOf[start], end);
        mesh.addWall(end, mesh.cornerNear(far)); // or a ball would go round it
    }

    for (Hub& hub : skeleton.hubs)
        hub.vertex = vertexOf[hub.vertex];
    if (!addSpokes(mesh, walls, skeleton.hubs, stage.part(0.55, 0.65)) ||
        !addFeet(mesh, walls, stage.part(0.65, 1)))
        return std::nullopt;
    return mesh;
}

} // namespace carom::passage
