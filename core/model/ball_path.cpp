#include "core/model/ball_path.h"

namespace carom {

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
