#pragma once

#include "core/geometry/shapes.h"

#include <functional>
#include <mutex>
#include <optional>
#include <span>

namespace carom {

namespace passage {
class FreeSpace;
}

/// A narrowest place, from a point of one wall to a point of another.
struct Gate {
    Vec2 from;
    Vec2 to;
    double width; // the diameter of the largest ball that passes

    Vec2 middle() const { return (from + to) / 2; }
};

/// The largest ball that gets somewhere.
struct WidestBall {
    double radius = 0; // 0 if none does
    /// What stops a larger one. There is none if the way is walled off or wide open.
    std::optional<Gate> bottleneck;
};

struct Leak {
    /// None if no wall runs round the spawn, so that nothing can be called a hole.
    std::optional<Gate> hole;
    /// Of the ball's centre, from its start to beyond the hole. It clears all walls.
    std::vector<Vec2> path;
};

/// A grid of square pixels over the plane. Pixel (x, y) has its centre at
/// corner + pixel × (x + ½, −y − ½), so rows run downwards with y up.
struct PixelGrid {
    Vec2 corner;
    double pixel;
    int width;
    int height;

    bool operator==(const PixelGrid&) const = default;
};

/// Where a ball's centre can get to, as a painter needs it.
struct ReachedRegion {
    /// The pixels of one row from `begin` up to `end`. No two runs overlap.
    struct Run {
        int row;
        int begin;
        int end;
    };

    std::vector<Run> runs;
    /// The gates in view that shut the ball out of somewhere it would fit.
    std::vector<Gate> bottlenecks;
};

class RegionView;

/// Where a freely moving ball can go among walls, for every radius at once. It never changes, and
/// any thread may query it. A ball that exactly fits a gate passes.
///
/// A ball that overlaps walls at its spawn starts from the nearest place where it is clear.
/// A goal is reached once the ball can cover it, so it may stand on a floor or in a doorway.
class Clearance {
public:
    /// Takes the part done, 0 to 1. Returning false cancels.
    using Progress = std::function<bool(double)>;

    /// Walls may cross and overlap. The outline of `edge` is one more wall. Null if cancelled.
    static std::shared_ptr<const Clearance> build(std::span<const Shape> walls,
                                                  const std::optional<Box>& edge = std::nullopt,
                                                  const Progress& progress = {});

    /// Where the ball starts. None if there is no clear place within its diameter of the spawn,
    /// and then it reaches nothing.
    std::optional<Vec2> start(const Vec2& spawn, double radius) const;

    /// A number that two spawns share just if the ball gets from one to the other. None if it has
    /// no start.
    std::optional<std::size_t> spaceAt(const Vec2& spawn, double radius) const;

    bool reaches(const Vec2& spawn, const Vec2& goal, double radius) const;
    /// Of the balls up to `radius`. If that one gets there, it is the answer, with no bottleneck.
    WidestBall widestBall(const Vec2& spawn, const Vec2& goal, double radius) const;

    /// The passages that the ball gets to and whose width differs from its own by at most 1%,
    /// either way. One gate, the narrowest, stands for a whole corridor.
    std::vector<Gate> tightPassages(std::span<const Vec2> spawns, double radius) const;

    /// Whether the ball can get away from all the walls.
    bool escapes(const Vec2& spawn, double radius) const;
    /// One for each hole in the outer wall by which the ball gets out from any of the spawns.
    std::vector<Leak> leaks(std::span<const Vec2> spawns, double radius) const;

    /// The first call for a grid measures it. Later ones, at any radius, are far quicker.
    ReachedRegion region(std::span<const Vec2> spawns, double radius, const PixelGrid& grid) const;

    explicit Clearance(std::shared_ptr<const passage::FreeSpace> space);

private:
    friend class RegionView;

    std::shared_ptr<const passage::FreeSpace> m_space;
    mutable std::mutex m_viewMutex;
    mutable std::shared_ptr<const RegionView> m_lastView;
};

} // namespace carom
