#pragma once

#include "core/geometry/clearance/clearance.h"
#include "core/geometry/clearance/mesh.h"
#include "core/geometry/index/walls.h"

namespace carom::passage {

/// One stage's share of the progress.
struct Stage {
    const Clearance::Progress& progress;
    double begin;
    double end;

    Stage part(double from, double to) const { return {progress, at(from), at(to)}; }
    double at(double done) const { return begin + done * (end - begin); }
    bool isCancelled(std::size_t step, std::size_t steps) const
    {
        return step % 4096 == 0 && progress && !progress(at(double(step) / double(steps)));
    }
};

/// A circle and the vertex at its centre.
struct Hub {
    Circle circle;
    Index vertex;
};

/// Whether no wall enters the disc that has the two points as its diameter. Just then they are the
/// ends of a narrowest place.
bool isGate(const Mesh& mesh, const Walls& walls, const Vec2& a, const Vec2& b);

/// Stands in for each circle with walls from its centre to the ends of its gates and to whatever
/// it overlaps. They shut in a ball just as the circle does. False if cancelled.
bool addSpokes(Mesh& mesh, const Walls& walls, std::span<const Hub> hubs, const Stage& stage);

/// A mesh in which each gate is an edge. `walls` indexes the shapes. None if cancelled.
std::optional<Mesh> meshOf(std::span<const Shape> shapes, const Walls& walls, const Stage& stage);

} // namespace carom::passage
