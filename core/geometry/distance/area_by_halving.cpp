#include "core/geometry/distance/area.h"

#include <algorithm>

namespace carom::area {
namespace {

struct Cut {
    Vec2 through;
    Vec2 along;

    /// Positive on the left. A vertex gets one answer, whichever edge asks.
    double heightOf(const Vec2& point) const { return cross(along, point - through); }
};

/// What slabs would cost at worst on both sides of the cut, as a part of their cost on the whole.
double costOf(const Cut& cut, std::span<const Straight> edges)
{
    std::array<double, 3> byEndsOnLeft{};
    for (const Straight& edge : edges)
        ++byEndsOnLeft[int(cut.heightOf(edge.from) > 0) + int(cut.heightOf(edge.to) > 0)];
    // Each side gets a piece of every edge that is cut, and a new edge for every two.
    const Vec2 sides = Vec2(byEndsOnLeft[0], byEndsOnLeft[2]).array() + 1.5 * byEndsOnLeft[1];
    return (sides / double(edges.size())).squaredNorm();
}

/// Tries upright and level cuts, and then the edges' own lines, which part long, slanting ones.
std::optional<Cut> cutThrough(std::span<const Straight> edges)
{
    constexpr std::size_t fewEdges = 64;
    constexpr std::size_t tries = 23;
    constexpr double good = 0.65;
    if (edges.size() <= fewEdges)
        return std::nullopt;
    std::optional<Cut> best;
    double least = 0.9;
    for (std::size_t i = 0; i < tries && least > good; ++i) {
        // The first lies in the middle of the list, and the rest are spread over it.
        const Straight& edge = edges[(tries + 14 * i) % (2 * tries) * edges.size() / (2 * tries)];
        for (const Vec2& along : {Vec2(0, 1), Vec2(1, 0), edge.along()}) {
            const Cut cut{(edge.from + edge.to) / 2, along};
            if (const double cost = costOf(cut, edges); cost < least) {
                least = cost;
                best = cut;
            }
        }
    }
    return best;
}

/// The rings on each side, closed again along the cut.
std::array<std::vector<Straight>, 2> halvesOf(std::span<const Straight> edges, const Cut& cut)
{
    std::array<std::vector<Straight>, 2> halves;
    std::vector<Vec2> crossings;
    for (const Straight& edge : edges) {
        const double from = cut.heightOf(edge.from);
        const double to = cut.heightOf(edge.to);
        if ((from > 0) == (to > 0)) {
            halves[from > 0].push_back(edge);
            continue;
        }
        const Vec2 at = crossings.emplace_back(edge.from + from / (from - to) * edge.along());
        halves[from > 0].push_back({edge.from, at});
        halves[to > 0].push_back({at, edge.to});
    }
    std::ranges::sort(crossings, {},
                      [&](const Vec2& at) { return cut.along.dot(at - cut.through); });
    for (std::vector<Straight>& half : halves)
        for (std::size_t i = 1; i < crossings.size(); i += 2)
            half.push_back({crossings[i - 1], crossings[i]});
    return halves;
}

} // namespace

double byHalving(std::vector<Straight> edges)
{
    const Vec2 origin = edges.front().from;
    for (Straight& edge : edges)
        edge = {edge.from - origin, edge.to - origin};
    std::vector<std::vector<Straight>> parts;
    parts.push_back(std::move(edges));
    double total = 0;
    while (!parts.empty()) {
        std::vector<Straight> part = std::move(parts.back());
        parts.pop_back();
        if (const auto cut = cutThrough(part)) {
            for (std::vector<Straight>& half : halvesOf(part, *cut))
                parts.push_back(std::move(half));
        } else {
            orderForSweep(part);
            total += part.empty() ? 0 : bySlabs(part);
        }
    }
    return total;
}

} // namespace carom::area
