#pragma once

#include "core/geometry/trace/trace.h"
#include "tests/support/worlds.h"

#include <QString>

namespace carom::test {

inline double oneOf(Dice& dice, std::initializer_list<double> values)
{
    return values.begin()[dice.below(values.size())];
}

/// The given seeds, then `usual` more, or as many as CAROM_FUZZ_ROOMS asks for.
inline std::vector<int> fuzzSeeds(int usual, std::vector<int> seeds = {})
{
    const int count = std::max(qEnvironmentVariableIntValue("CAROM_FUZZ_ROOMS"), usual);
    for (int seed = 0; seed < count; ++seed)
        seeds.push_back(seed);
    return seeds;
}

/// What must hold of any path. Returns the first thing that does not, or nothing.
/// `clearance` gives a point's distance from the walls, negative where the ball has no business.
inline QString brokenInvariant(const Path& path, const Ball& ball, const Vec2& gravity,
                               double slack, const std::function<double(const Vec2&)>& clearance)
{
    if (path.end.reason == EndReason::Escaped || path.end.reason == EndReason::Stuck)
        return nameOf(path.end.reason);
    if (path.legs.size() > 2000 + 10 * path.hits.size())
        return "dawdles";
    const auto energyOf = [&](const BallState& state) {
        return state.velocity.squaredNorm() / 2 - gravity.dot(state.center - ball.center);
    };
    const bool isElastic = ball.restitution == 1 && ball.friction == 0;
    BallState last{0, ball.center, ball.velocity};
    for (std::size_t i = 0; i < path.legs.size(); ++i) {
        const Leg& leg = path.legs[i];
        const auto fault = [&](const char* what, double size) {
            return QString::asprintf("leg %zu, t %g: %s by %g", i, leg.start.time, what, size);
        };
        if (const double jump = (leg.start.center - last.center).norm(); !(jump <= slack))
            return fault("jumps", jump);
        if (const double skip = std::abs(leg.start.time - last.time); !(skip <= 1e-12 * last.time))
            return fault("skips time", skip);

        const double speed = std::max(last.velocity.norm(), ball.velocity.norm());
        const double energySlack = slack * gravity.norm() + 1e-10 * speed * speed;
        const double gain = energyOf(leg.start) - energyOf(last);
        // Only an exact fit takes energy from an elastic ball, and that at a bounce.
        const bool mayLose =
            !isElastic || std::ranges::binary_search(path.hits, leg.start.time, {}, &Hit::time);
        if (!(gain <= energySlack) || (!mayLose && gain < -energySlack))
            return fault("changes energy", gain);

        constexpr int samples = 6;
        for (int sample = 0; sample <= samples; ++sample) {
            last = leg.after(leg.duration * sample / samples);
            if (const double depth = ball.radius - clearance(last.center); !(depth <= slack))
                return fault("penetrates", depth);
        }
        const double travel = (last.center - leg.start.center).norm();
        const double drift = std::abs(energyOf(last) - energyOf(leg.start));
        if (!(drift <= energySlack * (1 + travel / std::max(ball.radius, slack * 1e3))))
            return fault("drifts in energy", drift);
    }
    return {};
}

} // namespace carom::test
