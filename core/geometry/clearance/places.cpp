#include "core/geometry/clearance/places.h"

#include "core/geometry/intersection.h"
#include "core/geometry/projection.h"

#include <queue>
#include <unordered_set>

namespace carom::passage {
namespace {

using Curve = std::variant<Straight, Circle>;

constexpr double anyDistance = std::numeric_limits<double>::infinity();

Vec2 nearestOnCurve(const Curve& curve, const Vec2& point)
{
    if (const auto* straight = std::get_if<Straight>(&curve))
        return projectOnto(point, *straight).foot;
    const auto& circle = std::get<Circle>(curve);
    const Vec2 out = point - circle.center;
    return circle.center + circle.radius * (out.isZero(0) ? Vec2(0, 1) : out.normalized());
}

/// Finds the place in a triangle, nearest to a point, where a ball is clear. That is the point
/// itself, its foot on a curve that bounds the clear part, or a crossing of two such curves. A wall
/// adds its curves only once it is in the way of the nearest candidate.
class PlaceSearch {
public:
    PlaceSearch(const FreeSpace& space, Index triangle, const Vec2& point, double radius)
        : m_space(space), m_point(point), m_radius(radius),
          m_slack(std::max(space.mesh().slackAt(point), tolerance(radius)))
    {
        const Mesh& mesh = space.mesh();
        for (const Index edge : edgesOf(triangle)) {
            const Vec2 inward = leftOf(mesh.to(edge) - mesh.from(edge)).normalized();
            m_sides[edge % 3] = {inward, inward.dot(mesh.straight(edge).from - point)};
        }
        offer(Vec2::Zero());
        for (const auto& [inward, offset] : m_sides)
            addLine(inward, offset);
    }

    std::optional<Vec2> nearestWithin(double limit)
    {
        while (!m_candidates.empty()) {
            const auto nearest = std::ranges::min_element(m_candidates, {}, &Vec2::squaredNorm);
            if (nearest->norm() > limit + m_slack)
                break;
            const Vec2 at = m_point + *nearest;
            m_candidates.erase(nearest);
            const std::optional<NearestWall> wall = m_space.walls().closest(at);
            if (!wall || wall->distance >= m_radius - m_slack)
                return at;
            for (const auto& [piece, foot] : piecesNear(m_space, wall->at, 4 * m_slack))
                avoid(piece.shape);
        }
        return std::nullopt;
    }

private:
    struct Side {
        Vec2 inward;
        double offset;
    };

    // Curves and candidates are measured from the point, so that distant scenes keep their digits.
    void offer(const Vec2& at)
    {
        const auto holds = [&](const Side& side) {
            return side.inward.dot(at) >= side.offset - m_slack;
        };
        if (std::ranges::all_of(m_sides, holds))
            m_candidates.push_back(at);
    }

    void addCurve(const Curve& curve)
    {
        offer(nearestOnCurve(curve, Vec2::Zero()));
        for (const Curve& other : m_curves)
            for (const Vec2& at : intersections(curve, other))
                offer(at);
        m_curves.push_back(curve);
    }

    void addLine(const Vec2& normal, double offset)
    {
        const Vec2 foot = offset * normal;
        addCurve(
            Straight{foot, foot + (std::abs(offset) + m_radius) * leftOf(normal), Extent::Line});
    }

    void avoid(const Curve& piece)
    {
        if (std::ranges::find(m_avoided, piece) != m_avoided.end())
            return;
        m_avoided.push_back(piece);
        if (const auto* circle = std::get_if<Circle>(&piece))
            return addCurve(Circle{circle->center - m_point, circle->radius + m_radius});
        const auto& wall = std::get<Straight>(piece);
        for (const Vec2& end : {wall.from, wall.to})
            avoid(Circle{end, 0});
        if (wall.from == wall.to)
            return;
        const Vec2 normal = leftOf(wall.along()).normalized();
        for (const double side : {-m_radius, m_radius})
            addLine(normal, normal.dot(wall.from - m_point) + side);
    }

    const FreeSpace& m_space;
    Vec2 m_point;
    double m_radius;
    double m_slack;
    std::array<Side, 3> m_sides;
    std::vector<Curve> m_avoided;
    std::vector<Curve> m_curves;
    std::vector<Vec2> m_candidates;
};

/// A ball with no size would be on both sides of a wall at once.
double bodyOf(const FreeSpace& space, const Vec2& at, double radius)
{
    return std::max(radius, 4 * space.mesh().slackAt(at));
}

/// Visits triangles, nearest to the point first, while they are within `limit`, which the visitor
/// may lower. mayCross(edge, distance) says where the search may go.
template <class MayCross, class Visit>
void visitOutwards(const FreeSpace& space, const Vec2& point, const double& limit,
                   const MayCross& mayCross, const Visit& visit)
{
    const Mesh& mesh = space.mesh();
    using Entry = std::pair<double, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::unordered_set<Index> seen;
    queue.emplace(0, space.locate(point));
    while (!queue.empty() && queue.top().first <= limit + mesh.slackAt(point)) {
        const Index triangle = queue.top().second;
        queue.pop();
        if (!seen.insert(triangle).second)
            continue;
        visit(triangle);
        for (const Index edge : edgesOf(triangle)) {
            const double distance = projectOnto(point, mesh.straight(edge)).distance();
            if (mesh.twin(edge) != none && mayCross(edge, distance))
                queue.emplace(distance, triangleOf(mesh.twin(edge)));
        }
    }
}

} // namespace

bool isClear(const FreeSpace& space, const Vec2& center, double radius)
{
    const double core = std::max(0.0, radius - space.mesh().slackAt(center));
    return space.walls().overlap({center, core}) != ContactState::Overlapping;
}

std::vector<std::pair<WallPiece, Vec2>> piecesNear(const FreeSpace& space, const Vec2& point,
                                                   double reach)
{
    std::vector<WallPiece> pieces;
    space.walls().piecesIn({point - Vec2::Constant(reach), point + Vec2::Constant(reach)}, pieces);
    std::vector<std::pair<WallPiece, Vec2>> near;
    for (const WallPiece& piece : pieces)
        if (const Vec2 foot = nearestOnCurve(piece.shape, point); (foot - point).norm() <= reach)
            near.emplace_back(piece, foot);
    return near;
}

bool fitsIn(const FreeSpace& space, Index cell, double radius)
{
    const Mesh& mesh = space.mesh();
    const auto fitsMidway = [&](Index triangle) {
        return std::ranges::any_of(edgesOf(triangle), [&](Index edge) {
            return mesh.isOpen(edge) && (mesh.to(edge) - mesh.from(edge)).norm() >= 2 * radius &&
                   isClear(space, (mesh.from(edge) + mesh.to(edge)) / 2, radius);
        });
    };
    const auto fitsAnywhere = [&](Index triangle) {
        return PlaceSearch(space, triangle, mesh.from(3 * triangle), radius)
            .nearestWithin(anyDistance)
            .has_value();
    };
    return space.isOutside(cell) || std::ranges::any_of(space.trianglesOf(cell), fitsMidway) ||
           std::ranges::any_of(space.trianglesOf(cell), fitsAnywhere);
}

std::optional<Place> startOf(const FreeSpace& space, const Vec2& spawn, double radius)
{
    radius = bodyOf(space, spawn, radius);
    if (isClear(space, spawn, radius))
        return Place{spawn, space.locate(spawn)};

    const double slack = space.mesh().slackAt(spawn);
    const bool isBuried = space.walls().closest(spawn)->distance < -slack;
    // The ball is not pushed through a wall, nor through a crack unless it stands on that.
    const auto mayCross = [&](Index edge, double distance) {
        const std::optional<double> width = space.widthAt(edge);
        return isBuried || !width || *width >= radius ||
               distance <= (*width > 0 ? radius / 4 : slack);
    };
    const Index open = space.openLinks(radius);
    const auto escapes = [&](Index triangle) {
        return space.escapes(space.cellOf(triangle), open);
    };

    std::optional<Place> best;
    double limit = 2 * radius;
    visitOutwards(space, spawn, limit, mayCross, [&](Index triangle) {
        const auto at = PlaceSearch(space, triangle, spawn, radius).nearestWithin(limit + slack);
        if (!at)
            return;
        // A spawn on a thin wall is as near to one side as to the other, and means the inside.
        const double distance = (*at - spawn).norm();
        if (!best || distance < limit - 2 * slack ||
            (escapes(best->triangle) && !escapes(triangle))) {
            best = {*at, triangle};
            limit = distance;
        }
    });
    return best;
}

std::vector<Place> startsOf(const FreeSpace& space, std::span<const Vec2> spawns, double radius)
{
    std::vector<Place> starts;
    for (const Vec2& spawn : spawns)
        if (const std::optional<Place> start = startOf(space, spawn, radius))
            starts.push_back(*start);
    return starts;
}

std::optional<Place> coverOf(const FreeSpace& space, const Place& start, const Vec2& goal,
                             double radius)
{
    radius = bodyOf(space, goal, radius);
    const Reach reach(space, {&start, 1}, radius);
    const double slack = space.mesh().slackAt(goal);
    const auto mayCross = [&](Index edge, double distance) {
        return !space.mesh().isWall(edge) || distance <= slack;
    };
    std::optional<Place> cover;
    double limit = radius;
    visitOutwards(space, goal, limit, mayCross, [&](Index triangle) {
        if (!reach.has(space.cellOf(triangle)))
            return;
        if (const auto at = PlaceSearch(space, triangle, goal, radius).nearestWithin(radius)) {
            cover = {*at, triangle};
            limit = -anyDistance;
        }
    });
    return cover;
}

Reach::Reach(const FreeSpace& space, std::span<const Place> starts, double radius)
    : m_space(space), m_open(space.openLinks(radius))
{
    for (const Place& start : starts)
        m_regions.push_back(space.regionOf(space.cellOf(start.triangle), m_open));
    std::ranges::sort(m_regions);
}

} // namespace carom::passage
