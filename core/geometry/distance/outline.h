#pragma once

#include "core/geometry/distance/edges.h"

#include <span>

namespace carom::clearance {

/// The edges of a bounded shape as linked chains, under a hierarchy of runs of consecutive edges.
/// Edge i leaves vertex i; the edge that leaves the last vertex of an open chain has no length.
class Outline {
public:
    using Index = std::uint32_t;

    struct Vertex {
        Vec2 at;
        Index previous; // itself, at the start of an open chain
        Index next;     // itself, at the end of an open chain
    };

    /// The edges from `begin` to before `end`, and what bounds them.
    struct Run {
        Box box;
        Straight spine; // joins two of its vertices; a single edge is its own spine
        double radius;  // every edge lies this near the spine
        double spread;  // bounds the sine between the spine and any tangent at a vertex or edge
        Index begin;
        Index end;
        bool isConnected;

        bool isEdge() const { return end - begin == 1; }
    };

    /// Consecutive vertices within `weld` of each other become one.
    Outline(const Shape& shape, double weld);

    bool isSolid() const { return m_isSolid; }
    bool isClosed() const { return m_isClosed; }
    Index size() const { return static_cast<Index>(m_vertices.size()); }
    const Vertex& vertex(Index i) const { return m_vertices[i]; }
    const Vec2& at(Index i) const { return m_vertices[i].at; }
    Straight edge(Index i) const { return {at(i), at(m_vertices[i].next)}; }
    std::span<const Index> chainStarts() const { return m_chainStarts; }

    const Run& root() const { return m_runs.front(); }
    static const Run& firstHalf(const Run& run) { return (&run)[1]; }
    static const Run& secondHalf(const Run& run)
    {
        return (&run)[std::size_t{2} * (firstHalf(run).end - run.begin)];
    }

    const Vec2& farthestTowards(const Vec2& direction) const;
    /// Whether an odd number of its chains, which must be closed, lie round the point. Exact, but
    /// a point on a chain may fall either way.
    bool encloses(const Vec2& point) const;
    bool contains(const Vec2& point) const { return m_isSolid && encloses(point); }
    /// Whether it contains the point and everything within `depth` of it.
    bool containsDeeply(const Vec2& point, double depth) const;

    /// Whether test(index) holds for an edge in the runs that enter(run) lets through.
    template <class Enter, class Test>
    static bool anyEdge(const Run& run, Enter&& enter, Test&& test)
    {
        if (!enter(run))
            return false;
        if (run.isEdge())
            return test(run.begin);
        return anyEdge(firstHalf(run), enter, test) || anyEdge(secondHalf(run), enter, test);
    }

    template <class Test>
    bool anyEdgeWithin(double reach, const Vec2& point, Test&& test) const
    {
        const auto isNear = [&](const Run& run) {
            return run.box.squaredExteriorDistance(point) <= reach * reach &&
                   isWithin(reach + run.radius, point, run.spine);
        };
        return anyEdge(root(), isNear, test);
    }

    bool comesWithin(double reach, const Vec2& point) const
    {
        return anyEdgeWithin(reach, point, [](Index) { return true; });
    }

private:
    void addChain(const Points& points, bool closed, double weld);
    void addRuns(Index begin, Index end);
    Run bound(Index begin, Index end) const;
    double spreadAbout(const Vec2& spine, Index begin, Index end) const;

    bool m_isSolid = false;
    bool m_isClosed = false;
    std::vector<Vertex> m_vertices;
    std::vector<Index> m_chainStarts;
    std::vector<Run> m_runs; // each run, then its first half's runs, then its second half's
};

} // namespace carom::clearance
