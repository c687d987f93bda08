#include "core/geometry/trace/fan.h"

#include "core/geometry/shares.h"

namespace carom {

std::vector<std::vector<Leg>> traceFan(const Walls& walls, const Ball& ball, const Vec2& gravity,
                                       const FanSpread& spread)
{
    std::vector<std::vector<Leg>> fan(spread.balls);
    const auto traceOne = [&](std::size_t index) {
        const double part = spread.balls > 1 ? double(index) / double(spread.balls - 1) : 0.5;
        Ball turned = ball;
        turned.velocity = Eigen::Rotation2Dd((part - 0.5) * spread.radians) * ball.velocity;
        std::vector<Leg>& legs = fan[index];
        legs.reserve(std::min<std::uint64_t>(spread.bounces, mostLegsInFan));
        const auto keep = [&legs](const Leg& leg) {
            legs.push_back(leg);
            return legs.size() < mostLegsInFan;
        };
        trace(walls, turned, gravity, {.bounces = spread.bounces}, {.onLeg = keep});
    };

    constexpr std::size_t share = 128;
    inShares(spread.balls, share, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            traceOne(index);
    });
    return fan;
}

} // namespace carom
