#pragma once

#include "core/checks/subject/cast.h"
#include "core/checks/subject/sources.h"
#include "core/checks/subject/surface.h"
#include "core/level/pace.h"

namespace carom::checks {

/// All that the checks look at. What is costly is made when it is first asked for.
class Subject {
public:
    Subject(const Scene& checked, const CheckSettings& chosen, Pace& ofCaller);

    const Scene& scene;
    const CheckSettings& settings;
    Pace& pace;
    const Sources sources;
    const Level& level;
    const Cast cast;
    /// Lengths that differ by less are equal, after the rounding of merging too.
    const double slack;
    const Surface surface;

    /// Only if the cast has one.
    double radius() const { return cast.radius->value; }
    /// Anything smaller is rounding in the level's file, which no engine notices.
    double hair() const { return cast.radius ? std::max(radius() / 10'000, slack) : slack; }
    std::vector<Vec2> spawnPoints() const;
    /// The spawns where the ball fits, but for those that it gets to from an earlier one.
    const std::vector<Spot>& distinctSpawns();

    bool isBuried(const Vec2& point) const { return surface.distanceAt(point) < -hair(); }
    /// Whether none of its outline shows.
    bool isBuried(Source source) const;

    /// The level without its one-way walls, which stop nothing that may move freely.
    const Level& barriers();
    const std::shared_ptr<const Clearance>& clearance();
    const std::shared_ptr<const Clearance>& clearanceIfMade() const { return m_clearance; }

    /// Calls visit(Corner) for each corner and end of the surface.
    template <class Visit>
    void forEachCorner(Visit&& visit)
    {
        for (const Surface::Chain& chain : surface.chains()) {
            for (std::size_t i = 0; i < chain.points.size(); ++i) {
                pace.tick();
                visit(chain.corner(i));
            }
        }
    }

private:
    std::shared_ptr<const Level> m_barriers;
    std::shared_ptr<const Clearance> m_clearance;
    std::optional<std::vector<Spot>> m_distinctSpawns;
};

} // namespace carom::checks
