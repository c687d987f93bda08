#include "core/geometry/trace/trace.h"

#include "core/geometry/trace/collision.h"
#include "core/geometry/trace/start.h"
#include "core/geometry/trace/stride.h"

namespace carom {
namespace tracing {
namespace {

/// Anything slower has stopped, and weaker gravity is none: their squares must not underflow.
constexpr double slowestSpeed = 1e-100;
constexpr double weakestGravity = 1e-30;
/// A ball that stays within so many tolerances of one place for so many events is jammed.
constexpr double jamTolerances = 256;
constexpr int jamEvents = 10'000;
/// Without a time limit, a ball that passes each piece about this often and never bounces will not.
constexpr std::uint64_t quietPasses = 16;
constexpr std::uint64_t fewestQuietEvents = 100'000;
/// A shorter trace would not win back the time that it takes to list a small scene's pieces.
constexpr std::uint64_t bouncesWorthAList = 8;

double largestCoordinateOf(const Walls& walls)
{
    const Box& bounds = walls.bounds();
    double largest = bounds.isEmpty() ? 0 : magnitudeOf(Straight{bounds.min(), bounds.max()});
    for (const WallPiece& piece : walls.unboundedPieces())
        largest = std::max(largest, magnitudeOf(std::get<Straight>(piece.shape)));
    return largest;
}

class Tracer {
public:
    Tracer(const Walls& walls, const Ball& ball, const Vec2& gravity, const TraceLimits& limits,
           const TraceListener& listener)
        : m_walls(walls), m_listener(listener), m_ball(ball), m_gravity(gravity),
          m_hasGravity(magnitude(gravity) >= weakestGravity),
          m_wallScale(std::max(largestCoordinateOf(walls), ball.radius)),
          m_bounceLimit(limits.bounces.value_or(limits.time ? mostBounces : defaultBounces)),
          m_timeLimit(limits.time ? std::max(*limits.time, 0.0) : never),
          m_quietLimit(limits.time ? mostBounces
                                   : fewestQuietEvents + quietPasses * walls.pieceCount()),
          m_state{0, ball.center, ball.velocity}, m_anchor(ball.center)
    {
    }

    TraceEnd run()
    {
        for (bool goesOn = begin(); goesOn;)
            goesOn = bounce() && move();
        return {m_state, m_reason, m_bounces};
    }

private:
    /// Each step of a trace returns whether the trace goes on.
    bool endBy(EndReason reason)
    {
        m_reason = reason;
        return false;
    }

    Outset outset()
    {
        const double margin = 8 * tolerance(std::max(m_wallScale, magnitude(m_state.center)));
        return {m_walls, m_few, m_contacts, m_state.center, m_ball.radius, margin, m_near};
    }

    bool begin()
    {
        const Vec2 reach = Vec2::Constant(m_ball.radius + outset().margin);
        m_walls.piecesIn({m_ball.center - reach, m_ball.center + reach}, m_near);
        const std::optional<Vec2> side = startingSide(m_walls, m_near, m_ball, m_gravity);
        if (!side)
            return endBy(EndReason::Stuck);
        if (m_bounceLimit == 0)
            return endBy(EndReason::Bounces);
        dropSlightSpeed();
        gather({{0, *side, Vec2::Zero()}, 0, m_gravity}, 0, true);
        return true;
    }

    void gather(const Leg& leg, double scale, bool isStart)
    {
        scale = std::max({scale, magnitude(m_state.center), m_ball.radius});
        std::swap(m_contacts, m_earlierContacts);
        Arrival arrival{
            leg,    m_earlierContacts, m_state.center, m_state.velocity, m_ball.radius, scale,
            isStart};
        gatherContacts(arrival, m_near, m_contacts);
        if (m_ball.radius > 0 && std::ranges::any_of(m_contacts, [this](const Contact& contact) {
                return actsAsPoint(m_ball.radius, contact.slack);
            })) {
            arrival.radius = m_ball.radius = 0;
            gatherContacts(arrival, m_near, m_contacts);
        }
        const Contact* seat = isStart ? nullptr : seatAmong(m_contacts);
        if (!seat)
            return;
        m_state.center -= seat->gap * seat->normal;
        // In a tight spot, a move of more than rounding can bring another wall within touch.
        if (std::abs(seat->gap) > seat->slack / 4) {
            arrival.center = m_state.center;
            gatherContacts(arrival, m_near, m_contacts);
        }
    }

    void dropSlightSpeed()
    {
        if (magnitude(m_state.velocity) < slowestSpeed)
            m_state.velocity.setZero();
    }

    /// The velocity's direction is no surer than the walls that last turned it.
    double courseDoubt() const
    {
        double doubt = 0;
        for (const Contact& contact : m_earlierContacts) {
            if (contact.role != Role::Hidden)
                doubt = std::max(doubt, contact.doubt);
        }
        return doubt;
    }

    bool bounce()
    {
        const auto hit = m_collider.collide(m_state, m_ball, m_contacts, courseDoubt());
        dropSlightSpeed();
        m_hasJustBounced = hit.has_value();
        if (hit) {
            ++m_bounces;
            m_quietEvents = 0;
            m_settlesAt = never;
            if ((m_listener.onHit && !m_listener.onHit(*hit)) || m_bounces >= m_bounceLimit)
                return endBy(EndReason::Bounces);
        } else if (++m_quietEvents > m_quietLimit) {
            return endBy(EndReason::Bounces);
        }
        return m_state.time < m_timeLimit || endBy(EndReason::Time);
    }

    bool move()
    {
        if (m_bounces == bouncesWorthAList && m_hasJustBounced)
            m_few = FewSegments::of(m_walls);
        const Outset from = outset();
        if (isJammed(from.scale()))
            return rest(0);
        if (!m_hasGravity)
            return m_state.velocity == Vec2::Zero() ? rest(0) : follow(glide(from, m_state));

        Support support = findSupport(m_contacts, m_state.velocity, m_gravity, courseDoubt());
        // The hops that are too low to follow shrink by the restitution, so their times add up.
        const double keeps = m_ball.restitution;
        const double settling = m_hasJustBounced && keeps < 1 ? support.hopTime / (1 - keeps) : 0;
        if (support.motion == Motion::Rest)
            return rest(settling);
        if (settling > 0 && m_ball.friction > 0) {
            // Friction takes its part at each of those hops; this is the mean speed over them all.
            support.velocity *= (1 - keeps) / (1 - keeps * (1 - m_ball.friction));
            m_settlesAt = m_state.time + settling;
        }

        Stride stride = moveUnderGravity(from, m_state.time, support, m_gravity);
        if (const double left = m_settlesAt - m_state.time; left < stride.leg.duration) {
            stride.leg.duration = std::max(left, 0.0);
            stride.end = stride.leg.after(stride.leg.duration);
            stride.end.velocity.setZero();
            m_settlesAt = never;
        }
        return follow(stride);
    }

    bool isJammed(double scale)
    {
        const double slack = m_contacts.empty() ? tolerance(scale) : m_contacts[0].slack;
        if (magnitude(m_state.center - m_anchor) > jamTolerances * slack || !m_isLowLeg) {
            m_anchor = m_state.center;
            m_eventsAtAnchor = 0;
        }
        return ++m_eventsAtAnchor > jamEvents;
    }

    bool report(const Leg& leg) const
    {
        return !m_listener.onLeg || leg.duration == 0 || m_listener.onLeg(leg);
    }

    bool follow(const Stride& stride)
    {
        const Leg& leg = stride.leg;
        if (m_state.time + leg.duration > m_timeLimit + tolerance(m_timeLimit)) {
            report({leg.start, m_timeLimit - m_state.time, leg.acceleration, leg.pivot});
            m_state = leg.at(m_timeLimit);
            return endBy(EndReason::Time);
        }
        if (leg.duration == never) {
            m_state = leg.start;
            report(leg);
            return endBy(EndReason::Escaped);
        }

        m_state = stride.end;
        m_state.time = std::min(m_state.time, m_timeLimit);
        const double scale =
            std::max({stride.scale, stride.slack / tolerance(1), magnitude(leg.start.center)});
        m_isLowLeg = stride.scale <= jamTolerances * tolerance(scale);
        gather(leg, scale, false);
        return report(leg) || endBy(EndReason::Bounces);
    }

    bool rest(double settling)
    {
        const double restsAt = m_state.time + settling;
        const double endTime = m_timeLimit < never ? m_timeLimit : restsAt;
        m_state.velocity.setZero();
        report({m_state, endTime - m_state.time, Vec2::Zero()});
        m_state.time = endTime;
        return endBy(restsAt <= endTime + tolerance(endTime) ? EndReason::Rest : EndReason::Time);
    }

    const Walls& m_walls;
    const TraceListener& m_listener;
    Ball m_ball;
    Vec2 m_gravity;
    bool m_hasGravity;
    double m_wallScale;
    std::uint64_t m_bounceLimit;
    double m_timeLimit;
    std::uint64_t m_quietLimit;

    BallState m_state;
    Contacts m_contacts;
    Contacts m_earlierContacts;
    std::vector<WallPiece> m_near;
    std::optional<FewSegments> m_few;
    Collider m_collider;

    EndReason m_reason = EndReason::Bounces;
    std::uint64_t m_bounces = 0;
    std::uint64_t m_quietEvents = 0;
    bool m_hasJustBounced = false;
    double m_settlesAt = never; // when friction has taken all of a settling ball's speed
    Vec2 m_anchor;
    int m_eventsAtAnchor = 0;
    bool m_isLowLeg = true; // a ball that flies high and lands where it was is not jammed
};

} // namespace
} // namespace tracing

TraceEnd trace(const Walls& walls, const Ball& ball, const Vec2& gravity, const TraceLimits& limits,
               const TraceListener& listener)
{
    return tracing::Tracer(walls, ball, gravity, limits, listener).run();
}

} // namespace carom
