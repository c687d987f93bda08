#include "core/geometry/clearance/clear_path.h"

namespace carom::passage {
namespace {

/// Pushing a point straight away from its nearest wall, until another is as near, is continuous.
/// So it maps the guide to a curve midway between the walls, which leaves the clear places only on
/// detours that come back to where they began. The path samples that curve as finely as it must.
class PathFinder {
public:
    PathFinder(const FreeSpace& space, const Vec2& start, double radius)
        : m_space(space), m_radius(radius), m_slack(space.mesh().slackAt(start)), m_path{start}
    {
    }

    std::vector<Vec2> along(std::span<const Vec2> guide)
    {
        std::vector<Sample> pending{sampleAt(guide[0])};
        follow({guide[0], guide[0], true}, pending[0], 0);
        for (std::size_t i = 1; i < guide.size(); ++i) {
            pending.push_back(sampleAt(guide[i]));
            if (!pending.back().isClear && i + 1 < guide.size())
                continue;
            if (!extendTo(pending.back()))
                for (std::size_t j = 1; j < pending.size(); ++j)
                    follow(pending[j - 1], pending[j], 0);
            pending.erase(pending.begin(), pending.end() - 1);
        }
        m_path.push_back(guide.back());
        return shortened();
    }

private:
    struct Sample {
        Vec2 onGuide;
        Vec2 pushed;
        bool isClear;
    };

    bool isFree(const Vec2& from, const Vec2& to) const
    {
        return freePartOf(m_space, from, to - from, m_radius) == 1;
    }

    Sample sampleAt(const Vec2& point) const
    {
        // With some room to spare, a few straight legs get round a corner.
        const double ample = std::max(1.25 * m_radius, 64 * m_slack);
        const std::optional<NearestWall> nearest = m_space.walls().closest(point);
        if (!nearest || nearest->distance >= ample)
            return {point, point, true};
        const auto* circle = std::get_if<Circle>(&m_space.shape(nearest->wall));
        const Vec2 away = (point - (circle ? circle->center : nearest->at)).normalized();

        double reach = ample;
        for (int step = 0; step < 64 && reach >= m_radius - m_slack; ++step) {
            const Vec2 center = nearest->at + reach * away;
            const NearestWall other = *m_space.walls().closest(center);
            if (other.distance >= std::max(reach - m_slack, m_radius - m_slack))
                return {point, center, true};
            // The disc that still touches the first wall, and just touches this one.
            const auto* round = std::get_if<Circle>(&m_space.shape(other.wall));
            const Circle obstacle = round ? *round : Circle{other.at, 0};
            const Vec2 apart = obstacle.center - nearest->at;
            const double shrunk = (apart.squaredNorm() - obstacle.radius * obstacle.radius) /
                                  (2 * (away.dot(apart) + obstacle.radius));
            // From inside a polygon, that wall is its far side, and no guide to the size.
            reach = shrunk > 0 && shrunk < reach ? shrunk : (reach + nearest->distance) / 2;
            if (reach <= nearest->distance)
                return {point, point, nearest->distance >= m_radius - m_slack};
        }
        return {point, nearest->at + std::max(reach, nearest->distance) * away, false};
    }

    bool extendTo(const Sample& sample)
    {
        if (!sample.isClear || !isFree(m_path.back(), sample.pushed))
            return false;
        m_path.push_back(sample.pushed);
        return true;
    }

    void follow(const Sample& from, const Sample& to, int depth)
    {
        if (extendTo(to))
            return;
        // A detour is searched only as finely as it takes to notice a clear stretch of it.
        const bool isDetour = !to.isClear && (to.onGuide - from.onGuide).norm() < m_radius / 2 &&
                              (to.pushed - from.pushed).norm() < m_radius / 2 && !from.isClear;
        if (isDetour || (!to.isClear && depth >= 24))
            return;
        if (depth >= 48 || (to.onGuide - from.onGuide).norm() <= m_slack) {
            if (to.isClear)
                m_path.push_back(to.pushed);
            return;
        }
        const Sample middle = sampleAt((from.onGuide + to.onGuide) / 2);
        follow(from, middle, depth + 1);
        follow(middle, to, depth + 1);
    }

    std::vector<Vec2> shortened() const
    {
        std::vector<Vec2> path{m_path[0]};
        for (std::size_t at = 0; at + 1 < m_path.size();) {
            std::size_t seen = at + 1;
            for (std::size_t leap = 1; leap > 0;) {
                const std::size_t next = std::min(seen + leap, m_path.size() - 1);
                const bool sees = next > seen && isFree(m_path[at], m_path[next]);
                seen = sees ? next : seen;
                leap = sees ? 2 * leap : leap / 2;
            }
            at = seen;
            if (m_path[at] != path.back())
                path.push_back(m_path[at]);
        }
        return path;
    }

    const FreeSpace& m_space;
    double m_radius;
    double m_slack;
    std::vector<Vec2> m_path;
};

} // namespace

double freePartOf(const FreeSpace& space, const Vec2& from, const Vec2& move, double radius)
{
    const double core = std::max(radius - 2 * space.mesh().slackAt(from), 0.0);
    const std::optional<SweepHit> hit = space.walls().sweep({from, core}, move);
    return hit ? hit->t : 1;
}

std::vector<Vec2> clearPath(const FreeSpace& space, std::span<const Vec2> guide, double radius)
{
    return PathFinder(space, guide[0], radius).along(guide);
}

} // namespace carom::passage
