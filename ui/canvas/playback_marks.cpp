#include "ui/canvas/playback_marks.h"

#include "core/model/explain/numbers.h"
#include "core/model/node.h"

namespace carom {
namespace {

void markMoment(const Node& ball, const Playback& playback, Page& page)
{
    const BallState state = playback.path().at(playback.time());
    const double radius = ball.value().as<Ball>()->radius;
    page.shape(Circle{state.center, std::max(radius, 5 * page.pixel())},
               {ball.ink(), Layer::Arrow, Dash::Solid, 2, 1, 0.55F});
}

} // namespace

void markPlayback(const Scene& scene, const Playback& playback, Page& page)
{
    const std::optional<Key> key = playback.ball();
    if (!key)
        return;
    const Node ball(scene, *key);
    if (playback.time() > 0)
        markMoment(ball, playback, page);
}

} // namespace carom
