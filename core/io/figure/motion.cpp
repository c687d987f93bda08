#include "core/io/figure/motion.h"

#include "core/drawing/clipping.h"
#include "core/model/ball_path.h"

namespace carom {
namespace {

double timeInSight(const Leg& leg, const Box& visible)
{
    constexpr int steps = 256;
    const double step = timeToLeave(leg, visible) / steps;
    int last = steps - 1;
    while (last > 0 && !visible.contains(leg.after(last * step).center))
        --last;
    return (last + 1) * step;
}

/// The times into the leg at which its keys fall, in order.
std::vector<double> keyTimes(const Leg& leg, double duration, int axis)
{
    std::vector<double> times;
    if (leg.pivot) {
        // A swing is no polynomial, but short cubics follow it far within a pixel.
        constexpr int pieces = 24;
        for (int piece = 1; piece < pieces; ++piece)
            times.push_back(duration * piece / pieces);
    } else if (leg.acceleration[axis] != 0) {
        if (const double turn = -leg.start.velocity[axis] / leg.acceleration[axis];
            turn > 0 && turn < duration)
            times.push_back(turn);
    }
    times.push_back(duration);
    return times;
}

} // namespace

std::optional<Motion> motionOf(const Node& ball, const Viewport& viewport, double speed)
{
    const Ball* body = ball.value().as<Ball>();
    if (!body)
        return std::nullopt;
    Motion motion{
        .speed = speed, .radius = std::max(body->radius * viewport.scale, 5.0), .ink = ball.ink()};
    const Path path = pathOf(ball);
    for (const Leg& leg : path.legs) {
        const double duration = std::isfinite(leg.duration)
                                    ? leg.duration
                                    : timeInSight(leg, viewport.visible(motion.radius + 2));
        if (duration <= 0)
            continue;
        for (const int axis : {0, 1}) {
            std::vector<Motion::Keyframe>& keys = motion.axes[axis];
            if (keys.empty())
                keys.push_back({0, viewport.toPage(leg.start.center)[axis]});
            BallState from = leg.start;
            for (const double time : keyTimes(leg, duration, axis)) {
                const BallState to = leg.after(time);
                const double rise = to.center[axis] - from.center[axis];
                const auto share = [&](const BallState& state) {
                    const double part = state.velocity[axis] * (to.time - from.time) / 3;
                    return rise == 0 ? 1.0 / 3 : std::clamp(part / rise, 0.0, 1.0);
                };
                keys.push_back(
                    {to.time, viewport.toPage(to.center)[axis], share(from), 1 - share(to)});
                from = to;
            }
        }
        motion.duration = leg.start.time + duration;
    }
    return motion.duration > 0 ? std::optional(motion) : std::nullopt;
}

} // namespace carom
