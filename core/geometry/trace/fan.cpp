#include "core/geometry/trace/fan.h"

#include <atomic>
#include <future>
#include <thread>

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

    constexpr std::size_t share = 128; // balls: enough to be worth waking a thread for
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(share)) < spread.balls;) {
            for (std::size_t index = first; index < std::min(first + share, spread.balls); ++index)
                traceOne(index);
        }
    };
    const auto workers =
        std::min<std::size_t>(std::thread::hardware_concurrency(), spread.balls / share);
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < workers; ++i)
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others)
        other.get();
    return fan;
}

} // namespace carom
