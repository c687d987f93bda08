#include "core/bake/triangulation.h"

#include "core/geometry/orientation.h"

#include <numeric>
#include <set>

namespace carom::bake {
namespace {

using Index = Triangulation::Index;
using Link = std::pair<Index, Index>;

/// The border of what is triangulated in one span of solid: two chains, from the starts of the
/// edges below and above it, that both end at its newest point.
struct Front {
    std::vector<Index> low;
    std::vector<Index> high;
};

struct SweptEdge {
    Index from;
    Index to;
    mutable std::optional<Front> front; // if there is solid above it
};

/// From bottom to top, among the edges that the sweep line crosses.
struct Lower {
    using is_transparent = void;
    const std::vector<Vec2>* points;

    int side(const SweptEdge& edge, Index point) const
    {
        return orientation((*points)[edge.from], (*points)[edge.to], (*points)[point]);
    }
    bool operator()(const SweptEdge& edge, Index point) const { return side(edge, point) > 0; }
    bool operator()(Index point, const SweptEdge& edge) const { return side(edge, point) < 0; }
    bool operator()(const SweptEdge& a, const SweptEdge& b) const
    {
        if (a.from == b.from)
            return side(a, b.to) > 0;
        return a.from < b.from ? side(a, b.from) > 0 : side(b, a.from) < 0;
    }
};

/// Takes the points from left to right, each with all its edges at once, so rings may touch.
class TriangleSweep {
public:
    explicit TriangleSweep(Triangulation& mesh) : m_mesh(mesh), m_edges(Lower{&mesh.points}) {}

    bool isDone() const { return m_edges.empty(); }

    /// `ends` are those of the edges that start at the point.
    bool pass(Index point, std::vector<Index>& ends)
    {
        auto [edge, above] = m_edges.equal_range(point);
        Front* below = nullptr;
        if (edge != m_edges.begin() && std::prev(edge)->front)
            below = &*std::prev(edge)->front;

        std::optional<Front> upper;
        if (below && edge == above) {
            const std::vector<Index> newest{below->low.back()};
            upper = Front{newest, std::exchange(below->high, newest)};
            advance(upper->low, upper->high, point, 1);
        }
        if (below)
            advance(below->high, below->low, point, -1);
        while (edge != above) {
            if (edge->to != point)
                ends.push_back(edge->to);
            upper = std::move(edge->front);
            if (upper)
                advance(upper->low, upper->high, point, 1);
            edge = m_edges.erase(edge);
        }
        if ((ends.size() % 2 == 1) == ((below != nullptr) == upper.has_value()))
            return false;
        if (ends.empty() && below)
            below->high = std::move(upper->high);

        std::ranges::sort(ends, [&](Index a, Index b) { return turn(point, a, b) > 0; });
        bool isSolid = below != nullptr;
        for (const Index& end : ends) {
            const SweptEdge& added = *m_edges.insert(above, {point, end});
            isSolid = !isSolid;
            if (isSolid && &end != &ends.back())
                added.front = Front{{point}, {point}};
            else if (isSolid)
                added.front.swap(upper);
        }
        return true;
    }

private:
    int turn(Index a, Index b, Index c) const
    {
        return orientation(m_mesh.points[a], m_mesh.points[b], m_mesh.points[c]);
    }

    /// The point lies on the edge from which `near` starts. `sign` is 1 for the lower edge.
    void advance(std::vector<Index>& near, std::vector<Index>& far, Index point, int sign)
    {
        const auto add = [&](Index a, Index b) {
            m_mesh.starts.insert(m_mesh.starts.end(), {sign > 0 ? a : b, point, sign > 0 ? b : a});
        };
        for (std::size_t i = 1; i < near.size(); ++i)
            add(near[i - 1], near[i]);
        for (; far.size() > 1 && turn(far.back(), point, far.end()[-2]) == sign; far.pop_back())
            add(far.back(), far.end()[-2]);
        far.push_back(point);
        near = {point};
    }

    Triangulation& m_mesh;
    std::multiset<SweptEdge, Lower> m_edges;
};

/// Numbers the corners from left to right, and gives the edges in that order.
std::vector<Link> numberCorners(const Polygon& polygon, std::vector<Vec2>& points)
{
    const auto place = [](const Vec2& point) { return std::pair(point.x(), point.y()); };
    forEachEdge(polygon, [&](const Straight& edge) { points.push_back(edge.from); });
    std::ranges::sort(points, {}, place);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    const auto numberOf = [&](const Vec2& point) {
        return Index(std::ranges::lower_bound(points, place(point), {}, place) - points.begin());
    };
    std::vector<Link> links;
    forEachEdge(polygon, [&](const Straight& edge) {
        if (edge.from != edge.to)
            links.emplace_back(std::minmax({numberOf(edge.from), numberOf(edge.to)}));
    });
    std::ranges::sort(links);
    return links;
}

void pairSides(Triangulation& mesh, Index a, Index b)
{
    mesh.twins[a] = b;
    if (b != Triangulation::none)
        mesh.twins[b] = a;
}

void findTwins(Triangulation& mesh)
{
    std::vector<std::pair<Link, Index>> sides;
    sides.reserve(mesh.starts.size());
    for (Index side = 0; side < mesh.starts.size(); ++side)
        sides.emplace_back(std::minmax({mesh.starts[side], mesh.starts[Triangulation::next(side)]}),
                           side);
    std::ranges::sort(sides);
    mesh.twins.assign(sides.size(), Triangulation::none);
    for (std::size_t i = 1; i < sides.size(); ++i)
        if (sides[i - 1].first == sides[i].first)
            pairSides(mesh, sides[i - 1].second, sides[i].second);
}

/// Whether cd is clearly a better diagonal than ab, with c on the left of ab and d on its right.
bool isWorthFlipping(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d)
{
    // The sine of the sum of the angles at c and d is negative past a half turn.
    const double first = cross(a - c, b - c) * (b - d).dot(a - d);
    const double second = (a - c).dot(b - c) * cross(b - d, a - d);
    return first + second < -1e-9 * (std::abs(first) + std::abs(second)) &&
           orientation(c, a, d) > 0 && orientation(d, b, c) > 0;
}

/// Flips towards the Delaunay triangulation. Any stage is valid, so the work is capped.
void fatten(Triangulation& mesh, Pace& pace)
{
    std::vector<Index> doubtful(mesh.starts.size());
    std::iota(doubtful.begin(), doubtful.end(), 0);
    for (std::size_t flipsLeft = 32 * doubtful.size(); flipsLeft > 0 && !doubtful.empty();) {
        pace.tick();
        const Index ab = doubtful.back();
        const Index ba = mesh.twins[ab];
        doubtful.pop_back();
        if (ba == Triangulation::none)
            continue;
        const Index bc = Triangulation::next(ab);
        const Index ca = Triangulation::next(bc);
        const Index ad = Triangulation::next(ba);
        const Index db = Triangulation::next(ad);
        if (!isWorthFlipping(mesh.startOf(ab), mesh.startOf(ba), mesh.startOf(ca),
                             mesh.startOf(db)))
            continue;
        mesh.starts[ab] = mesh.starts[db];
        mesh.starts[ba] = mesh.starts[ca];
        pairSides(mesh, ab, mesh.twins[db]);
        pairSides(mesh, ba, mesh.twins[ca]);
        pairSides(mesh, ca, db);
        doubtful.insert(doubtful.end(), {ab, bc, ba, ad});
        --flipsLeft;
    }
}

} // namespace

std::optional<Triangulation> triangulate(const Polygon& polygon, Pace& pace)
{
    Triangulation mesh;
    const std::vector<Link> links = numberCorners(polygon, mesh.points);
    TriangleSweep sweep(mesh);
    std::vector<Index> ends;
    auto link = links.begin();
    for (Index point = 0; point < mesh.points.size(); ++point) {
        pace.tick();
        for (ends.clear(); link != links.end() && link->first == point; ++link)
            ends.push_back(link->second);
        if (!sweep.pass(point, ends))
            return std::nullopt;
    }
    if (!sweep.isDone())
        return std::nullopt;
    for (Index side = 0; side < mesh.starts.size(); side += 3)
        if (orientation(mesh.startOf(side), mesh.startOf(side + 1), mesh.startOf(side + 2)) <= 0)
            return std::nullopt;
    findTwins(mesh);
    fatten(mesh, pace);
    return mesh;
}

} // namespace carom::bake
