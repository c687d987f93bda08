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

void markFan(const std::vector<std::vector<Leg>>& fan, double time, Page& page)
{
    // Faint enough that their density shows.
    const float opacity = std::clamp(60.0F / float(fan.size()), 0.03F, 0.6F);
    for (const std::vector<Leg>& legs : fan) {
        page.legs(legs, {fanInk, Layer::Halo, Dash::Solid, 1, opacity});
        const auto now = std::ranges::find_if(
            legs, [time](const Leg& leg) { return time <= leg.start.time + leg.duration; });
        if (time > 0 && now != legs.end())
            page.shape(Circle{now->at(time).center, 1.5 * page.pixel()},
                       {fanInk, Layer::Trail, Dash::Solid, 0, 0, 1});
    }
}

/// `frames` have been played.
void markFixedStep(const FixedStepRun& run, double radius, double frames, Page& page)
{
    if (run.positions.empty())
        return;
    page.shape(Polyline{run.positions}, {fixedStepInk, Layer::Trail, Dash::Solid, 1});
    constexpr double closestDots = 7; // pixels
    for (std::size_t step = 1; step < run.positions.size(); ++step)
        if ((run.positions[step] - run.positions[step - 1]).norm() > closestDots * page.pixel())
            page.dot(run.positions[step], fixedStepInk, DotStyle::Small);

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
    if (frames > 0 && frames < double(run.positions.size()))
        page.shape(Circle{run.positions[std::size_t(frames)], std::max(radius, 5 * page.pixel())},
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
        markFan(playback.fanLegs(), playback.time(), page);
    if (playback.fixedStep().shown)
        markFixedStep(playback.fixedStepRun(), ball.value().as<Ball>()->radius,
                      playback.time() * playback.fixedStep().hertz, page);
    if (playback.time() > 0)
        markMoment(ball, playback, page);
}

std::function<void(Page&)> stillOverlays(const Scene& scene, const Playback& playback)
{
    const std::optional<Key> key = playback.ball();
    if (!key || !(playback.fan().shown || playback.fixedStep().shown))
        return {};
    return [fan = playback.fan().shown ? playback.fanWork() : nullptr,
            run = playback.fixedStep().shown ? playback.fixedStepWork() : nullptr,
            radius = scene.value(*key).as<Ball>()->radius](Page& page) {
        if (fan)
            markFan(fan(), 0, page);
        if (run)
            markFixedStep(run(), radius, 0, page);
    };
}

} // namespace carom
