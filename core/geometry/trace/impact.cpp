#include "core/geometry/trace/impact.h"

#include "core/geometry/tolerance.h"

namespace carom::tracing {
namespace {

bool pressesInto(const Vec2& velocity, std::span<const Vec2> normals, double slack)
{
    return std::ranges::any_of(normals,
                               [&](const Vec2& normal) { return velocity.dot(normal) < -slack; });
}

bool hasOppositeWalls(std::span<const Vec2> normals)
{
    return std::ranges::any_of(normals, [&](const Vec2& a) {
        return std::ranges::any_of(normals,
                                   [&](const Vec2& b) { return magnitude(a + b) <= tolerance(1); });
    });
}

} // namespace

Vec2 nearestFreeVelocity(const Vec2& velocity, std::span<const Vec2> normals)
{
    bool isPressing = false;
    for (const Vec2& normal : normals) {
        if (velocity.dot(normal) >= 0)
            continue;
        isPressing = true;
        // Scaled so, the directions of level, upright and diagonal walls are exact.
        const Vec2 along = leftOf(normal) / magnitude(normal);
        // Dividing by the squared length keeps its rounding from adding up in the speed.
        Vec2 tangent = velocity.dot(along) / along.squaredNorm() * along;
        if (normals.size() == 1 || !pressesInto(tangent, normals, tolerance(magnitude(tangent))))
            return tangent;
    }
    return isPressing ? Vec2::Zero() : velocity;
}

Bounce bounceAmong(const Vec2& incoming, const Vec2& tangent, std::span<const Vec2> normals,
                   double restitution, double friction)
{
    Bounce bounce = bounceKeeping(incoming, tangent, restitution, friction);
    if (normals.size() == 1)
        return bounce;

    Vec2& outgoing = bounce.outgoing;
    const int repeats = hasOppositeWalls(normals) ? 0 : mostRepeats;
    const double slack = tolerance(magnitude(incoming));
    for (int repeat = 0; repeat < repeats && pressesInto(outgoing, normals, slack); ++repeat) {
        const Vec2 free = nearestFreeVelocity(outgoing, normals);
        outgoing = bounceKeeping(outgoing, free, restitution, 0.0).outgoing;
    }
    outgoing = nearestFreeVelocity(outgoing, normals);
    if (magnitude(outgoing) <= slack)
        outgoing.setZero();
    return bounce;
}

} // namespace carom::tracing
