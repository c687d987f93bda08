#include "tests/geometry/trace/plain_trace.h"

#include "core/geometry/trace/impact.h"

namespace carom {
namespace {

struct PlainTouch {
    double delay;
    Vec2 normal;
    WallId wall;
};
using PlainTouches = std::vector<PlainTouch>;

void addTouch(const Ball& ball, const Circle& circle, WallId wall, PlainTouches& touches)
{
    const Vec2 offset = ball.center - circle.center;
    const double reach = ball.radius + circle.radius;
    const double speed = ball.velocity.norm();
    const double ahead = -offset.dot(ball.velocity) / speed;
    const double aside = cross(offset, ball.velocity) / speed;
    if (ahead <= 0 || std::abs(aside) >= reach)
        return;
    const double delay = std::max(ahead - std::sqrt(reach * reach - aside * aside), 0.0) / speed;
    touches.push_back({delay, (offset + delay * ball.velocity).normalized(), wall});
}

void addTouch(const Ball& ball, const Straight& edge, WallId wall, PlainTouches& touches)
{
    if (edge.extent != Extent::Line)
        addTouch(ball, Circle{edge.from}, wall, touches);
    if (edge.extent == Extent::Segment)
        addTouch(ball, Circle{edge.to}, wall, touches);

    const Vec2 offset = ball.center - edge.from;
    Vec2 normal = leftOf(edge.along()).normalized();
    if (normal.dot(ball.velocity) > 0)
        normal = -normal;
    // A centre that is on the wall has just bounced off it.
    const double height = offset.dot(normal);
    if (height <= tolerance(magnitude(ball.center) + magnitude(edge.from) + magnitude(edge.to)) ||
        normal.dot(ball.velocity) == 0)
        return;
    const double delay = std::max(height - ball.radius, 0.0) / -normal.dot(ball.velocity);
    const double t =
        (offset + delay * ball.velocity).dot(edge.along()) / edge.along().squaredNorm();
    if ((t >= 0 || edge.extent == Extent::Line) && (t <= 1 || edge.extent != Extent::Segment))
        touches.push_back({delay, normal, wall});
}

PlainTouches touchesAhead(std::span<const Shape> walls, const Ball& ball)
{
    PlainTouches touches;
    for (WallId wall = 0; wall < walls.size(); ++wall) {
        if (const auto* circle = std::get_if<Circle>(&walls[wall]))
            addTouch(ball, *circle, wall, touches);
        forEachEdge(walls[wall],
                    [&](const Straight& edge) { addTouch(ball, edge, wall, touches); });
    }
    return touches;
}

} // namespace

std::vector<Hit> plainTrace(std::span<const Shape> walls, Ball ball, std::size_t bounces)
{
    std::vector<Hit> hits;
    double time = 0;
    while (hits.size() < bounces && ball.velocity != Vec2::Zero()) {
        const PlainTouches touches = touchesAhead(walls, ball);
        if (touches.empty())
            break;
        const PlainTouch first = std::ranges::min(touches, {}, &PlainTouch::delay);
        const double scale = magnitude(ball.center) + first.delay * magnitude(ball.velocity);
        time += first.delay;
        ball.center += first.delay * ball.velocity;

        std::vector<Vec2> normals;
        for (const PlainTouch& touch : touches) {
            if ((touch.delay - first.delay) * ball.velocity.norm() <= tolerance(scale))
                normals.push_back(touch.normal);
        }
        const Bounce bounce = tracing::bounceAmong(
            ball.velocity, tracing::nearestFreeVelocity(ball.velocity, normals), normals,
            ball.restitution, ball.friction);
        ball.velocity = bounce.outgoing;
        hits.push_back({time, ball.center, ball.center - ball.radius * first.normal, first.normal,
                        bounce, first.wall});
    }
    return hits;
}

} // namespace carom
