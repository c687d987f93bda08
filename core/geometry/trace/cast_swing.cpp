#include "core/geometry/trace/cast.h"

namespace carom::tracing {
namespace {

/// Round a circle, every coordinate and every squared distance is a cosine of the angle.
class SwingCast {
public:
    SwingCast(const Outset& outset, const Vec2& pivot, const Vec2& heading, double limit)
        : m_outset(outset), m_pivot(pivot), m_arm((outset.center - pivot).norm()),
          m_outward((outset.center - pivot) / m_arm), m_heading(heading), m_meeting{limit}
    {
    }

    Meeting run()
    {
        // The arc is under half a turn, so it strays from its chord by at most the sagitta.
        const Vec2 end = centerAt(m_meeting.when);
        const double sagitta = m_arm * (1 - std::cos(m_meeting.when / 2));
        m_outset.near.clear();
        m_outset.walls.piecesAlong(
            {m_outset.center, m_outset.radius + m_outset.margin + sagitta}, end - m_outset.center,
            [this](const WallPiece& piece) {
                m_outset.near.push_back(piece);
                forEachFeature(
                    piece, std::max(m_outset.scale(), m_arm),
                    [this](const Face& face) { meet(face); },
                    [this](const Circle& disc, double slack) { meet(disc, slack); });
                return 1.0;
            });
        return m_meeting;
    }

private:
    Vec2 centerAt(double angle) const
    {
        return m_pivot + m_arm * (std::cos(angle) * m_outward + std::sin(angle) * m_heading);
    }

    /// The angle at which the arm's cosine with `axis` falls through `level`, or starts to fall if
    /// it never gets that high. The start itself does not count.
    double fallsThrough(const Vec2& axis, double level, double slack) const
    {
        if (level <= -1)
            return never;
        const double peak = std::atan2(axis.dot(m_heading), axis.dot(m_outward));
        const double angle = peak + std::acos(std::min(level, 1.0));
        return angle * m_arm > slack / 2 ? angle : angle + 2 * std::numbers::pi;
    }

    void meet(const Face& face)
    {
        const double radius = m_outset.radius;
        for (const double side : {1.0, -1.0}) {
            const double pivotGap = side * face.heightOf(m_pivot) - radius;
            if (pivotGap - m_arm >= -face.slack)
                continue;
            const double angle = fallsThrough(side * face.normal(), -pivotGap / m_arm, face.slack);
            if (angle > m_meeting.when)
                continue;
            const Vec2 center = centerAt(angle);
            if (side * face.heightOf(center) >= -face.slack &&
                face.spans(face.placeOf(center), radius == 0 ? face.slack : 0))
                m_meeting.offer(angle, face.slack);
        }

        // Round a vertex, the ball comes onto the next face without ever leaving its plane.
        const double pivotPlace = face.placeOf(m_pivot);
        for (const double angle :
             {fallsThrough(-face.tangent(), (pivotPlace - face.firstPlace()) / m_arm, face.slack),
              fallsThrough(face.tangent(), (face.lastPlace() - pivotPlace) / m_arm, face.slack)}) {
            if (angle <= m_meeting.when &&
                std::abs(face.heightOf(centerAt(angle))) <= radius + face.slack)
                m_meeting.offer(angle, face.slack);
        }
    }

    void meet(const Circle& disc, double slack)
    {
        const Vec2 away = m_pivot - disc.center;
        const double distance = away.norm();
        const double reach = m_outset.radius + disc.radius;
        if (distance <= slack || std::abs(distance - m_arm) >= reach - slack)
            return;
        const double level =
            ((reach - m_arm) * (reach + m_arm) - distance * distance) / (2 * m_arm * distance);
        m_meeting.offer(fallsThrough(away / distance, level, slack), slack);
    }

    const Outset& m_outset;
    Vec2 m_pivot;
    double m_arm;
    Vec2 m_outward;
    Vec2 m_heading;
    Meeting m_meeting;
};

} // namespace

Meeting castSwing(const Outset& outset, const Vec2& pivot, const Vec2& heading, double limit)
{
    return SwingCast(outset, pivot, heading, limit).run();
}

} // namespace carom::tracing
