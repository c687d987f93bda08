#pragma once

#include <QStringList>

#include <optional>

namespace carom {

/// What a physics engine accepts. Lengths are in metres, and an absent limit is no limit.
struct Engine {
    const char* name; // as `--engine` takes it
    const char* title;
    bool worksInPixels = false; // then its lengths are pixels too
    double pixelsPerMetre = 50; // assumed for a level, unless the settings say

    std::optional<std::size_t> mostCorners; // of a polygon
    bool needsConvex = false;               // a concave polygon becomes its hull
    bool decomposes = false;                // into convex pieces, from one simple ring
    double weld = 0;                        // a polygon's corners any closer become one
    double flatness = 0;                    // a corner any nearer to a straight line is dropped
    double leastArea = 0;

    double leastEdge = 0; // of a chain
    std::size_t fewestInLoop = 0;
    std::size_t fewestInChain = 0;
    bool oneSidedChains = false; // they collide on their right, with y up

    std::optional<double> topSpeed; // each second
    std::optional<double> topStep;  // each step
    std::optional<double> farthest; // from the origin, before floats grow coarse
};

QStringList engineNames();
/// Null if there is none of that name.
const Engine* findEngine(const QString& name);

/// Unless `pixelsPerMetre` says otherwise, a scene is in metres and a level in pixels.
double unitsPerMetre(const Engine& engine, std::optional<double> pixelsPerMetre, bool isLevel);

} // namespace carom
