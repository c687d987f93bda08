#include "core/model/ball_path.h"

namespace carom {

Path pathOf(const Node& ball)
{
    const auto trail = std::uint64_t(ball.field<double>(*ball.object().fieldOf(FieldKind::Count)));
    const Scene& scene = ball.scene();
    return tracePath(scene.walls(), *ball.value().as<Ball>(), scene.settings().gravity, {trail});
}

} // namespace carom
