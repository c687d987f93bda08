#include "core/checks/subject/cast.h"

#include "core/checks/rules/rule.h"
#include "core/model/scene_level.h"

namespace carom::checks {
namespace {

using Role = LevelSource::Marker::Role;

/// Leaves room to pass through a corridor one tile wide.
constexpr double radiusPerTile = 0.375;

std::vector<Spot> spotsAt(std::span<const Vec2> points)
{
    std::vector<Spot> spots;
    for (const Vec2& point : points)
        spots.push_back({formatPair(point), point});
    return spots;
}

std::optional<CheckRadius> radiusIn(const LevelSource& source)
{
    for (const LevelSource::Marker& marker : source.markers)
        if (marker.role == Role::Spawn && marker.size && marker.size->minCoeff() > 0)
            return CheckRadius{marker.size->minCoeff() / 2, CheckRadius::From::Player,
                               Rule::tr("from the shape of \"%1\"").arg(marker.name)};
    if (source.tileSize && source.tileSize->minCoeff() > 0)
        return CheckRadius{radiusPerTile * source.tileSize->minCoeff(), CheckRadius::From::TileSize,
                           Rule::tr("guessed from the tile size")};
    return std::nullopt;
}

} // namespace

Cast::Cast(const Scene& scene, const Level& level, const CheckSettings& settings)
    : speed(settings.speed)
{
    if (settings.radius)
        radius = {*settings.radius, CheckRadius::From::Settings, Rule::tr("as set")};

    for (const Key key : scene.nonWalls()) {
        const Object& object = scene.object(key);
        if (const Ball* ball = scene.value(key).as<Ball>()) {
            otherBalls.push_back(
                {object.name(), ball->center, key, settings.radius.value_or(ball->radius)});
            if (!radius && ball->radius > 0)
                radius = {ball->radius, CheckRadius::From::Ball,
                          Rule::tr("from the ball \"%1\"").arg(object.name())};
            if (!settings.speed && settings.hz)
                speed = std::max(speed.value_or(0), ball->velocity.norm());
        } else if (const auto marker = markerOf(scene, key)) {
            (marker->role == Role::Spawn ? spawns : goals)
                .push_back({marker->name, marker->at, key});
        }
    }
    if (!radius)
        radius = radiusIn(level.source);

    for (const LevelSource::Marker& marker : level.source.markers)
        if (marker.role != Role::Other)
            (marker.role == Role::Spawn ? spawns : goals)
                .push_back({.name = marker.name, .at = marker.at, .isRough = true});
    if (spawns.empty())
        spawns.swap(otherBalls);
    if (!settings.spawns.empty()) {
        spawns = spotsAt(settings.spawns);
        otherBalls.clear();
    }
    if (!settings.goals.empty())
        goals = spotsAt(settings.goals);
}

} // namespace carom::checks
