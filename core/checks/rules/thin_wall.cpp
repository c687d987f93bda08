#include "core/checks/rules/sightings.h"
#include "core/geometry/intersection.h"

namespace carom::checks {
namespace {

double stepOf(const Subject& subject)
{
    return *subject.cast.speed / subject.settings.hz.value_or(defaultHz);
}

class ThinWallFinder {
public:
    explicit ThinWallFinder(Subject& subject)
        : m_subject(subject), m_radius(subject.radius()),
          m_thickest(stepOf(subject) - 2 * m_radius - subject.slack)
    {
    }

    std::vector<Sighting> find()
    {
        if (m_thickest <= 0)
            return {};
        for (const Surface::Chain& chain : m_subject.surface.chains())
            forEachEdge(chain.points, chain.closed,
                        [&](const Straight& edge) { tryEdge(edge, chain.solid); });
        for (const Circle& circle : m_subject.surface.circles()) {
            for (int eighth = 0; eighth < 8; ++eighth) {
                const Vec2 in = Eigen::Rotation2Dd(toRadians(45 * eighth)) * Vec2::UnitX();
                if (tryThrough(circle.center - circle.radius * in, in, 2 * circle.radius))
                    break;
            }
        }
        return std::move(m_sightings);
    }

private:
    void tryEdge(const Straight& edge, bool solid)
    {
        m_subject.pace.tick();
        const Vec2 across = leftOf(edge.along()).normalized();
        const double nearEnd = std::min(0.5, 1.1 * m_radius / edge.along().norm());
        for (const double t : {0.5, nearEnd, 1 - nearEnd}) {
            const Vec2 entry = edge.from + t * edge.along();
            for (const Vec2& in : {across, Vec2(-across)})
                if (hasRoom(entry - m_radius * in) &&
                    tryThrough(entry, in, solid ? thickness(entry, in) : 0))
                    return;
        }
    }

    /// Infinite unless a far side lies in reach and about parallel. A spike is no wall.
    double thickness(const Vec2& entry, const Vec2& in) const
    {
        const Straight probe{entry, entry + m_thickest * in};
        double nearest = std::numeric_limits<double>::infinity();
        bool isParallel = false;
        m_subject.surface.walls().piecesAlong({entry}, probe.along(), [&](const WallPiece& piece) {
            if (const auto* edge = std::get_if<Straight>(&piece.shape)) {
                for (const Vec2& exit : intersections(probe, *edge)) {
                    const double depth = (exit - entry).norm();
                    if (depth > 2 * m_subject.slack && depth < nearest) {
                        nearest = depth;
                        isParallel = std::abs(edge->along().normalized().dot(in)) < 0.25;
                    }
                }
            }
            return std::min(1.0, nearest / m_thickest);
        });
        return isParallel ? nearest : std::numeric_limits<double>::infinity();
    }

    bool hasRoom(const Vec2& center) const
    {
        return m_subject.surface.fits({center, 0.95 * m_radius});
    }

    bool tryThrough(const Vec2& entry, const Vec2& in, double depth)
    {
        if (depth >= m_thickest || !hasRoom(entry - m_radius * in) ||
            !(hasRoom(entry + (depth + m_radius) * in) ||
              hasRoom(entry + (m_thickest + m_radius) * in)))
            return false;
        const Source source = m_subject.sources.at(entry);
        m_sightings.push_back({entry + depth / 2 * in, source, source, depth});
        return true;
    }

    Subject& m_subject;
    double m_radius;
    double m_thickest;
    std::vector<Sighting> m_sightings;
};

QString needsSpeed(Subject& subject)
{
    return subject.cast.speed ? QString() : Rule::tr("no speed is set");
}

Findings findThinWalls(Subject& subject)
{
    const auto describe = [&](Finding& finding, std::span<const Sighting> sightings) {
        const Sighting& wall = sightings.front();
        finding.size = wall.measure;
        finding.message =
            Rule::tr("%1 is %2 thick, and the ball can clear it in one step of %3. Make it %4 "
                     "thick, or use continuous collision.")
                .arg(subject.sources.name(wall.first), formatNumber(wall.measure),
                     formatNumber(stepOf(subject)),
                     formatNumber(stepOf(subject) - 2 * subject.radius()));
    };
    return findingsByCause(subject, ThinWallFinder(subject).find(), SameCause::Objects, describe);
}

} // namespace

Rule thinWallRule()
{
    return {"thin-wall",
            Rule::tr("a wall that the ball can clear in one fixed step"),
            {needsSpeed, needsRadius},
            findThinWalls};
}

} // namespace carom::checks
