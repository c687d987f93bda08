#include "core/checks/rules/mending.h"
#include "core/geometry/projection.h"

namespace carom::checks {
namespace {

/// The sine of the most that a smooth surface turns: 20°.
constexpr double smoothTurn = 0.342;

/// The edge of a surface, seen with that surface lying flat behind it.
struct Brink {
    Vec2 at;
    Vec2 ahead;
    Vec2 up;
};

class StepFinder {
public:
    explicit StepFinder(Subject& subject) : m_subject(subject), m_radius(subject.radius()) {}

    std::vector<Sighting> find()
    {
        m_subject.forEachCorner([&](const Corner& corner) {
            if (!corner.isSharp())
                return;
            m_subject.surface.piecesNear(corner, m_radius / 2, m_near);
            for (const int arm : {0, 1}) {
                const Vec2 ahead = -corner.arms[arm];
                const bool dropsLeft =
                    corner.isEnd() ? arm == 0 : cross(ahead, corner.arms[1 - arm]) > 0;
                lookDown({corner.at, ahead, dropsLeft ? rightOf(ahead) : leftOf(ahead)});
            }
        });
        return std::move(m_sightings);
    }

private:
    void lookDown(const Brink& brink)
    {
        for (const WallPiece& piece : m_near) {
            const auto* lower = std::get_if<Straight>(&piece.shape);
            if (!lower)
                continue;
            const Vec2 foot = projectOnto(brink.at, *lower).foot;
            const double height = (brink.at - foot).dot(brink.up);
            // A rise of 45° or less is a ramp.
            if (height < m_subject.hair() || height >= m_radius / 4 - m_subject.slack ||
                std::abs((foot - brink.at).dot(brink.ahead)) > 0.9 * height)
                continue;
            Vec2 onward = lower->along().normalized();
            onward *= onward.dot(brink.ahead) < 0 ? -1 : 1;
            if (std::abs(cross(onward, brink.ahead)) > smoothTurn ||
                !isLip(brink, foot, onward, height))
                continue;
            // Just off the corner, which the sources may share with others.
            const double aside = std::min(height, 8 * m_subject.hair());
            m_sightings.push_back(
                {(brink.at + foot) / 2, m_subject.sources.at(brink.at - aside * brink.ahead),
                 m_subject.sources.at(foot + aside * onward), height, foot - brink.at});
            return;
        }
    }

    bool isLip(const Brink& brink, const Vec2& foot, const Vec2& onward, double height) const
    {
        const Surface& surface = m_subject.surface;
        const Vec2 lowerUp = leftOf(onward) * cross(brink.ahead, brink.up);
        for (const double radii : {0.95, 0.6, 0.3})
            if (!runsOn(foot, radii * m_radius * onward, lowerUp, height))
                return false;
        if (!runsOn(brink.at, -std::min(m_radius / 2, 2 * height) * brink.ahead, brink.up,
                    height) ||
            !surface.fits({brink.at + m_radius * brink.up, 0.9 * m_radius}))
            return false;

        // With an opening under or before the brink, it is a gap.
        const Vec2 middle = (brink.at + foot) / 2;
        if (surface.distanceAt(middle) > 0.49 * height)
            return false;
        return (foot - brink.at).dot(brink.ahead) < m_subject.hair() ||
               surface.walls().sweep({middle + height * brink.up}, -2 * height * brink.up);
    }

    /// Whether the surface at `from` is still there, and about as level, after `travel`.
    bool runsOn(const Vec2& from, const Vec2& travel, const Vec2& up, double height) const
    {
        const auto hit =
            m_subject.surface.walls().sweep({from + travel + m_radius / 2 * up}, -m_radius * up);
        if (!hit)
            return false;
        const double turn = std::abs(cross(hit->normal, up));
        return turn <= smoothTurn &&
               std::abs(hit->t - 0.5) * m_radius <= height / 2 + turn * travel.norm();
    }

    Subject& m_subject;
    double m_radius;
    std::vector<WallPiece> m_near;
    std::vector<Sighting> m_sightings;
};

Findings findSteps(Subject& subject)
{
    const Sources& sources = subject.sources;
    const auto describe = [&](Finding& finding, std::span<const Sighting> sightings) {
        const Sighting& lip = sightings.front();
        finding.size = lip.measure;
        finding.message =
            Rule::tr("A lip of %1 between %2 catches what slides along them. Make them level.")
                .arg(formatNumber(lip.measure), bothNames(sources, lip.first, lip.second));
        // Between loose segments, the one that forms the lip would be left standing.
        if (sources.key(lip.first) &&
            !std::holds_alternative<Straight>(sources.part(lip.first).shapes.front()))
            finding.fix = closingFix(subject, sightings, Rule::tr("Level the lip"));
    };
    return findingsByCause(subject, StepFinder(subject).find(), SameCause::ObjectsAndMeasure,
                           describe);
}

} // namespace

Rule stepRule()
{
    return {"step",
            Rule::tr("a lip lower than a quarter of the radius, in a smooth surface"),
            {needsRadius},
            findSteps};
}

} // namespace carom::checks
