#include "core/level/merge/thin_walls.h"

#include "core/level/curves.h"
#include "core/level/merge/edge_graph.h"

#include <numeric>

namespace carom::merge {
namespace {

void addChainsIn(const EdgeGraph& graph, std::vector<Shape>& chains)
{
    struct Joint {
        Id degree = 0;
        Id edges = 0; // their numbers xor-ed, so that of two edges each gives the other
    };
    std::vector<Joint> joints(graph.vertices.size());
    for (Id id = 0; id < graph.edges.size(); ++id)
        for (const Id end : {graph.edges[id].from, graph.edges[id].to})
            joints[end] = {joints[end].degree + 1, joints[end].edges ^ id};

    const auto addEnds = [](std::size_t ends, const Joint& joint) {
        return ends + (joint.degree == 2 ? 0 : joint.degree);
    };
    chains.reserve(chains.size() +
                   std::accumulate(joints.begin(), joints.end(), std::size_t(0), addEnds) / 2);
    std::vector<bool> used(graph.edges.size());
    std::vector<Vec2> points;
    const auto follow = [&](Id edge, Id vertex, bool closed) {
        points = {graph.vertices[vertex]};
        while (!used[edge]) {
            used[edge] = true;
            vertex ^= graph.edges[edge].from ^ graph.edges[edge].to;
            points.push_back(graph.vertices[vertex]);
            if (joints[vertex].degree == 2)
                edge ^= joints[vertex].edges;
        }
        points.resize(points.size() - (closed ? 1 : 0));
        dropStraightPoints(points, closed, graph.vertices.slack());
        if (points.size() == 2)
            chains.emplace_back(Straight{points[0], points[1]});
        else
            chains.emplace_back(Polyline{points, closed});
    };
    for (const bool loops : {false, true})
        for (Id id = 0; id < graph.edges.size(); ++id)
            for (const Id end : {graph.edges[id].from, graph.edges[id].to})
                if (!used[id] && (loops || joints[end].degree != 2))
                    follow(id, end, loops);
}

} // namespace

void addThinWalls(std::vector<Shape> thin, std::vector<Shape>& walls)
{
    double reach = 0;
    for (const Shape& wall : thin)
        reach = isUnbounded(wall) ? reach : std::max(reach, reachOf(wall));
    EdgeGraph graph(reach, thin.size());
    std::vector<Shape> asTheyAre;
    for (const Shape& wall : thin) {
        const std::size_t before = graph.edges.size();
        if (!isUnbounded(wall))
            forEachEdge(wall, [&](const Straight& edge) {
                const Id from = graph.vertices.idOf(edge.from);
                graph.addEdge(from, graph.vertices.idOf(edge.to));
            });
        if (graph.edges.size() == before)
            asTheyAre.push_back(wall);
    }
    thin = std::vector<Shape>();
    graph.vertices.freeze();
    const auto ends = [](const Edge& edge) { return std::pair(edge.from, edge.to); };
    std::ranges::sort(graph.edges, {}, ends);
    graph.edges.erase(std::ranges::unique(graph.edges, {}, ends).begin(), graph.edges.end());
    addChainsIn(graph, walls);
    walls.insert(walls.end(), asTheyAre.begin(), asTheyAre.end());
}

} // namespace carom::merge
