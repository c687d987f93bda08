#include "core/level/merge/regions.h"

#include "core/geometry/orientation.h"
#include "core/level/merge/bands.h"

#include <numeric>

namespace carom::merge {
namespace {

bool comesBefore(const Vec2& a, const Vec2& b)
{
    return a.x() < b.x() || (a.x() == b.x() && a.y() < b.y());
}

/// Sets that can be joined, and in which each member has a height above the set's root.
class JoinedSets {
public:
    explicit JoinedSets(std::size_t count) : m_members(count)
    {
        for (Id id = 0; id < count; ++id)
            m_members[id] = {id, 0};
    }

    std::pair<Id, int> rootAndHeight(Id id)
    {
        int height = 0;
        while (m_members[id].parent != id) {
            Member& member = m_members[id];
            member = {m_members[member.parent].parent,
                      member.height + m_members[member.parent].height};
            height += member.height;
            id = member.parent;
        }
        return {id, height};
    }

    Id root(Id id) { return rootAndHeight(id).first; }

    void join(Id upper, Id lower, int rise = 0)
    {
        const auto [upperRoot, upperHeight] = rootAndHeight(upper);
        const auto [lowerRoot, lowerHeight] = rootAndHeight(lower);
        const int rootRise = rise + lowerHeight - upperHeight;
        if (upperRoot > lowerRoot)
            m_members[upperRoot] = {lowerRoot, rootRise};
        else if (upperRoot < lowerRoot)
            m_members[lowerRoot] = {upperRoot, -rootRise};
    }

private:
    struct Member {
        Id parent;
        int height;
    };
    List<Member> m_members;
};

/// The faces of a graph whose edges do not cross. Edge e has the sides 2e, which runs forwards,
/// and 2e + 1; each borders the face on its left. A cycle is one closed border of a face, and
/// cycle 0 stands for what lies outside everything.
class Faces {
public:
    Faces(const EdgeGraph& graph, const Pulse& pulse) : m_graph(graph), m_pulse(pulse)
    {
        linkSides();
        pulse();
        numberCycles();
    }

    /// Finds the winding number of each face, and which cycles border the same one.
    JoinedSets fill(const Bands& bands, Fill rule)
    {
        JoinedSets windings(m_cycles);
        for (Id edge = 0; edge < m_graph.edges.size(); ++edge)
            if (const int weight = m_graph.edges[edge].weight)
                windings.join(m_cycle[2 * edge], m_cycle[2 * edge + 1], weight);

        List<Id> leftmost(m_cycles, none);
        for (Id vertex = 0; vertex < m_lastOut.size(); ++vertex) {
            if (m_lastOut[vertex] == none)
                continue;
            Id& best = leftmost[windings.root(m_cycle[m_lastOut[vertex]])];
            if (best == none || comesBefore(at(vertex), at(best)))
                best = vertex;
        }
        m_pulse();
        JoinedSets sameFace(m_cycles);
        for (const Id vertex : leftmost) {
            if (vertex == none)
                continue;
            Id around = 0;
            if (const Id edge = bands.edgeLeftOf(at(vertex), m_graph); edge != none)
                around =
                    m_cycle[at(start(2 * edge)).y() > at(start(2 * edge + 1)).y() ? 2 * edge
                                                                                  : 2 * edge + 1];
            windings.join(m_cycle[m_lastOut[vertex]], around);
            sameFace.join(m_cycle[m_lastOut[vertex]], around);
        }
        m_solid.resize(m_cycles);
        for (Id cycle = 0; cycle < m_cycles; ++cycle) {
            const int winding = windings.rootAndHeight(cycle).second;
            m_solid[cycle] = rule == Fill::EvenOdd   ? winding % 2 != 0
                             : rule == Fill::NonZero ? winding != 0
                                                     : winding > 0;
        }
        return sameFace;
    }

    std::vector<Polygon> trace(JoinedSets regions)
    {
        std::vector<bool> pending(m_cycle.size());
        for (Id side = 0; side < m_cycle.size(); ++side) {
            if (m_cycle[side] == none || !isSolid(side))
                continue;
            pending[side] = !isSolid(side ^ 1);
            if (!pending[side])
                regions.join(m_cycle[side], m_cycle[side ^ 1]);
        }
        m_placeInPath = std::move(m_lastOut);
        std::ranges::fill(m_placeInPath, none);
        List<Id> polygonOfRegion(m_cycles, none);
        for (Id first = 0; first < m_cycle.size(); ++first) {
            if (first % 500'000 == 0)
                m_pulse();
            if (!pending[first])
                continue;
            Id& polygon = polygonOfRegion[regions.root(m_cycle[first])];
            for (Id side = first; pending[side];) {
                pending[side] = false;
                extendPath(start(side), polygon);
                for (side = m_next[side]; isSolid(side ^ 1);)
                    side = m_next[side ^ 1];
            }
            extendPath(start(first), polygon);
            m_placeInPath[start(first)] = none;
            m_path.clear();
        }
        return std::move(m_polygons);
    }

private:
    const Vec2& at(Id vertex) const { return m_graph.vertices[vertex]; }
    Id start(Id side) const
    {
        return side % 2 == 0 ? m_graph.edges[side / 2].from : m_graph.edges[side / 2].to;
    }
    bool isLive(Id side) const { return m_graph.edges[side / 2].weight != 0; }
    bool isSolid(Id side) const { return m_solid[m_cycle[side]] != 0; }

    void linkSides()
    {
        const auto sides = Id(2 * m_graph.edges.size());
        m_next.resize(sides);
        m_cycle.resize(sides);
        m_lastOut.assign(m_graph.vertices.size(), none);
        List<Id>& earlierOut = m_cycle;
        for (Id side = 0; side < sides; ++side)
            if (isLive(side))
                earlierOut[side] = std::exchange(m_lastOut[start(side)], side);
        std::vector<Id> out;
        for (Id vertex = 0; vertex < m_lastOut.size(); ++vertex) {
            out.clear();
            for (Id side = m_lastOut[vertex]; side != none; side = earlierOut[side])
                out.push_back(side);
            // Anticlockwise from straight down, so at a leftmost vertex the last borders the
            // outside.
            std::ranges::sort(out, [&](Id first, Id second) {
                const Vec2& a = at(start(first ^ 1));
                const Vec2& b = at(start(second ^ 1));
                const bool aGoesRight = comesBefore(at(vertex), a);
                return aGoesRight != comesBefore(at(vertex), b) ? aGoesRight
                                                                : orientation(at(vertex), a, b) > 0;
            });
            Id clockwise = m_lastOut[vertex] = out.empty() ? none : out.back();
            for (const Id side : out)
                m_next[side ^ 1] = std::exchange(clockwise, side);
        }
    }

    void numberCycles()
    {
        std::ranges::fill(m_cycle, none);
        for (Id first = 0; first < m_cycle.size(); ++first) {
            if (m_cycle[first] != none || !isLive(first))
                continue;
            for (Id side = first; m_cycle[side] == none; side = m_next[side])
                m_cycle[side] = m_cycles;
            ++m_cycles;
        }
    }

    /// Cuts off a ring whenever the path comes back to one of its vertices.
    void extendPath(Id vertex, Id& polygon)
    {
        if (const Id place = m_placeInPath[vertex]; place != none) {
            m_ring.clear();
            for (std::size_t i = place; i < m_path.size(); ++i) {
                m_ring.push_back(at(m_path[i]));
                m_placeInPath[m_path[i]] = none;
            }
            m_path.resize(place);
            addRing(polygon);
        }
        m_placeInPath[vertex] = Id(m_path.size());
        m_path.push_back(vertex);
    }

    void addRing(Id& polygon)
    {
        const std::size_t size = m_ring.size();
        if (size < 3)
            return;
        const std::size_t corner = std::ranges::min_element(m_ring, comesBefore) - m_ring.begin();
        const bool isOutline = orientation(m_ring[(corner + size - 1) % size], m_ring[corner],
                                           m_ring[(corner + 1) % size]) > 0;
        dropStraightPoints(m_ring, true, m_graph.vertices.slack());
        Points ring(m_ring);
        if (polygon == none) {
            polygon = Id(m_polygons.size());
            m_polygons.push_back({std::move(ring), {}});
            return;
        }
        if (isOutline)
            std::swap(ring, m_polygons[polygon].outline);
        m_polygons[polygon].holes.push_back(std::move(ring));
    }

    const EdgeGraph& m_graph;
    const Pulse& m_pulse;
    List<Id> m_next;    // of each side, round its face
    List<Id> m_cycle;   // of each side
    List<Id> m_lastOut; // of each vertex
    Id m_cycles = 1;
    std::vector<std::uint8_t> m_solid;

    List<Id> m_placeInPath;
    std::vector<Id> m_path;
    std::vector<Vec2> m_ring;
    std::vector<Polygon> m_polygons;
};

} // namespace

std::optional<std::vector<Polygon>> regionsOf(EdgeGraph graph, Fill fill, std::size_t mostSplits,
                                              const Pulse& pulse)
{
    std::optional<Bands> bands = untangle(graph, mostSplits, pulse);
    if (!bands)
        return std::nullopt;
    graph.vertices.freeze();
    Faces faces(graph, pulse);
    JoinedSets sameFace = faces.fill(*bands, fill);
    bands.reset();
    return faces.trace(std::move(sameFace));
}

} // namespace carom::merge
