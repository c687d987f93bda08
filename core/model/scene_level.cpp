#include "core/model/scene_level.h"

#include "core/model/linked_level.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

void append(LevelSource& all, const LevelSource& more)
{
    const auto firstLayer = std::uint32_t(all.layers.size());
    const auto firstPart = std::uint32_t(all.parts.size());
    all.layers.insert(all.layers.end(), more.layers.begin(), more.layers.end());
    all.markers.insert(all.markers.end(), more.markers.begin(), more.markers.end());
    for (const LevelSource::Part& part : more.parts)
        all.parts.emplace_back(part).layer += firstLayer;
    for (const Placement& placement : more.placements)
        all.placements.emplace_back(placement).index += firstPart;
    all.unsupported += more.unsupported;
    if (more.page)
        all.page = all.page.value_or(Box()).merged(*more.page);
    if (!all.tileSize)
        all.tileSize = more.tileSize;
}

} // namespace

std::vector<Key> ownWallsOf(const Scene& scene)
{
    std::vector<Key> keys = scene.keys();
    std::erase_if(keys, [&](Key key) { return !scene.wallShape(key); });
    return keys;
}

std::shared_ptr<const Level> levelOf(const Scene& scene, const LevelProgress& progress,
                                     OwnParts parts)
{
    std::vector<std::shared_ptr<const Level>> levels;
    for (const Key key : scene.levels())
        if (const LinkedLevel* linked = scene.value(key).level(); linked && scene.object(key).wall)
            levels.push_back(linked->shared());
    const std::vector<Key> keys = ownWallsOf(scene);
    if (keys.empty() && levels.size() == 1)
        return levels.front();

    LevelSource all{.layers = {{.solid = true}}};
    const auto addPart = [&](std::vector<Shape> shapes, const QString& name) {
        all.placements.push_back({.index = std::uint32_t(all.parts.size())});
        all.parts.push_back({std::move(shapes), name, 0});
    };
    std::vector<Shape> together;
    for (const Key key : keys) {
        const Shape& shape = *scene.wallShape(key);
        if (parts == OwnParts::OneEach || std::holds_alternative<Polygon>(shape))
            addPart({shape}, scene.object(key).name());
        else
            together.push_back(shape);
    }
    if (!together.empty())
        addPart(std::move(together), {});
    for (const auto& level : levels)
        append(all, level->source);
    return makeLevel(std::move(all), progress);
}

std::optional<LevelSource::Marker> markerOf(const Scene& scene, Key key)
{
    static const ObjectType* const markerType = findType("marker");
    const Object& object = scene.object(key);
    const Vec2* at = scene.value(key).as<Vec2>();
    if (!at || object.type != markerType)
        return std::nullopt;
    const Choice role = std::get<Choice>(object.fields[*object.fieldOf(FieldKind::Choice)]);
    return LevelSource::Marker{object.name(), LevelSource::Marker::Role(role.index), *at};
}

QStringList levelFilesOf(const Scene& scene)
{
    QStringList files;
    for (const Key key : scene.levels()) {
        files << linkOf(scene.object(key)).file;
        if (const LinkedLevel* linked = scene.value(key).level())
            files += linked->level().source.files;
    }
    return files;
}

} // namespace carom
