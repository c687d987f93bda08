#include "core/geometry/trace/fixed_step.h"

#include "core/geometry/bounce.h"

namespace carom {
namespace {

/// Returns whether the centre is inside a solid.
bool reflectIfOverlapping(const Walls& walls, Ball& ball)
{
    const std::optional<NearestWall> nearest = walls.closest(ball.center);
    if (!nearest || nearest->distance >= ball.radius)
        return false;
    const bool isInside = nearest->distance < 0;
    const Vec2 outward = (isInside ? -1 : 1) * (ball.center - nearest->at);
    if (ball.velocity.dot(outward) < 0) {
        if (const auto bounce = bounceOff(ball.velocity, outward, ball.restitution, ball.friction))
            ball.velocity = bounce->outgoing;
    }
    return isInside;
}

} // namespace

FixedStepRun runFixedStep(const Walls& walls, const Ball& ball, const Vec2& gravity,
                          const FixedStepLimits& limits)
{
    FixedStepRun run{{ball.center}};
    const double wanted = limits.duration * limits.hertz;
    if (limits.hertz <= 0 || !(wanted > 0))
        return run;
    const double steps = std::min(std::floor(wanted + tolerance(wanted)), double(limits.mostSteps));

    Ball moving = ball;
    bool wasInside = !walls.solidsAt(ball.center).empty();
    std::optional<Tunnelling> entry; // where its centre last went into a wall
    Vec2 entryNormal = Vec2::Zero();
    for (std::size_t step = 0; double(step) < steps; ++step) {
        moving.velocity += gravity / limits.hertz;
        const Vec2 move = moving.velocity / limits.hertz;
        if (magnitude(moving.center + move) > largestNumber)
            break;
        if (const auto crossed =
                wasInside || entry ? std::nullopt : walls.sweep({moving.center}, move)) {
            entry = {step, crossed->contact, crossed->wall};
            entryNormal = crossed->normal;
        }
        moving.center += move;
        run.positions.push_back(moving.center);
        wasInside = reflectIfOverlapping(walls, moving);

        if (!entry || wasInside)
            continue;
        // A ball that is thrown back out of a solid was caught. One that stops on the wall itself
        // may yet go either way.
        const double depth = entryNormal.dot(entry->at - moving.center);
        const ContactState state = contactState(-depth, magnitude(moving.center));
        if (state == ContactState::Overlapping)
            run.tunnellings.push_back(*entry);
        if (state != ContactState::Touching)
            entry.reset();
    }
    return run;
}

} // namespace carom
