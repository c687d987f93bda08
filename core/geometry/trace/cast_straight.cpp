#include "core/geometry/trace/cast.h"

#include <bit>

namespace carom::tracing {
namespace {

/// The face that the ball has just bounced clear of, if that is all it touches. Its whole edge
/// lies behind the ball.
const Contact* faceLeftBehind(const Contacts& contacts, const Vec2& move, double speed)
{
    const bool isLeaving = contacts.size() == 1 && contacts[0].isFace() &&
                           contacts[0].normal.dot(move) > mostDoubt * speed;
    return isLeaving ? contacts.data() : nullptr;
}

/// The move is not scaled to unit length, so that whole numbers give exact times.
class StraightCast {
public:
    StraightCast(const Outset& outset, const Vec2& move, double limit)
        : m_outset(outset), m_move(move), m_speed(move.norm()), m_scale(outset.scale()),

          m_overrun(outset.margin / m_speed),
          m_left(faceLeftBehind(outset.contacts, move, m_speed)), m_meeting{limit}
    {
    }

    Meeting run()
    {
        m_outset.near.clear();
        if (!m_outset.few) {
            const auto visitor = [this](const WallPiece& piece) {
                visit(piece);
                return horizon();
            };
            m_outset.walls.piecesAlong({m_outset.center, m_outset.radius + m_outset.margin}, m_move,
                                       visitor, horizon());
        } else {
            const double halfWidth = (m_outset.radius + m_outset.margin) * m_speed;
            for (std::uint32_t marks = m_outset.few->nearLine(m_outset.center, m_move, halfWidth);
                 marks != 0; marks &= marks - 1)
                visit((*m_outset.few)[std::countr_zero(marks)]);
        }
        if (m_left && m_left->gap + m_meeting.when * m_left->normal.dot(m_move) <= m_outset.margin)
            m_outset.near.push_back({m_left->edge, m_left->wall});
        return m_meeting;
    }

private:
    /// The end of the part of the move that still matters.
    double horizon() const { return m_meeting.when + m_overrun; }

    void visit(const WallPiece& piece)
    {
        const auto* edge = std::get_if<Straight>(&piece.shape);
        if (m_left && edge && *edge == m_left->edge)
            return;
        m_outset.near.push_back(piece);
        forEachFeature(
            piece, m_scale, [this](const Face& face) { meet(face); },
            [this](const Circle& disc, double slack) { meet(disc, slack); });
    }

    /// How far the point is to the left of the course, times the speed.
    double aside(const Vec2& point) const { return cross(m_move, point - m_outset.center); }
    double ahead(const Vec2& point) const { return m_move.dot(point - m_outset.center); }

    bool runsThrough(const Vec2& vertex, double slack) const
    {
        return std::abs(aside(vertex)) <= slack * m_speed && ahead(vertex) > 0 &&
               !contactWith(m_outset.contacts, Circle{vertex});
    }

    void meet(const Circle& disc, double slack)
    {
        const double reach = m_outset.radius + disc.radius;
        const double off = std::abs(aside(disc.center));
        if (off > (reach + slack) * m_speed)
            return;
        const double forward = ahead(disc.center);
        // Distance to a convex thing is convex, so a contact that is not pressed now never will be.
        if (forward <= 0 || contactWith(m_outset.contacts, disc))
            return;
        if (actsAsPoint(reach, slack)) {
            m_meeting.offer(forward / m_move.squaredNorm(), slack, disc.center);
        } else if (off < (reach - slack) * m_speed) {
            const double width = reach * m_speed;
            const double halfChord = std::sqrt((width - off) * (width + off));
            m_meeting.offer(std::max(forward - halfChord, 0.0) / m_move.squaredNorm(), slack);
        }
    }

    void meet(const Face& face)
    {
        // Heights and places are times the face's length here.
        const Vec2 offset = m_outset.center - face.edge.from;
        const double signedHeight = cross(face.along, offset);
        const double closing = -std::copysign(1.0, signedHeight) * cross(face.along, m_move);
        const bool isBounded = face.edge.extent == Extent::Segment;
        if (closing <= (isBounded ? 0 : face.doubt() * face.length * m_speed))
            return;

        const bool isPoint = actsAsPoint(m_outset.radius, face.slack);
        const double height = std::abs(signedHeight);
        const double gap = height - (isPoint ? 0 : m_outset.radius * face.length);
        double when = std::max(gap, 0.0) / closing;
        if (when > m_meeting.when || contactWith(m_outset.contacts, face))
            return;

        const double place = face.along.dot(offset);
        const double drift = face.along.dot(m_move);
        const double first = face.firstPlace() * face.length;
        const double last = face.lastPlace() * face.length;
        if (const double reached = place + when * drift; reached < first || reached > last) {
            // After a graze or an overlap, the ball comes over the face already sunk into it.
            const double entry = std::clamp(reached, first, last);
            if (isPoint || (entry - reached) * drift <= 0)
                return;
            when = (entry - place) / drift;
            if (when * closing >= height)
                return;
        }

        if (isPoint) {
            // The vertex is met instead, so that a corner is one event.
            if ((face.edge.extent != Extent::Line && runsThrough(face.edge.from, face.slack)) ||
                (isBounded && runsThrough(face.edge.to, face.slack)))
                return;
            m_meeting.offer(when, face.slack, face.footOf(m_outset.center + when * m_move));
            return;
        }
        // It only grazes if it leaves the face before it has sunk by the tolerance.
        const double sunkAt = place + drift * ((gap + face.slack * face.length) / closing);
        if ((std::clamp(sunkAt, first, last) - sunkAt) * drift >= 0)
            m_meeting.offer(when, face.slack);
    }

    const Outset& m_outset;
    Vec2 m_move;
    double m_speed;
    double m_scale;
    double m_overrun;
    const Contact* m_left;
    Meeting m_meeting;
};

} // namespace

Meeting castStraight(const Outset& outset, const Vec2& move, double limit)
{
    return StraightCast(outset, move, limit).run();
}

} // namespace carom::tracing
