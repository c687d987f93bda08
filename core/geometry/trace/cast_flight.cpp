#include "core/geometry/trace/cast.h"
#include "core/geometry/trace/roots.h"

#include <array>

namespace carom::tracing {
namespace {

/// One coordinate of a parabola.
struct Quadratic {
    double value;
    double rate;
    double change;

    double at(double time) const { return value + time * (rate + time * change / 2); }
    double turnTime() const { return -rate / change; }
    double falling(double level = 0) const { return fallingRoot(value - level, rate, change); }
    double rising(double level = 0) const { return risingRoot(value - level, rate, change); }
};

class FlightCast {
public:
    FlightCast(const Outset& outset, const Vec2& velocity, const Vec2& gravity)
        : m_outset(outset), m_velocity(velocity), m_gravity(gravity), m_speed(velocity.norm()),
          m_pull(gravity.norm()), m_up(-gravity / m_pull)
    {
    }

    Meeting run()
    {
        m_outset.near.clear();
        for (const WallPiece& piece : m_outset.walls.unboundedPieces())
            visit(piece);
        const Box& bounds = m_outset.walls.bounds();
        if (bounds.isEmpty())
            return m_meeting;

        // Only the stretches that are level with the walls need a search.
        const Quadratic height = along(m_up, bounds.center());
        const double top = m_up.cwiseAbs().dot(bounds.sizes()) / 2 + m_outset.radius + margin();
        const double leaves = height.falling(-top);
        if (leaves == never)
            return m_meeting;
        const double enters = std::max(height.rising(-top), 0.0);
        const double spacing =
            (bounds.diagonal().norm() + top) / std::sqrt(double(m_outset.walls.pieceCount()) + 1);
        if (const double returns = height.falling(top); returns == never) {
            search(enters, leaves, spacing);
        } else {
            search(enters, height.rising(top), spacing);
            search(std::max(returns, 0.0), leaves, spacing);
        }
        return m_meeting;
    }

private:
    Vec2 movedBy(double time) const { return time * (m_velocity + time / 2 * m_gravity); }
    Vec2 velocityAt(double time) const { return m_velocity + time * m_gravity; }

    Quadratic along(const Vec2& axis, const Vec2& origin) const
    {
        return {axis.dot(m_outset.center - origin), axis.dot(m_velocity), axis.dot(m_gravity)};
    }

    /// A ball that comes down from a great height brings the rounding of that height with it.
    double climb() const
    {
        const double rise = std::max(m_velocity.dot(m_up), 0.0);
        return rise * rise / m_pull;
    }
    double margin() const { return m_outset.margin + 4 * tolerance(climb()); }

    /// Follows the parabola by chords, which stray from it by about the spacing of the walls.
    void search(double from, double to, double spacing)
    {
        constexpr double mostChords = 4096;
        if (from > to)
            return;
        const double wanted = std::ceil((to - from) * std::sqrt(m_pull / (4 * spacing)));
        const int chords = int(wanted >= 1 ? std::min(wanted, mostChords) : 1);
        const double step = (to - from) / chords;
        const double reach = m_outset.radius + margin() + m_pull * step * step / 8;
        for (int chord = 0; chord < chords; ++chord) {
            const double begin = from + chord * step;
            if (begin > m_meeting.when)
                return;
            const auto horizon = [&] {
                return step > 0 ? std::clamp((m_meeting.when - begin) / step, 0.0, 1.0) : 1.0;
            };
            m_outset.walls.piecesAlong(
                {m_outset.center + movedBy(begin), reach}, step * velocityAt(begin + step / 2),
                [&](const WallPiece& piece) {
                    visit(piece);
                    return horizon();
                },
                horizon());
        }
    }

    void visit(const WallPiece& piece)
    {
        m_outset.near.push_back(piece);
        forEachFeature(
            piece, m_outset.scale(), [this](const Face& face) { meet(face); },
            [this](const Circle& disc, double slack) { meet(disc, slack); });
    }

    void meet(const Face& face)
    {
        const Contact* touched = contactWith(m_outset.contacts, face);
        const bool isPoint = actsAsPoint(m_outset.radius, face.slack);
        const double radius = isPoint ? 0 : m_outset.radius;
        Quadratic height = along(face.normal(), face.edge.from);
        Quadratic place = along(face.tangent(), face.edge.from);
        if (touched || face.edge.extent != Extent::Segment) {
            if (std::abs(height.change) <= face.doubt() * m_pull)
                height.change = 0;
            if (std::abs(height.rate) <= face.doubt() * m_speed)
                height.rate = 0;
        }
        if (touched)
            place.value = std::clamp(place.value, face.firstPlace(), face.lastPlace());

        for (const double side : {1.0, -1.0}) {
            Quadratic gap{side * height.value - radius, side * height.rate, side * height.change};
            if (touched && gap.value >= -2 * face.slack && gap.value <= 2 * face.slack)
                gap.value = 0;
            const bool isOwnSide = touched && (isPoint || side * height.value > 0);
            const double when =
                isOwnSide ? returnTime(gap, *touched) : landingTime(gap, face.slack);
            if (when > 0 && when <= m_meeting.when && when < never && face.spans(place.at(when))) {
                const Vec2 foot = face.footOf(m_outset.center + movedBy(when));
                m_meeting.offer(when, face.slack, isPoint ? std::optional(foot) : std::nullopt);
            }
            if (isPoint)
                continue;
            // After a graze or an overlap, the ball comes over the face already touching it.
            const auto offerEntry = [&](double entry) {
                if (entry > 0 && entry < never && gap.at(entry) <= face.slack &&
                    gap.at(entry) > -radius)
                    m_meeting.offer(entry, face.slack);
            };
            if (face.edge.extent != Extent::Line)
                offerEntry(place.rising());
            if (face.edge.extent == Extent::Segment)
                offerEntry(place.falling(face.length));
        }
    }

    static double landingTime(const Quadratic& gap, double slack)
    {
        const bool grazes = gap.change != 0 && gap.turnTime() > 0 &&
                            std::abs(gap.at(gap.turnTime())) <= slack &&
                            (gap.change > 0 || gap.value < 0);
        return grazes ? never : gap.falling();
    }

    /// When the ball comes back to a face that it starts on.
    double returnTime(const Quadratic& gap, const Contact& touched) const
    {
        if (gap.rate <= 0 || gap.change >= 0)
            return never;
        const bool isLeaving = touched.role != Role::Solid || touched.onward.dot(m_velocity) < 0;
        if (isLeaving && gap.rate * gap.rate <= -2 * gap.change * touched.slack)
            return never;
        // A ball that never gets clear of an overlap starts to press again at the top of its hop.
        const double lands = gap.falling();
        return lands < never ? lands : gap.turnTime();
    }

    /// Distance from a point along a parabola has at most two dips. Each is found from the cubic
    /// that is its slope, cut where that turns, so no root is ever lost to a formula's rounding.
    void meet(const Circle& disc, double slack)
    {
        const Vec2 offset = m_outset.center - disc.center;
        const double reach = m_outset.radius + disc.radius;
        const double fallenPast = along(m_up, disc.center).falling(-2 * (reach + margin()));
        if (fallenPast <= 0 || fallenPast == never || passesBeside(disc.center, reach))
            return;

        const auto receding = [&](double time) {
            const Vec2 at = offset + movedBy(time);
            const Vec2 velocity = velocityAt(time);
            return Sample{at.dot(velocity), velocity.squaredNorm() + at.dot(m_gravity)};
        };
        const Quadratic bending{receding(0).slope, 3 * m_velocity.dot(m_gravity),
                                3 * m_gravity.squaredNorm()};
        const std::array<double, 3> cuts{bending.falling(), bending.rising(), fallenPast};
        double from = 0;
        double nearingSince = 0;
        bool isNearing = receding(0).value < 0;
        for (const double to : cuts) {
            if (to <= from || to > fallenPast)
                continue;
            if (const bool endsNearing = receding(to).value < 0; endsNearing != isNearing) {
                const double turn =
                    endsNearing ? rootBetween(from, to, receding) : rootBetween(to, from, receding);
                if (endsNearing)
                    nearingSince = turn;
                else if (meetInDip(disc, slack, nearingSince, turn))
                    return;
                isNearing = endsNearing;
            }
            from = to;
        }
    }

    /// Across gravity the ball moves steadily, which rules out most discs cheaply.
    bool passesBeside(const Vec2& point, double reach) const
    {
        const Quadratic across = along(leftOf(m_up), point);
        const double room = reach + margin();
        const double closing = across.value > 0 ? -across.rate : across.rate;
        const double distance = std::abs(across.value) - room;
        return distance > 0 && (closing <= 0 || distance > closing * m_meeting.when);
    }

    /// The ball nears the disc all the way from `from` to `closest`.
    bool meetInDip(const Circle& disc, double slack, double from, double closest)
    {
        const Vec2 offset = m_outset.center - disc.center;
        const Contact* touched = contactWith(m_outset.contacts, disc);
        // The support has already judged a dip that begins where the ball is.
        if (touched &&
            (from == 0 || (touched->role != Role::Solid && movedBy(from).norm() <= slack)))
            return false;
        const double farthest = (offset + movedBy(from)).norm();
        const double reach = m_outset.radius + disc.radius;
        const double least = (offset + movedBy(closest)).norm();
        if (actsAsPoint(reach, slack)) {
            const double room = reach + slack + tolerance(m_speed * closest);
            if (least > room || (touched && farthest <= room))
                return false;
            m_meeting.offer(closest, slack, disc.center);
            return true;
        }
        if (least >= std::min(reach, farthest) - slack)
            return false;

        const bool startsOnIt = touched && touched->gap >= -2 * touched->slack;
        const auto excess = [&](double time) {
            const Vec2 moved = movedBy(time);
            const Vec2 at = offset + moved;
            // Measured from the start, even a tiny hop keeps its digits.
            return Sample{startsOnIt ? moved.dot(offset + at) : at.squaredNorm() - reach * reach,
                          2 * at.dot(velocityAt(time))};
        };
        m_meeting.offer(excess(from).value > 0 ? rootBetween(from, closest, excess) : from, slack);
        return true;
    }

    const Outset& m_outset;
    Vec2 m_velocity;
    Vec2 m_gravity;
    double m_speed;
    double m_pull;
    Vec2 m_up;
    Meeting m_meeting;
};

} // namespace

Meeting castFlight(const Outset& outset, const Vec2& velocity, const Vec2& gravity)
{
    return FlightCast(outset, velocity, gravity).run();
}

} // namespace carom::tracing
