#include "core/checks/engines.h"

#include <array>

namespace carom {
namespace {

constexpr double box2dSlop = 0.005;
constexpr double floatEpsilon = std::numeric_limits<float>::epsilon();

constexpr std::array<Engine, 5> profiles{{
    {.name = "box2d",
     .title = "Box2D 3.1",
     .mostCorners = 8,
     .needsConvex = true,
     .weld = 4 * box2dSlop,
     .flatness = 2 * box2dSlop,
     .leastArea = floatEpsilon,
     .leastEdge = box2dSlop,
     .fewestInLoop = 4,
     .fewestInChain = 4,
     .oneSidedChains = true,
     .topSpeed = 400,
     .farthest = 12'000},
    {.name = "box2d-2.4",
     .title = "Box2D 2.4.1",
     .mostCorners = 8,
     .needsConvex = true,
     .weld = box2dSlop / 2,
     .leastArea = floatEpsilon,
     .leastEdge = box2dSlop,
     .fewestInLoop = 3,
     .fewestInChain = 2,
     .oneSidedChains = true,
     .topStep = 2,
     .farthest = 2'000},
    {.name = "godot",
     .title = "Godot 4",
     .worksInPixels = true,
     .decomposes = true,
     .farthest = 65'536},
    {.name = "chipmunk", .title = "Chipmunk 7", .needsConvex = true},
    {.name = "unity",
     .title = "Unity 2D",
     .pixelsPerMetre = 100,
     .needsConvex = true,
     .topSpeed = 100},
}};

} // namespace

QStringList engineNames()
{
    QStringList names;
    for (const Engine& engine : profiles)
        names << engine.name;
    return names;
}

const Engine* findEngine(const QString& name)
{
    const auto* found =
        std::ranges::find_if(profiles, [&](const Engine& engine) { return name == engine.name; });
    return found == profiles.end() ? nullptr : found;
}

double unitsPerMetre(const Engine& engine, std::optional<double> pixelsPerMetre, bool isLevel)
{
    return engine.worksInPixels ? 1 : pixelsPerMetre.value_or(isLevel ? engine.pixelsPerMetre : 1);
}

} // namespace carom
