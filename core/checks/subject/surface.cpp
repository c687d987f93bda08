#include "core/checks/subject/surface.h"

#include "core/geometry/projection.h"

namespace carom::checks {

Points straightened(std::span<const Vec2> points, bool closed, double slack)
{
    const auto isOnTheWay = [&](const Vec2& from, const Vec2& point, const Vec2& to) {
        return projectOnto(point, {from, to}).offset.squaredNorm() <= slack * slack;
    };
    std::vector<Vec2> kept;
    kept.reserve(points.size());
    for (const Vec2& point : points) {
        if (!kept.empty() && (point - kept.back()).squaredNorm() <= slack * slack)
            continue;
        if (kept.size() > 1 && isOnTheWay(kept.end()[-2], kept.back(), point))
            kept.pop_back();
        kept.push_back(point);
    }
    while (closed && kept.size() > 2 && isOnTheWay(kept.end()[-2], kept.back(), kept[0]))
        kept.pop_back();
    if (closed && kept.size() > 2 && isOnTheWay(kept.back(), kept[0], kept[1]))
        kept.erase(kept.begin());
    return kept;
}

namespace {

/// How far it reaches from its first point, which does not change as it turns.
double sizeOf(const Shape& shape)
{
    if (const auto* circle = std::get_if<Circle>(&shape))
        return 2 * circle->radius;
    std::optional<Vec2> first;
    double farthest = 0;
    forEachEdge(shape, [&](const Straight& edge) {
        first = first.value_or(edge.from);
        farthest = std::max(farthest, (edge.to - *first).squaredNorm());
    });
    return std::sqrt(farthest);
}

Points cutShort(const Straight& straight, const Box& reach)
{
    if (straight.extent == Extent::Segment)
        return {straight.from, straight.to};
    const Vec2 far = straight.along().normalized() * reach.diagonal().norm();
    return {straight.extent == Extent::Ray ? straight.from : straight.from - far,
            straight.from + far};
}

/// Calls add(points, closed) for each run of open chains in which just two ends meet at a time.
template <class Add>
void joinEndToEnd(const std::vector<Points>& open, Add&& add)
{
    // Chain i has the ends 2i and 2i + 1.
    struct End {
        double x, y;
        std::size_t number;
        auto operator<=>(const End&) const = default;
    };
    std::vector<End> ends;
    ends.reserve(2 * open.size());
    for (const Points& points : open)
        for (const Vec2& at : {points[0], points.end()[-1]})
            ends.push_back({at.x(), at.y(), ends.size()});
    std::ranges::sort(ends);
    constexpr auto none = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> partners(ends.size(), none);
    for (std::size_t first = 0, last = 0; first < ends.size(); first = last) {
        while (last < ends.size() && ends[last].x == ends[first].x && ends[last].y == ends[first].y)
            ++last;
        if (last - first == 2) {
            partners[ends[first].number] = ends[first + 1].number;
            partners[ends[first + 1].number] = ends[first].number;
        }
    }

    std::vector<bool> taken(open.size());
    std::vector<Vec2> run;
    for (const bool closed : {false, true}) {
        for (std::size_t start = 0; start < partners.size(); ++start) {
            if (taken[start / 2] || (!closed && partners[start] != none))
                continue;
            run.clear();
            for (auto end = start; end != none && !taken[end / 2]; end = partners[end ^ 1]) {
                taken[end / 2] = true;
                const Points& points = open[end / 2];
                run.insert(run.end(), points.begin(), points.end());
                if (end % 2 == 1)
                    std::reverse(run.end() - std::ptrdiff_t(points.size()), run.end());
            }
            add(run, closed);
        }
    }
}

} // namespace

Corner Surface::Chain::corner(std::size_t index) const
{
    const std::size_t last = points.size() - 1;
    const Vec2& at = points[index];
    const Vec2& before = points[index > 0 ? index - 1 : closed ? last : 1];
    const Vec2& after = points[index < last ? index + 1 : closed ? 0 : last - 1];
    return {at, {before, after}, {(before - at).normalized(), (after - at).normalized()}};
}

Surface::Surface(std::span<const Shape> walls, double slack, const Box& reach)
{
    std::vector<Shape> shapes;
    const auto addThin = [&](std::span<const Vec2> points, bool closed) {
        const Points kept = straightened(points, closed, slack);
        if (kept.size() < 2)
            return;
        m_chains.push_back({kept, closed && kept.size() > 2, false});
        shapes.emplace_back(Polyline{kept, m_chains.back().closed});
    };
    const auto addRing = [&](const Points& ring) {
        Points kept = straightened(ring, true, slack);
        if (kept.size() < 3)
            return ring;
        m_chains.push_back({kept, true, true});
        return kept;
    };
    std::vector<Points> open;
    for (const Shape& wall : walls) {
        if (const auto* polygon = std::get_if<Polygon>(&wall)) {
            Polygon kept{addRing(polygon->outline)};
            std::ranges::transform(polygon->holes, std::back_inserter(kept.holes), addRing);
            shapes.emplace_back(std::move(kept));
        } else if (const auto* polyline = std::get_if<Polyline>(&wall)) {
            if (polyline->closed)
                addThin(polyline->points, true);
            else
                open.push_back(polyline->points);
        } else if (const auto* straight = std::get_if<Straight>(&wall)) {
            open.push_back(cutShort(*straight, reach));
        } else if (const auto& circle = std::get<Circle>(wall); circle.radius > slack) {
            m_circles.push_back(circle);
            shapes.push_back(wall);
        }
    }
    joinEndToEnd(open, addThin);
    m_walls = Walls(shapes);
    std::ranges::transform(shapes, std::back_inserter(m_sizes), sizeOf);
}

double Surface::sizeOfWallAt(const Vec2& point) const
{
    const auto nearest = m_walls.closest(point);
    return nearest ? m_sizes[nearest->wall] : 0;
}

double Surface::distanceAt(const Vec2& point) const
{
    const auto nearest = m_walls.closest(point);
    return nearest ? nearest->distance : std::numeric_limits<double>::infinity();
}

void Surface::piecesNear(const Corner& corner, double reach, std::vector<WallPiece>& found) const
{
    // Among walls far finer than the ball, a full search from every corner would be quadratic.
    constexpr std::size_t plenty = 128;
    const double longest = std::max((corner.neighbours[0] - corner.at).norm(),
                                    (corner.neighbours[1] - corner.at).norm());
    for (double half = 4 * longest;; half *= 3) {
        const Vec2 margin = Vec2::Constant(std::min(half, reach));
        found.clear();
        m_walls.piecesIn({corner.at - margin, corner.at + margin}, found);
        if (half >= reach || found.size() > plenty)
            return;
    }
}

} // namespace carom::checks
