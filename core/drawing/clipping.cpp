#include "core/drawing/clipping.h"

namespace carom {

std::optional<Straight> clip(const Straight& straight, const Box& box)
{
    if (straight.extent == Extent::Segment && box.contains(straight.from) &&
        box.contains(straight.to))
        return straight;
    constexpr double endless = std::numeric_limits<double>::infinity();
    double enters = straight.extent == Extent::Line ? -endless : 0;
    double leaves = straight.extent == Extent::Segment ? 1 : endless;
    const Vec2 along = straight.along();
    for (const int axis : {0, 1}) {
        const double low = box.min()[axis] - straight.from[axis];
        const double high = box.max()[axis] - straight.from[axis];
        if (along[axis] != 0) {
            enters = std::max(enters, std::min(low / along[axis], high / along[axis]));
            leaves = std::min(leaves, std::max(low / along[axis], high / along[axis]));
        } else if (low > 0 || high < 0) {
            return std::nullopt;
        }
    }
    if (enters > leaves || !std::isfinite(leaves - enters))
        return std::nullopt;
    // Rounding along a very long line could otherwise land far outside.
    const auto at = [&](double t) -> Vec2 {
        return (straight.from + t * along).cwiseMax(box.min()).cwiseMin(box.max());
    };
    return Straight{at(enters), leaves == 1 ? straight.to : at(leaves)};
}

void clipRing(std::vector<Vec2>& ring, const Box& box)
{
    if (std::ranges::all_of(ring, [&box](const Vec2& point) { return box.contains(point); }))
        return;
    std::vector<Vec2> kept;
    for (int side = 0; side < 4 && !ring.empty(); ++side) {
        const int axis = side % 2;
        const double limit = side < 2 ? box.min()[axis] : box.max()[axis];
        const auto inside = [&](const Vec2& point) {
            return side < 2 ? point[axis] >= limit : point[axis] <= limit;
        };
        kept.clear();
        Vec2 previous = ring.back();
        for (const Vec2& point : ring) {
            if (inside(point) != inside(previous)) {
                kept.emplace_back(previous + (limit - previous[axis]) /
                                                 (point[axis] - previous[axis]) *
                                                 (point - previous));
                kept.back()[axis] = limit;
            }
            if (inside(point))
                kept.push_back(point);
            previous = point;
        }
        ring.swap(kept);
    }
}

double timeToLeave(const Leg& leg, const Box& box)
{
    const double distance = (box.center() - leg.start.center).norm() + box.diagonal().norm() / 2;
    const double speed = leg.start.velocity.norm();
    const double pull = leg.acceleration.norm();
    if (leg.pivot)
        return 0;
    if (pull > 0)
        return (speed + std::sqrt(speed * speed + 2 * pull * distance)) / pull;
    return speed > 0 ? distance / speed : 0;
}

} // namespace carom
