#include "core/level/merge/thin_walls.h"

#include "core/level/curves.h"
#include "core/level/merge/edge_graph.h"

namespace carom::merge {
namespace {

std::vector<Shape> chainsIn(const EdgeGraph& graph)
{
    struct Joint {
        Id degree = 0;
        Id edges = 0; // their numbers xor-ed, so that of two edges each gives the other
    };
    std::vector<Joint> joints(graph.vertices.size());
    for (Id id = 0; id < graph.edges.size(); ++id)
        for (const Id end : {graph.edges[id].from, graph.edges[id].to})
            joints[end] = {joints[end].degree + 1, joints[end].edges ^ id};

    std::vector<Shape> chains;
    std::vector<bool> used(graph.edges.size());
    const auto follow = [&](Id edge, Id vertex, bool closed) {
        std::vector<Vec2> points{graph.vertices[vertex]};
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
            chains.emplace_back(Polyline{std::move(points), closed});
    };
    for (const bool loops : {false, true})
        for (Id id = 0; id < graph.edges.size(); ++id)
            for (const Id end : {graph.edges[id].from, graph.edges[id].to})
                if (!used[id] && (loops || joints[end].degree != 2))
                    follow(id, end, loops);
    return chains;
}

} // namespace

std::vector<Shape> joinThinWalls(const std::vector<Shape>& walls)
{
    double reach = 0;
    for (const Shape& wall : walls)
        reach = isUnbounded(wall) ? reach : std::max(reach, reachOf(wall));
    EdgeGraph graph(reach, walls.size());
    std::vector<Shape> asTheyAre;
    for (const Shape& wall : walls) {
        const std::size_t before = graph.edges.size();
        if (!isUnbounded(wall))
            forEachEdge(wall, [&](const Straight& edge) {
                const Id from = graph.vertices.idOf(edge.from);
                graph.addEdge(from, graph.vertices.idOf(edge.to));
            });
        if (graph.edges.size() == before)
            asTheyAre.push_back(wall);
    }
    const auto ends = [](const Edge& edge) { return std::pair(edge.from, edge.to); };
    std::ranges::sort(graph.edges, {}, ends);
    graph.edges.erase(std::ranges::unique(graph.edges, {}, ends).begin(), graph.edges.end());
    std::vector<Shape> joined = chainsIn(graph);
    joined.insert(joined.end(), asTheyAre.begin(), asTheyAre.end());
    return joined;
}

} // namespace carom::merge
