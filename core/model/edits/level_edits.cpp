#include "core/model/edits/level_edits.h"

#include "core/model/edits/removing.h"
#include "core/model/linked_level.h"
#include "core/model/object_type.h"

namespace carom {

Edit makeEditable(const Scene& scene, Key level)
{
    const Level& contents = scene.value(level).level()->level();
    Draft draft(scene);
    for (Edit removal = removeObjects(scene, std::array{level});
         Edit::Change & change : removal.changes)
        draft.change(change.key) = std::move(change.object);
    for (const Shape& shape : contents.walls) {
        Object object = objectOf(shape);
        object.label = "";
        object.wall = scene.object(level).wall;
        draft.add(std::move(object));
    }
    for (const LevelSource::Marker& marker : contents.source.markers) {
        if (marker.role == LevelSource::Marker::Role::Other)
            continue;
        Object object(*findType("marker"), {asField(marker.at), Choice{int(marker.role)}});
        object.label = marker.name;
        draft.add(std::move(object));
    }
    return std::move(draft).finish();
}

} // namespace carom
