#include "core/geometry/distance/area.h"
#include "core/geometry/distance/edges.h"

#include <queue>
#include <set>

namespace carom::area {
namespace {

/// For edges that the sweep holds at once, of which the later in the list starts no earlier.
struct IsLower {
    bool operator()(const Straight* a, const Straight* b) const
    {
        if (a == b)
            return false;
        const auto [earlier, later] = std::minmax(a, b);
        const bool laterIsAbove = orientation(earlier->from, earlier->to, later->from) >= 0;
        return laterIsAbove == (a == earlier);
    }
};

bool endsWithin(const Straight& edge, const Straight& other)
{
    const auto isWithin = [&](const Vec2& end) {
        return isBefore(other.from, end) && isBefore(end, other.to) &&
               orientation(other.from, other.to, end) == 0;
    };
    return isWithin(edge.from) || isWithin(edge.to);
}

bool interfere(const Straight& a, const Straight& b)
{
    return endsWithin(a, b) || endsWithin(b, a) ||
           (a.from != b.from && a.to != b.to && clearance::segmentsCross(a, b));
}

} // namespace

// Shamos and Hoey's sweep: the first two edges to meet are neighbours at some time before they do.
// Until then, floors and ceilings of the solid alternate, and no edge changes from one to the
// other.
std::optional<double> ofUncrossedEdges(std::span<const Straight> edges)
{
    using Held = std::set<const Straight*, IsLower>;
    Held held;
    const auto endsLater = [](Held::iterator a, Held::iterator b) {
        return isBefore((*b)->to, (*a)->to);
    };
    std::priority_queue<Held::iterator, std::vector<Held::iterator>, decltype(endsLater)> ending;
    const auto meetsTheOneBelow = [&](Held::iterator place) {
        return place != held.begin() && place != held.end() &&
               interfere(**std::prev(place), **place);
    };

    const Vec2 origin = edges.front().from;
    std::vector<bool> isFloor(edges.size());
    double twice = 0;
    for (std::size_t next = 0; next < edges.size() || !ending.empty();) {
        if (!ending.empty() &&
            (next == edges.size() || !isBefore(edges[next].from, (*ending.top())->to))) {
            const auto ended = ending.top();
            ending.pop();
            if (meetsTheOneBelow(held.erase(ended)))
                return std::nullopt;
            continue;
        }
        const Straight& edge = edges[next];
        const auto place = held.insert(&edge).first;
        if (meetsTheOneBelow(place) || meetsTheOneBelow(std::next(place)))
            return std::nullopt;
        ending.push(place);
        isFloor[next] = place == held.begin() || !isFloor[*std::prev(place) - edges.data()];
        twice += (isFloor[next] ? 1 : -1) * cross(edge.from - origin, edge.along());
        ++next;
    }
    return twice / 2;
}

} // namespace carom::area
