#include "ui/canvas/snapping.h"

#include "core/drawing/grid.h"
#include "core/geometry/distance.h"
#include "core/geometry/intersection.h"
#include "core/model/node.h"

namespace carom {
namespace {

// How near, in pixels, each kind of place takes hold.
constexpr double vertexReach = 9;
constexpr double edgeReach = 6;
constexpr double gridReach = 4.5;

/// Keeps the nearest of the places offered, if any is within reach.
class NearestPlace {
public:
    NearestPlace(const Vec2& wanted, double reach) : m_wanted(wanted), m_reach(reach) {}

    void offer(const Vec2& at, Key key = 0)
    {
        if (const double distance = (at - m_wanted).norm(); distance < m_reach) {
            m_reach = distance;
            m_best = {at, key};
        }
    }
    const std::optional<std::pair<Vec2, Key>>& best() const { return m_best; }

private:
    const Vec2& m_wanted;
    double m_reach;
    std::optional<std::pair<Vec2, Key>> m_best;
};

Shape shapeOfPiece(const WallPiece& piece)
{
    return std::visit([](const auto& shape) { return Shape(shape); }, piece.shape);
}

} // namespace

struct Snapper::Nearby {
    std::vector<Key> points;
    std::vector<WallPiece> pieces; // of walls and of other shapes, under their objects' keys
};

void Snap::illustrate(Page& page) const
{
    if (to == To::Nothing || to == To::Grid || to == To::Touch)
        return;
    const double radius = to == To::Edge ? 5 : 9;
    page.shape(Circle{at, radius * page.pixel()},
               {Ink::Accent, Layer::Handle, Dash::Solid, 1.5F, 1, to == To::Vertex ? 0.25F : 0});
}

Snapper::Snapper(const Scene& scene, const Viewport& viewport, bool enabled, IsMoving isMoving,
                 Qt::KeyboardModifiers modifiers)
    : m_scene(scene), m_isMoving(std::move(isMoving)), m_pixel(1 / viewport.scale),
      m_enabled(enabled != modifiers.testFlag(Qt::ControlModifier)),
      m_stepped(modifiers.testFlag(Qt::ShiftModifier))
{
}

Snap Snapper::point(const Vec2& wanted, const std::optional<Vec2>& pivot) const
{
    if (m_stepped && pivot)
        return {*pivot + inSteps(wanted - *pivot)};
    if (!m_enabled)
        return {wanted};
    Nearby around = nearby(wanted, vertexReach * m_pixel);

    NearestPlace vertex(wanted, vertexReach * m_pixel);
    for (const Key key : around.points)
        vertex.offer(m_scene.value(key).center(), key);
    for (const WallPiece& piece : around.pieces) {
        if (const auto* edge = std::get_if<Straight>(&piece.shape)) {
            vertex.offer(edge->from, piece.wall);
            vertex.offer(edge->to, piece.wall);
        } else {
            vertex.offer(std::get<Circle>(piece.shape).center, piece.wall);
        }
    }
    if (const auto& best = vertex.best())
        return {best->first, Snap::To::Vertex, vertexAt(best->second, best->first)};

    std::erase_if(around.pieces, [&](const WallPiece& piece) {
        return std::abs(footOn(shapeOfPiece(piece), wanted).distance) > vertexReach * m_pixel;
    });
    // Where more lines than this pass, there is no aiming at one crossing.
    constexpr std::size_t mostCrossed = 32;
    around.pieces.resize(std::min(around.pieces.size(), mostCrossed));
    NearestPlace crossing(wanted, vertexReach * m_pixel);
    NearestPlace edge(wanted, edgeReach * m_pixel);
    Snap grid = onGrid(wanted);
    bool gridOnEdge = false;
    for (std::size_t i = 0; i < around.pieces.size(); ++i) {
        const Shape shape = shapeOfPiece(around.pieces[i]);
        edge.offer(footOn(shape, wanted).at);
        gridOnEdge = gridOnEdge ||
                     (grid.to == Snap::To::Grid &&
                      std::abs(footOn(shape, grid.at).distance) <= tolerance(magnitude(grid.at)));
        for (std::size_t j = 0; j < i; ++j)
            for (const Vec2& at : intersections(around.pieces[i].shape, around.pieces[j].shape))
                crossing.offer(at);
    }
    if (crossing.best())
        return {crossing.best()->first, Snap::To::Crossing};
    if (edge.best())
        return {gridOnEdge ? grid.at : edge.best()->first, Snap::To::Edge};
    return grid;
}

Snap Snapper::center(const Circle& wanted) const
{
    if (!m_enabled)
        return {wanted.center};
    Snap snap = onGrid(wanted.center);
    NearestPlace touching(snap.at, gridReach * m_pixel);
    for (const WallPiece& piece : nearby(snap.at, wanted.radius + gridReach * m_pixel).pieces) {
        if (!m_scene.object(piece.wall).wall)
            continue;
        const Foot foot = footOn(shapeOfPiece(piece), snap.at);
        touching.offer(foot.at + wanted.radius * foot.normal);
    }
    return touching.best() ? Snap{touching.best()->first, Snap::To::Touch} : snap;
}

double Snapper::radius(const Circle& wanted) const
{
    if (!m_enabled)
        return wanted.radius;
    double best = roundLength(wanted.radius);
    double miss = gridReach * m_pixel;
    for (const WallPiece& piece : nearby(wanted.center, wanted.radius + miss).pieces) {
        const double distance = footOn(shapeOfPiece(piece), wanted.center).distance;
        if (m_scene.object(piece.wall).wall && distance > 0 &&
            std::abs(distance - wanted.radius) < miss) {
            miss = std::abs(distance - wanted.radius);
            best = distance;
        }
    }
    return best;
}

Vec2 Snapper::vector(const Vec2& wanted) const
{
    if (m_stepped)
        return inSteps(wanted);
    return m_enabled ? onGrid(wanted).at : wanted;
}

Snapper::Nearby Snapper::nearby(const Vec2& point, double reach) const
{
    const auto usable = [this](Key key) {
        return !(m_isMoving && m_isMoving(key)) && !m_scene.object(key).hidden;
    };
    Nearby found;
    const Box box(point - Vec2::Constant(reach), point + Vec2::Constant(reach));
    m_scene.walls().piecesIn(box, found.pieces);
    for (WallPiece& piece : found.pieces)
        piece.wall = m_scene.ownerOf(piece.wall);
    std::erase_if(found.pieces, [&](const WallPiece& piece) { return !usable(piece.wall); });
    for (const Key key : m_scene.nonWalls()) {
        const Value& value = m_scene.value(key);
        if (const auto* at = value.as<Vec2>()) {
            if (box.contains(*at) && usable(key))
                found.points.push_back(key);
            continue;
        }
        if (value.as<Missing>() || value.as<Reading>() || value.as<Ball>() || value.level() ||
            !usable(key))
            continue;
        const Shape shape = value.shape();
        if (const auto* circle = std::get_if<Circle>(&shape))
            found.pieces.push_back({*circle, key});
        forEachEdge(shape, [&](const Straight& edge) { found.pieces.push_back({edge, key}); });
    }
    return found;
}

std::optional<Vertex> Snapper::vertexAt(Key key, const Vec2& at) const
{
    if (m_scene.kind(key) == Kind::Point)
        return Vertex{key};
    std::optional<Vertex> found;
    const Node node(m_scene, key);
    forEachPlace(node.object(), [&](const Place& place, const Position& /*position*/) {
        // A vector's tip is its tail plus a rounded difference.
        if (!found && (node.position(place) - at).norm() < 1e-3 * m_pixel)
            found = Vertex{key, place};
    });
    return found;
}

Snap Snapper::onGrid(const Vec2& wanted) const
{
    const GridSpacing grid(1 / m_pixel);
    const Vec2 crossing(grid.snap(wanted.x()), grid.snap(wanted.y()));
    return magnitude(crossing - wanted) <= gridReach * m_pixel ? Snap{crossing, Snap::To::Grid}
                                                               : Snap{wanted};
}

double Snapper::roundLength(double wanted) const
{
    return m_enabled ? onGrid({wanted, 0}).at.x() : wanted;
}

Vec2 Snapper::inSteps(const Vec2& wanted) const
{
    const double step = toRadians(15);
    const double angle = step * std::round(std::atan2(wanted.y(), wanted.x()) / step);
    // The cosine of 90° should be 0, not 6e-17.
    const Vec2 direction = Vec2(std::cos(angle), std::sin(angle)).unaryExpr([](double part) {
        return std::abs(part) < tolerance(1) ? 0 : part;
    });
    return roundLength(wanted.dot(direction)) * direction;
}

} // namespace carom
