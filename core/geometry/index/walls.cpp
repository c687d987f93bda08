#include "core/geometry/index/walls.h"

#include "core/geometry/index/crossings.h"
#include "core/geometry/index/layer.h"

namespace carom {

using namespace spatial;

namespace {

/// A layer this small is cheaper to rebuild than to search beside another.
constexpr std::size_t smallLayer = 128;

void supersede(LayerView& view, std::span<const WallId> risingWalls)
{
    std::shared_ptr<std::vector<bool>> copy;
    for (const WallId wall : risingWalls) {
        const std::size_t count = hiddenIn(view).has(wall) ? 0 : view.layer->pieces().countOf(wall);
        if (count == 0)
            continue;
        if (!copy) {
            copy = std::make_shared<std::vector<bool>>();
            if (view.superseded)
                *copy = *view.superseded;
            copy->resize(std::max(copy->size(), std::size_t(risingWalls.back()) + 1));
        }
        (*copy)[wall] = true;
        view.livePieces -= count;
    }
    if (copy)
        view.superseded = std::move(copy);
}

} // namespace

Walls::Walls(WallId count, const ShapeOf& shapeOf)
{
    addLayer(std::make_shared<const Layer>(Pieces::of(
        count, [](std::size_t place) { return WallId(place); }, shapeOf)));
}

Walls::Walls(std::span<const Shape> shapes)
    : Walls(WallId(shapes.size()), [shapes](WallId wall) { return &shapes[wall]; })
{
}

// The changed walls make a new layer, which takes in any that is not much larger, or is mostly
// superseded. So there are few layers, and a wall is indexed anew only a few times.
void Walls::update(std::span<const WallId> changed, const ShapeOf& shapeOf)
{
    std::vector<WallId> walls(changed.begin(), changed.end());
    std::ranges::sort(walls);
    walls.erase(std::ranges::unique(walls).begin(), walls.end());
    Pieces pieces = Pieces::of(
        walls.size(), [&](std::size_t place) { return walls[place]; }, shapeOf);

    for (std::size_t i = m_layers.size(); i-- > 0;) {
        LayerView& view = m_layers[i];
        supersede(view, walls);
        const Pieces& old = view.layer->pieces();
        if (view.livePieces > std::max({smallLayer, 2 * pieces.count(), old.count() / 2}))
            continue;
        if (view.livePieces > 0)
            pieces.merge(old, hiddenIn(view));
        m_layers.erase(m_layers.begin() + std::ptrdiff_t(i));
    }
    addLayer(std::make_shared<const Layer>(std::move(pieces)));
}

void Walls::addLayer(std::shared_ptr<const Layer> layer)
{
    if (const std::size_t count = layer->pieces().count(); count > 0)
        m_layers.push_back({std::move(layer), nullptr, count});
    m_bounds.setEmpty();
    m_unbounded.clear();
    for (const LayerView& view : m_layers) {
        m_bounds.extend(view.layer->bounds());
        std::ranges::copy_if(
            view.layer->pieces().unbounded, std::back_inserter(m_unbounded),
            [&](const WallPiece& piece) { return !hiddenIn(view).has(piece.wall); });
    }
}

std::size_t Walls::pieceCount() const
{
    std::size_t count = 0;
    for (const LayerView& view : m_layers)
        count += view.livePieces;
    return count;
}

std::size_t Walls::bytesUsed() const
{
    std::size_t bytes = bytesOf(m_layers) + bytesOf(m_unbounded);
    for (const LayerView& view : m_layers)
        bytes += view.layer->bytesUsed() + (view.superseded ? view.superseded->size() / 8 : 0);
    return bytes;
}

CAROM_FLATTEN std::optional<NearestWall> Walls::closest(const Vec2& point,
                                                        std::optional<WallId> ignored) const
{
    NearestWall best = noWall();
    for (const LayerView& view : m_layers)
        view.layer->findNearest(point, hiddenIn(view, ignored), best);
    return isWall(best) ? std::optional(best) : std::nullopt;
}

CAROM_FLATTEN ContactState Walls::overlap(const Circle& circle) const
{
    ContactState state = ContactState::Apart;
    for (const LayerView& view : m_layers)
        state = worseOf(state, view.layer->overlap(circle, hiddenIn(view)));
    return state;
}

CAROM_FLATTEN std::optional<SweepHit> Walls::sweep(const Circle& circle, const Vec2& move) const
{
    const Course course = Course::of(circle, move);
    FirstTouch first{.limit = course.length};
    for (const LayerView& view : m_layers)
        view.layer->findFirstTouch(course, hiddenIn(view), first);
    return first.asHitAlong(course);
}

std::vector<Crossing> Walls::crossings(std::size_t most) const
{
    if (m_layers.size() == 1 && !m_layers[0].superseded)
        return crossingsOf(*m_layers[0].layer, most);
    // One index of everything costs less than the search itself.
    Pieces pieces;
    for (const LayerView& view : m_layers)
        pieces.merge(view.layer->pieces(), hiddenIn(view));
    return crossingsOf(Layer(std::move(pieces)), most);
}

void Walls::piecesIn(const Box& box, std::vector<WallPiece>& found) const
{
    if (box.isEmpty())
        return;
    for (const LayerView& view : m_layers)
        view.layer->piecesIn(box, hiddenIn(view), found);
    found.insert(found.end(), m_unbounded.begin(), m_unbounded.end());
}

CAROM_FLATTEN void Walls::piecesAlong(const Circle& circle, const Vec2& move, PieceVisitor visit,
                                      double limit) const
{
    for (const WallPiece& piece : m_unbounded)
        limit = std::min(limit, visit(piece));
    const Course course = Course::of(circle, move);
    const auto travelAt = [&](double t) { return course.length > 0 ? t * course.length : 0; };
    double travel = travelAt(limit);
    for (const LayerView& view : m_layers) {
        travel =
            view.layer->piecesAlong(course, travel, hiddenIn(view),
                                    [&](const WallPiece& piece) { return travelAt(visit(piece)); });
    }
}

std::vector<WallId> Walls::solidsAt(const Vec2& point) const
{
    std::vector<WallId> solids;
    for (const LayerView& view : m_layers)
        view.layer->solidsAt(point, hiddenIn(view), solids);
    std::ranges::sort(solids);
    return solids;
}

} // namespace carom
