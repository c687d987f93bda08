#include "core/bake/baked_level.h"
#include "core/model/object_type.h"
#include "core/model/scene_builder.h"

namespace carom::bake {

Scene sceneOf(const BakedLevel& level)
{
    Scene::Builder builder;
    builder.settings() = level.settings;
    UniqueNames names;
    const auto add = [&](Object object, const QString& name) {
        object.id = names.take(name).toStdString();
        builder.add(std::move(object));
    };
    for (const Object& ball : level.balls)
        add(ball, ball.name());
    for (const LevelSource::Marker& marker : level.markers)
        add(Object(*findType("marker"), {marker.at, Choice{int(marker.role)}}),
            marker.name.isEmpty() ? roleName(marker) : marker.name);
    for (const BakedLevel::Wall& wall : level.walls) {
        Object object = objectOf(wall.shape);
        object.label = "";
        add(std::move(object), "wall");
    }
    // The ids differ and nothing has inputs, so there is no flaw.
    return std::move(*std::move(builder).finish());
}

} // namespace carom::bake
