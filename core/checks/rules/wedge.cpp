#include "core/checks/rules/near_pairs.h"
#include "core/checks/rules/sightings.h"
#include "core/geometry/clearance/clearance.h"
#include "core/geometry/projection.h"

namespace carom::checks {
namespace {

constexpr double widestWedge = 15;    // degrees
constexpr double parallelBelow = 0.1; // degrees

/// The edges at least a ball long that are no part of a curve.
std::vector<Shape> straightSides(Subject& subject)
{
    std::vector<Shape> sides;
    for (const Surface::Chain& chain : subject.surface.chains()) {
        const std::size_t count = chain.points.size();
        for (std::size_t i = 0; i < (chain.closed ? count : count - 1); ++i) {
            const Straight edge{chain.points[i], chain.points[(i + 1) % count]};
            if (edge.along().norm() < 2 * subject.radius())
                continue;
            const Corner from = chain.corner(i);
            const Corner to = chain.corner((i + 1) % count);
            if (from.isSharp() || to.isSharp() ||
                cross(from.arms[0], from.arms[1]) * cross(to.arms[0], to.arms[1]) < 0)
                sides.emplace_back(edge);
        }
    }
    return sides;
}

bool ballGetsTo(Subject& subject, const Vec2& center)
{
    const auto reaches = [&](const Spot& spawn) {
        return subject.clearance()->reaches(spawn.at, center, subject.radius());
    };
    return subject.surface.fits({center, subject.radius()}) &&
           (subject.cast.spawns.empty() || std::ranges::any_of(subject.distinctSpawns(), reaches));
}

void findJams(Subject& subject, const Straight& a, const Straight& b, std::vector<Sighting>& found)
{
    static const double steepest = std::tan(toRadians(widestWedge - 1e-3));
    static const double flattest = std::tan(toRadians(parallelBelow));
    const double turn = cross(a.along(), b.along());
    const double run = a.along().dot(b.along());
    if (std::abs(turn) >= steepest * std::abs(run) || std::abs(turn) < flattest * std::abs(run))
        return;

    const double radius = subject.radius();
    const double angle = std::atan(std::abs(turn / run));
    const Vec2 apex = a.from + cross(b.from - a.from, b.along()) / turn * a.along();
    for (const double sign : {1, -1}) {
        const Vec2 outA = sign * a.along().normalized();
        const Vec2 outB = (run < 0 ? -sign : sign) * b.along().normalized();
        const double toContact = radius / std::tan(angle / 2);
        const PointProjection onA = projectOnto(apex + toContact * outA, a);
        const PointProjection onB = projectOnto(apex + toContact * outB, b);
        if (onA.t <= 0 || onA.t >= 1 || onB.t <= 0 || onB.t >= 1)
            continue;
        const Vec2 out = (outA + outB).normalized();
        const Vec2 jam = apex + radius / std::sin(angle / 2) * out;
        if (!subject.surface.fits({jam, 0.999 * radius}) ||
            !ballGetsTo(subject, jam + radius * out))
            continue;
        // A funnel's sides stop short of their apex.
        const double toTip = std::max((projectOnto(apex, a).foot - apex).norm(),
                                      (projectOnto(apex, b).foot - apex).norm());
        found.push_back({apex + toTip * out, subject.sources.at(onA.foot),
                         subject.sources.at(onB.foot), toDegrees(angle), jam});
    }
}

Findings findWedges(Subject& subject)
{
    const std::vector<Shape> sides = straightSides(subject);
    std::vector<Sighting> sightings;
    forEachNearPair(sides, 2 * subject.radius(), subject.pace, [&](WallId a, WallId b) {
        findJams(subject, std::get<Straight>(sides[a]), std::get<Straight>(sides[b]), sightings);
        return true;
    });

    const auto describe = [&](Finding& finding, std::span<const Sighting> wedges) {
        const Sighting& wedge = wedges.front();
        finding.degrees = wedge.measure;
        finding.extent = (wedge.detail - wedge.at).norm() + 2 * subject.radius();
        finding.message =
            Rule::tr("A V of %1 between %2 jams the ball at %3. Widen it, or fill it in to there.")
                .arg(formatDegrees(toRadians(wedge.measure)),
                     bothNames(subject.sources, wedge.first, wedge.second),
                     formatPair(wedge.detail));
    };
    return findingsByCause(subject, sightings, SameCause::ObjectsAndMeasure, describe);
}

} // namespace

Rule wedgeRule()
{
    return {"wedge",
            Rule::tr("a V under 15° that the ball can enter and jam in"),
            {needsRadius},
            findWedges};
}

} // namespace carom::checks
