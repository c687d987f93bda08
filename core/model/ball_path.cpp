#include "core/model/ball_path.h"

namespace carom {

double arrowDivisor(const Vec2& velocity, double pixel)
{
    constexpr double longestArrow = 500; // pixels
    const double excess = velocity.norm() / (longestArrow * pixel);
    return excess <= 1 ? 1 : std::pow(10.0, std::ceil(std::log10(excess)));
}

std::uint64_t trailOf(const Node& ball)
{
    return std::uint64_t(ball.field<double>(*ball.object().fieldOf(FieldKind::Count)));
}

Path pathOf(const Node& ball)
{
    const Scene& scene = ball.scene();
    return tracePath(scene.walls(), *ball.value().as<Ball>(), scene.settings().gravity,
                     {trailOf(ball)});
}

} // namespace carom
