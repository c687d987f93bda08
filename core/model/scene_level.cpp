#include "core/model/scene_level.h"

#include "core/model/linked_level.h"
#include "core/model/object_type.h"

namespace carom {

std::shared_ptr<const Level> levelOf(const Scene& scene)
{
    if (scene.objectCount() == 1 && scene.levels().size() == 1 && scene.nonWalls().isEmpty())
        return scene.value(scene.levels().front()).level()->shared();

    LevelSource source;
    source.layers.push_back(
        {"walls", ObjectType::tr("objects"), true, ObjectType::tr("the scene's own walls"), 0});
    const auto addPart = [&source](std::vector<Shape> shapes, const QString& name) {
        source.placements.push_back({.index = std::uint32_t(source.parts.size())});
        source.parts.push_back({std::move(shapes), name, 0});
    };
    for (const Key key : scene.keys()) {
        const Node node(scene, key);
        if (const LinkedLevel* linked = node.value().level(); linked && node.object().wall) {
            const LevelSource& own = linked->level().source;
            addPart(linked->level().walls, node.object().name());
            source.layers.insert(source.layers.end(), own.layers.begin(), own.layers.end());
            source.markers.insert(source.markers.end(), own.markers.begin(), own.markers.end());
            source.unsupported += own.unsupported;
        } else if (const Shape* shape = scene.wallShape(key)) {
            addPart({*shape}, node.object().name());
            ++source.layers.front().items;
        } else if (node.object().type == findType("marker") && node.value().as<Vec2>()) {
            const int role = node.field<Choice>(*node.object().fieldOf(FieldKind::Choice)).index;
            source.markers.push_back(
                {node.object().name(), LevelSource::Marker::Role(role), node.value().center()});
        }
    }
    return makeLevel(std::move(source));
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
