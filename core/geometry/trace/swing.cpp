#include "core/geometry/trace/swing.h"

#include "core/geometry/trace/roots.h"

#include <array>

namespace carom::tracing {
namespace {

/// The Taylor series of θ'' = sin θ. It needs no special case at the top, where the elliptic
/// functions that solve it lose their digits.
class PendulumSeries {
public:
    /// While the ball is on the wall its spin is under 1, so over this step the series converges
    /// to the last bit.
    static constexpr double step = 0.25;
    /// Rounding tips the ball off the top long before this.
    static constexpr int mostSteps = 1000;

    PendulumSeries(double angle, double spin) : m_terms{angle, spin}
    {
        std::array<double, order> sine{std::sin(angle)};
        std::array<double, order> cosine{std::cos(angle)};
        for (int k = 0; k + 2 < order; ++k) {
            for (int j = 1; j <= k; ++j) {
                sine[k] += j * m_terms[j] * cosine[k - j] / k;
                cosine[k] -= j * m_terms[j] * sine[k - j] / k;
            }
            m_terms[k + 2] = sine[k] / ((k + 1) * (k + 2));
        }
    }

    /// The angle and the spin.
    Sample at(double time) const
    {
        Sample sum{0, 0};
        for (int k = order - 1; k >= 0; --k)
            sum = {sum.value * time + m_terms[k], sum.slope * time + sum.value};
        return sum;
    }

    PendulumSeries next() const
    {
        const Sample end = at(step);
        return {end.value, end.slope};
    }

private:
    static constexpr int order = 22;
    std::array<double, order> m_terms;
};

} // namespace

Swing::Swing(const Leg& leg, const Vec2& heading)
    : m_startTime(leg.start.time), m_pivot(*leg.pivot), m_up(-leg.acceleration.normalized())
{
    const Vec2 outward = leg.start.center - m_pivot;
    const double turn = cross(outward, heading) < 0 ? -1 : 1;
    m_forward = turn * leftOf(m_up);
    m_arm = outward.norm();
    m_rate = std::sqrt(leg.acceleration.norm() / m_arm);
    m_angle = std::atan2(outward.dot(m_forward), outward.dot(m_up));
    m_spin = turn * cross(outward, leg.start.velocity) / (m_arm * m_arm * m_rate);
}

BallState Swing::after(double elapsed) const
{
    PendulumSeries series(m_angle, m_spin);
    double left = std::min(elapsed * m_rate, PendulumSeries::mostSteps * PendulumSeries::step);
    for (; left > PendulumSeries::step; left -= PendulumSeries::step)
        series = series.next();
    const auto [angle, spin] = series.at(left);
    const double sine = std::sin(angle);
    const double cosine = std::cos(angle);
    return {m_startTime + elapsed, m_pivot + m_arm * (cosine * m_up + sine * m_forward),
            m_arm * m_rate * spin * (cosine * m_forward - sine * m_up)};
}

double Swing::angleToLiftOff() const
{
    // The wall presses while cos θ > spin², and spin² + 2 cos θ is constant.
    const double cosine = (2 * std::cos(m_angle) + m_spin * m_spin) / 3;
    return std::max(std::acos(std::min(cosine, 1.0)) - m_angle, 0.0);
}

double Swing::timeToTurn(double angle) const
{
    const double goal = m_angle + angle;
    PendulumSeries series(m_angle, m_spin);
    int steps = 0;
    double within = 0;
    for (; steps < PendulumSeries::mostSteps; ++steps, series = series.next()) {
        within = PendulumSeries::step;
        const bool halts = series.at(within).slope <= 0;
        if (halts) {
            within = rootBetween(0, within, [&](double time) {
                const Sample state = series.at(time);
                return Sample{state.slope, std::sin(state.value)};
            });
        }
        const bool arrives = series.at(within).value >= goal;
        if (arrives) {
            within = rootBetween(within, 0, [&](double time) {
                const Sample state = series.at(time);
                return Sample{state.value - goal, state.slope};
            });
        }
        if (halts || arrives)
            break;
    }
    return (steps * PendulumSeries::step + within) / m_rate;
}

} // namespace carom::tracing
