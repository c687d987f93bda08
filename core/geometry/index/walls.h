#pragma once

#include "core/geometry/index/function_ref.h"
#include "core/geometry/shapes.h"
#include "core/geometry/tolerance.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace carom {

/// The caller's name for a shape: a small number, such as its place in a list.
using WallId = std::uint32_t;

struct NearestWall {
    double distance; // negative inside a solid
    Vec2 at;
    WallId wall;
};

struct SweepHit {
    double t; // the part of the move before the hit, 0 to 1
    Vec2 contact;
    Vec2 normal; // unit, from the wall to the centre
    WallId wall;
};

/// One edge or circle of a wall.
struct WallPiece {
    std::variant<Straight, Circle> shape;
    WallId wall;
};

struct Sweep {
    Circle circle;
    Vec2 move;
};

/// A place where two pieces cross or touch. They may be of one wall.
struct Crossing {
    Vec2 at;
    WallId first;
    WallId second; // never lower than the first
};

/// How many of the processor's cores a large batch of queries may use.
enum class Cores { All, One };

namespace spatial {
class Layer;

/// Walls that were indexed together, as one version of the scene sees them.
struct LayerView {
    std::shared_ptr<const Layer> layer;
    std::shared_ptr<const std::vector<bool>> superseded; // by wall; null if none is
    std::size_t livePieces;
};
} // namespace spatial

/// Shapes under a spatial index. A copy is a cheap snapshot that any thread may query.
class Walls {
public:
    /// Gives a wall's shape, or null where there is no wall.
    using ShapeOf = std::function<const Shape*(WallId)>;

    /// Takes a piece and returns the part of the move, t, beyond which no more are wanted.
    using PieceVisitor = FunctionRef<double(const WallPiece&)>;

    Walls() = default;
    /// Indexes the walls 0 to count − 1.
    Walls(WallId count, const ShapeOf& shapeOf);
    explicit Walls(std::span<const Shape> shapes);

    /// Adds, replaces or removes the given walls, in time that follows their size, not the scene's.
    void update(std::span<const WallId> changed, const ShapeOf& shapeOf);

    /// The number of edges and circles.
    std::size_t pieceCount() const;
    /// Holds every wall but the rays and lines. After an update it may be larger than it need be.
    const Box& bounds() const { return m_bounds; }
    /// The rays and lines.
    std::span<const WallPiece> unboundedPieces() const { return m_unbounded; }
    std::size_t bytesUsed() const;

    /// The wall with the least signed distance, and of several the lowest.
    std::optional<NearestWall> closest(const Vec2& point,
                                       std::optional<WallId> ignored = std::nullopt) const;
    ContactState overlap(const Circle& circle) const;
    /// The first wall that the circle presses into as it moves; to graze or slide is not to press.
    /// With no radius it is a ray, which even the very end of an edge stops. A centre inside a
    /// solid hits at once.
    std::optional<SweepHit> sweep(const Circle& circle, const Vec2& move) const;

    // Batches, which are quicker than the same queries one by one. The spans are of one size.
    void closest(std::span<const Vec2> points, std::span<std::optional<NearestWall>> answers,
                 Cores cores = Cores::All) const;
    void overlap(std::span<const Circle> circles, std::span<ContactState> answers,
                 Cores cores = Cores::All) const;
    void sweep(std::span<const Sweep> sweeps, std::span<std::optional<SweepHit>> answers,
               Cores cores = Cores::All) const;

    /// One place for each pair of pieces whose outlines cross or touch: exactly so for two edges,
    /// and within tolerance for a circle. Neighbours along a chain count only if they fold back
    /// over each other. There can be a pair for any two pieces, so the search ends at `most`.
    std::vector<Crossing> crossings(std::size_t most = 10'000'000) const;

    /// Appends each piece that may meet the box, once. A few near misses are among them.
    void piecesIn(const Box& box, std::vector<WallPiece>& found) const;
    /// Visits each piece that the circle may touch, within tolerance, at center + t × move for t
    /// from 0 to `limit`, which may be infinite. Near pieces tend to come first, and may come
    /// again.
    void piecesAlong(const Circle& circle, const Vec2& move, PieceVisitor visit,
                     double limit = 1) const;
    /// The solids that hold the point, lowest first.
    std::vector<WallId> solidsAt(const Vec2& point) const;

private:
    void addLayer(std::shared_ptr<const spatial::Layer> layer);

    std::vector<spatial::LayerView> m_layers; // the oldest and largest first
    std::vector<WallPiece> m_unbounded;
    Box m_bounds;
};

} // namespace carom
