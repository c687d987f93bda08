#include "core/geometry/clearance/meshing.h"
#include "core/geometry/intersection.h"
#include "core/geometry/projection.h"

namespace carom::passage {
namespace {

/// Finds where the spokes of each circle end, by searching the triangles round it.
class SpokeFinder {
public:
    SpokeFinder(const Mesh& mesh, const Walls& walls, std::span<const Hub> hubs)
        : m_mesh(mesh), m_walls(walls), m_hubs(hubs), m_hubsOver(mesh.triangleCount()),
          m_triangleSeen(mesh.triangleCount()), m_vertexSeen(mesh.vertexCount()),
          m_hubSeen(hubs.size())
    {
        for (Index hub = 0; hub < hubs.size(); ++hub)
            for (const Index triangle : spread(hubs[hub], false))
                m_hubsOver[triangle].push_back(hub);
    }

    const std::vector<Vec2>& endsOf(Index hub)
    {
        const Circle& circle = m_hubs[hub].circle;
        m_ends.clear();
        for (const Index triangle : spread(m_hubs[hub], true)) {
            for (const Index edge : edgesOf(triangle)) {
                if (isNew(m_vertexSeen[m_mesh.origin(edge)]) && !m_mesh.isFar(m_mesh.from(edge)))
                    face(circle, {m_mesh.from(edge), 0});
                if (m_mesh.isWall(edge))
                    meetWall(circle, m_mesh.straight(edge));
            }
            for (const Index other : m_hubsOver[triangle])
                if (other != hub && isNew(m_hubSeen[other]))
                    meetCircle(circle, m_hubs[other].circle);
        }
        return m_ends;
    }

private:
    bool isNew(Index& seen) const { return std::exchange(seen, m_search) != m_search; }

    bool touches(const Circle& circle, const Vec2& point) const
    {
        return (point - circle.center).norm() <= circle.radius + m_mesh.slackAt(point);
    }

    /// The triangles under the circle, and if asked all those that one of its gates may enter.
    const std::vector<Index>& spread(const Hub& hub, bool alongGates)
    {
        ++m_search;
        m_triangles = {m_mesh.triangleAt(hub.vertex)};
        isNew(m_triangleSeen[m_triangles[0]]);
        for (std::size_t i = 0; i < m_triangles.size(); ++i) {
            for (const Index edge : edgesOf(m_triangles[i])) {
                const Index behind = m_mesh.twin(edge);
                if (behind == none || m_triangleSeen[triangleOf(behind)] == m_search)
                    continue;
                if (touches(hub.circle,
                            projectOnto(hub.circle.center, m_mesh.straight(edge)).foot) ||
                    (alongGates && gateMayCross(hub.circle, edge))) {
                    m_triangleSeen[triangleOf(behind)] = m_search;
                    m_triangles.push_back(triangleOf(behind));
                }
            }
        }
        return m_triangles;
    }

    /// A gate's start on the rim has its foot between the ends of any edge that the gate crosses.
    bool gateMayCross(const Circle& circle, Index edge) const
    {
        const Vec2 a = m_mesh.from(edge) - circle.center;
        const Vec2 b = m_mesh.to(edge) - circle.center;
        const Vec2 along = b - a;
        if (m_mesh.isWall(edge) || cross(a, b) < 0)
            return false;
        // The rim's points towards the two ends have the outermost feet.
        return along.dot(circle.radius * b.normalized() - a) >= 0 &&
               along.dot(b - circle.radius * a.normalized()) >= 0;
    }

    void face(const Circle& circle, const Circle& other)
    {
        const Vec2 apart = other.center - circle.center;
        if (apart.norm() < circle.radius + other.radius - m_mesh.slackAt(other.center))
            return;
        const Vec2 way = apart.normalized();
        const Vec2 rim = circle.center + circle.radius * way;
        if (isGate(m_mesh, m_walls, rim, other.center - other.radius * way))
            m_ends.push_back(rim);
    }

    void meetWall(const Circle& circle, const Straight& wall)
    {
        const PointProjection nearest = projectOnto(circle.center, wall);
        const Circle core{circle.center, circle.radius - 2 * m_mesh.slackAt(circle.center)};
        if (!touches(circle, nearest.foot)) {
            if (nearest.t > 0 && nearest.t < 1)
                face(circle, {nearest.foot, 0});
        } else if (!touches(core, wall.from) || !touches(core, wall.to)) {
            m_ends.push_back(nearest.foot);
        }
    }

    void meetCircle(const Circle& circle, const Circle& other)
    {
        const double apart = (other.center - circle.center).norm();
        const double slack = m_mesh.slackAt(other.center);
        if (apart > circle.radius + other.radius + slack)
            return face(circle, other);
        if (apart < std::abs(circle.radius - other.radius) - slack)
            return;
        // Joining only circles that meet in the open keeps a heap of them from crossing all ways.
        const double depth = slack + std::min(circle.radius, other.radius) / 1000;
        const auto isExposed = [&](const Vec2& at) {
            return m_walls.closest(at)->distance > -depth;
        };
        const std::vector<Vec2> meetings = intersections(circle, other);
        if (meetings.empty() || std::ranges::any_of(meetings, isExposed))
            m_ends.push_back(other.center);
    }

    const Mesh& m_mesh;
    const Walls& m_walls;
    std::span<const Hub> m_hubs;
    std::vector<std::vector<Index>> m_hubsOver; // by triangle
    Index m_search = 0;
    std::vector<Index> m_triangleSeen; // each by the search that last saw it
    std::vector<Index> m_vertexSeen;
    std::vector<Index> m_hubSeen;
    std::vector<Index> m_triangles;
    std::vector<Vec2> m_ends;
};

} // namespace

bool addSpokes(Mesh& mesh, const Walls& walls, std::span<const Hub> hubs, const Stage& stage)
{
    if (hubs.empty())
        return true;
    std::vector<std::pair<Index, Vec2>> spokes;
    SpokeFinder finder(mesh, walls, hubs);
    for (Index hub = 0; hub < hubs.size(); ++hub) {
        if (stage.part(0, 0.5).isCancelled(hub, hubs.size()))
            return false;
        for (const Vec2& end : finder.endsOf(hub))
            spokes.emplace_back(hubs[hub].vertex, end);
    }
    for (std::size_t i = 0; i < spokes.size(); ++i) {
        if (stage.part(0.5, 1).isCancelled(i, spokes.size()))
            return false;
        const auto& [center, end] = spokes[i];
        mesh.addWall(mesh.addPoint(end, mesh.triangleAt(center)), center);
    }
    return true;
}

} // namespace carom::passage
