#include "core/checks/rules/mending.h"
#include "core/checks/rules/self_crossings.h"
#include "core/geometry/disjoint_sets.h"
#include "core/geometry/projection.h"

#include <map>

namespace carom::checks {
namespace {

/// The sine of the most that a slit's sides may close in: 5°.
constexpr double steepestTaper = 0.087;

/// A narrowest place between two walls.
struct Neck {
    Vec2 from;
    Vec2 to;
    bool isChance = false; // neither a wall's end nor between faces that run together

    Vec2 middle() const { return (from + to) / 2; }
    double width() const { return (to - from).norm(); }
};

Vec2 nearestOn(const WallPiece& piece, const Vec2& point)
{
    if (const auto* edge = std::get_if<Straight>(&piece.shape))
        return projectOnto(point, *edge).foot;
    const auto& circle = std::get<Circle>(piece.shape);
    return circle.center + circle.radius * (point - circle.center).normalized();
}

class GapFinder {
public:
    explicit GapFinder(Subject& subject)
        : m_subject(subject), m_surface(subject.surface), m_widest(subject.radius() / 4)
    {
    }

    std::vector<Sighting> find()
    {
        m_subject.forEachCorner([&](const Corner& corner) { lookFrom(corner); });
        for (const Circle& circle : m_surface.circles())
            lookFrom(circle);

        // A slit has a neck at each end and at each bend. Its best mouth stands for it.
        std::map<std::size_t, const Neck*> mouths;
        for (DisjointSets::Item i = 0; i < m_necks.size(); ++i) {
            m_subject.pace.tick();
            const auto known = mouths.find(m_slits.find(i));
            if ((known == mouths.end() || isBetter(m_necks[i], *known->second)) &&
                !isScenery(m_necks[i]) && isExposed(m_necks[i]))
                mouths[m_slits.find(i)] = &m_necks[i];
        }
        std::vector<Sighting> sightings;
        sightings.reserve(mouths.size());
        for (const auto& [slit, neck] : mouths)
            sightings.push_back({neck->middle(), m_subject.sources.at(neck->from),
                                 m_subject.sources.at(neck->to), neck->width(),
                                 neck->to - neck->from});
        return sightings;
    }

private:
    /// Names an edge or circle.
    using Side = std::array<double, 2>;

    static Side sideOf(const Vec2& a, const Vec2& b) { return {a.x() + b.x(), a.y() + b.y()}; }
    static Side sideOf(const WallPiece& piece)
    {
        if (const auto* edge = std::get_if<Straight>(&piece.shape))
            return sideOf(edge->from, edge->to);
        return sideOf(std::get<Circle>(piece.shape).center, std::get<Circle>(piece.shape).center);
    }

    bool isGapSized(double width) const
    {
        return width >= std::max(m_subject.hair() - m_subject.slack, 2 * m_subject.slack) &&
               width < m_widest - m_subject.slack;
    }

    /// At a true neck, the disc that spans it holds no wall. That leaves out cusps and corners.
    bool isClear(const Neck& neck, double share = 1) const
    {
        return m_surface.distanceAt(neck.middle()) >= share * neck.width() / 2 - m_subject.slack;
    }

    void lookFrom(const Corner& corner)
    {
        if (corner.isSharp()) {
            m_surface.piecesNear(corner, m_widest, m_near);
        } else {
            // A curve can only have a neck straight out from its convex side.
            const Vec2 bend = corner.arms[0] + corner.arms[1];
            Vec2 out = leftOf(corner.arms[1] - corner.arms[0]).normalized();
            out *= out.dot(bend) > 0 ? -m_widest : m_widest;
            m_near.clear();
            const auto keep = [&](const WallPiece& piece) {
                m_near.push_back(piece);
                return 1.0;
            };
            m_surface.walls().piecesAlong({corner.at, m_widest * bend.norm() / 2}, out, keep);
        }

        m_facing.clear();
        for (const WallPiece& piece : m_near) {
            const Vec2 across = nearestOn(piece, corner.at) - corner.at;
            const double width = across.norm();
            if (isGapSized(width) && closingIn(corner, across) <= steepestTaper * width)
                m_facing.emplace_back(width, &piece);
        }
        constexpr std::size_t mostTried = 8;
        std::ranges::sort(m_facing);
        m_facing.resize(std::min(m_facing.size(), mostTried));
        for (const auto& [width, piece] : m_facing) {
            const Neck neck{corner.at, nearestOn(*piece, corner.at), !runsAlong(corner, *piece)};
            const bool tapers = closingIn(corner, neck.to - neck.from) > 2 * m_subject.slack;
            if (tapers ? staysOpen(corner, *piece) && isClear(neck, 0.99) : isClear(neck))
                add(neck, sideOf(*piece),
                    {sideOf(corner.at, corner.neighbours[0]),
                     sideOf(corner.at, corner.neighbours[1])});
        }
    }

    static bool runsAlong(const Corner& corner, const WallPiece& piece)
    {
        const auto* edge = std::get_if<Straight>(&piece.shape);
        if (!edge || !corner.isSharp())
            return false;
        const Vec2 along = edge->along().normalized();
        return corner.isEnd() || std::ranges::any_of(corner.arms, [&](const Vec2& arm) {
                   return std::abs(cross(along, arm)) <= steepestTaper;
               });
    }

    /// Rocks and trees are scattered freely, and some are bound to come close to something.
    bool isScenery(const Neck& neck) const
    {
        const double largestProp = 6 * m_subject.radius();
        return neck.isChance && std::min(m_surface.sizeOfWallAt(neck.from),
                                         m_surface.sizeOfWallAt(neck.to)) < largestProp;
    }

    static double closingIn(const Corner& corner, const Vec2& across)
    {
        return std::max(corner.arms[0].dot(across), corner.arms[1].dot(across));
    }

    /// Whether the corner is the mouth of a tapering slit, and not of a crack that closes.
    bool staysOpen(const Corner& corner, const WallPiece& piece) const
    {
        const auto* other = std::get_if<Straight>(&piece.shape);
        if (!other || !corner.isSharp())
            return false;
        const Vec2 across = nearestOn(piece, corner.at) - corner.at;
        const int arm = corner.arms[1].dot(across) > corner.arms[0].dot(across) ? 1 : 0;
        const Vec2 along = other->along().normalized();
        const Vec2 away = leftOf(along) * (cross(along, across) > 0 ? -1 : 1);
        return std::abs(cross(along, corner.arms[arm])) <= steepestTaper &&
               (corner.neighbours[arm] - other->from).dot(away) >= m_subject.hair();
    }

    void lookFrom(const Circle& circle)
    {
        m_subject.pace.tick();
        m_near.clear();
        m_surface.walls().piecesIn(boundsOf(Circle{circle.center, circle.radius + m_widest}),
                                   m_near);
        for (const WallPiece& piece : m_near) {
            const Vec2 to = nearestOn(piece, circle.center);
            const Vec2 out = to - circle.center;
            const Neck neck{circle.center + circle.radius * out.normalized(), to, true};
            if (isGapSized(out.norm() - circle.radius) && isClear(neck))
                add(neck, sideOf(piece), {sideOf(circle.center, circle.center)});
        }
    }

    /// Necks between the same two sides are of one slit.
    void add(const Neck& neck, const Side& far, std::initializer_list<Side> own)
    {
        const DisjointSets::Item number = m_slits.add();
        m_necks.push_back(neck);
        for (const Side& side : own) {
            const auto [entry, isNew] = m_firstBetween.try_emplace(std::minmax(side, far), number);
            m_slits.join(number, entry->second);
        }
    }

    /// The narrower, or else the one on the spawn's side.
    bool isBetter(const Neck& neck, const Neck& other) const
    {
        if (std::abs(neck.width() - other.width()) > m_subject.hair())
            return neck.width() < other.width();
        const auto& spawns = m_subject.cast.spawns;
        return !spawns.empty() &&
               (neck.middle() - spawns[0].at).norm() < (other.middle() - spawns[0].at).norm();
    }

    /// Whether it can be seen from a place with room for the ball, or nearly.
    bool isExposed(const Neck& neck) const
    {
        const double radius = m_subject.radius();
        const Vec2 along = leftOf(neck.to - neck.from).normalized();
        const auto looksOut = [&](double degrees, double radii) {
            const Vec2 move = Eigen::Rotation2Dd(toRadians(degrees)) * along * radii * radius;
            return m_surface.fits({neck.middle() + move, radius / 2}) &&
                   !m_surface.walls().sweep({neck.middle()}, move);
        };
        for (const double side : {0, 180}) {
            for (const double radii : {1, 2})
                for (const double degrees : {0, 40, -40, 70, -70})
                    if (looksOut(side + degrees, radii))
                        return true;
            if (looksOut(side, 5) || looksOut(side, 15))
                return true;
        }
        return false;
    }

    Subject& m_subject;
    const Surface& m_surface;
    double m_widest;
    std::vector<WallPiece> m_near;
    std::vector<std::pair<double, const WallPiece*>> m_facing;
    std::vector<Neck> m_necks;
    DisjointSets m_slits; // of necks
    std::map<std::pair<Side, Side>, DisjointSets::Item> m_firstBetween;
};

Findings findGaps(Subject& subject)
{
    const auto describe = [&](Finding& finding, std::span<const Sighting> sightings) {
        const Sighting& gap = sightings.front();
        finding.size = gap.measure;
        finding.message =
            Rule::tr("A gap of %1 between %2 can snag the ball and let small things through. "
                     "Make them meet or overlap.")
                .arg(formatNumber(gap.measure), bothNames(subject.sources, gap.first, gap.second));
        finding.fix = closingFix(subject, sightings, Rule::tr("Weld the gap"));
    };
    // A polygon that crosses itself has that as its one finding.
    std::map<Source, bool> crossed;
    const auto crossesItself = [&](const Shape& shape) {
        const auto* polygon = std::get_if<Polygon>(&shape);
        return polygon && !selfCrossings(subject, *polygon).empty();
    };
    std::vector<Sighting> sightings = GapFinder(subject).find();
    std::erase_if(sightings, [&](const Sighting& gap) {
        if (gap.first != gap.second)
            return false;
        const auto [entry, isNew] = crossed.try_emplace(subject.sources.placement(gap.first).index);
        if (isNew)
            entry->second =
                std::ranges::any_of(subject.sources.part(gap.first).shapes, crossesItself);
        return entry->second;
    });
    return findingsByCause(subject, sightings, SameCause::ObjectsAndMeasure, describe);
}

} // namespace

Rule gapRule()
{
    return {"gap",
            Rule::tr("a slit between walls, narrower than a quarter of the radius"),
            {needsRadius},
            findGaps};
}

} // namespace carom::checks
