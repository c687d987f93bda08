#include "ui/canvas/playback_marks.h"

#include "core/model/node.h"

namespace carom {
namespace {

constexpr Ink fanInk = Ink::Purple;
constexpr Ink fixedStepInk = Ink::Orange;

void markMoment(const Node& ball, const Playback& playback, Page& page)
{
    const BallState state = playback.path().at(playback.time());
    const double radius = std::max(ball.value().as<Ball>()->radius, 5 * page.pixel());
    page.shape(Circle{state.center, radius}, {ball.ink(), Layer::Arrow, Dash::Solid, 2, 1, 0.55F});
}

void markFan(const Playback& playback, Page& page)
{
    // Faint enough that their density shows.
    const float opacity = std::clamp(60.0F / float(playback.fan().balls), 0.03F, 0.6F);
    const double time = playback.time();
    for (const std::vector<Leg>& legs : playback.fanLegs()) {
        page.legs(legs, {fanInk, Layer::Halo, Dash::Solid, 1, opacity});
        const auto now = std::ranges::find_if(
            legs, [time](const Leg& leg) { return time <= leg.start.time + leg.duration; });
        if (time > 0 && now != legs.end())
            page.shape(Circle{now->at(time).center, 1.5 * page.pixel()},
                       {fanInk, Layer::Trail, Dash::Solid, 0, 0, 1});
    }
}

void markFixedStep(const Node& ball, const Playback& playback, Page& page)
{
    const FixedStepRun& run = playback.fixedStepRun();
    page.shape(Polyline{run.positions}, {fixedStepInk, Layer::Trail, Dash::Solid, 1});
    constexpr double closestDots = 7; // pixels
    for (std::size_t step = 1; step < run.positions.size(); ++step)
        if ((run.positions[step] - run.positions[step - 1]).norm() > closestDots * page.pixel())
            page.dot(run.positions[step], fixedStepInk, DotStyle::Small);

    const double radius = ball.value().as<Ball>()->radius;
    const Style outline{fixedStepInk, Layer::Guide, Dash::Solid, 1.4F};
    for (const Tunnelling& miss : run.tunnellings) {
        for (const Vec2& arm : {Vec2(6, 6), Vec2(6, -6)})
            page.shape(Straight{miss.at - arm * page.pixel(), miss.at + arm * page.pixel()},
                       {Ink::Red, Layer::Dot, Dash::Solid, 2.4F});
        page.shape(Circle{run.positions[miss.step], radius}, outline);
        page.shape(Circle{run.positions[miss.step + 1], radius}, outline);
    }
    if (!run.tunnellings.empty()) {
        const Vec2& first = run.tunnellings.front().at;
        page.label({Playback::tr("tunnels"), TextStyle::Value, Ink::Red, first, first, Vec2::Zero(),
                    8 * page.pixel()});
    }
    const double frame = std::floor(playback.time() * playback.fixedStep().hertz);
    if (playback.time() > 0 && frame < double(run.positions.size()))
        page.shape(Circle{run.positions[std::size_t(frame)], std::max(radius, 5 * page.pixel())},
                   {fixedStepInk, Layer::Arrow, Dash::Solid, 2, 1, 0.4F});
}

} // namespace

void markPlayback(const Scene& scene, const Playback& playback, Page& page)
{
    const std::optional<Key> key = playback.ball();
    if (!key)
        return;
    const Node ball(scene, *key);
    if (playback.fan().shown)
        markFan(playback, page);
    if (playback.fixedStep().shown)
        markFixedStep(ball, playback, page);
    if (playback.time() > 0)
        markMoment(ball, playback, page);
}

} // namespace carom
