#include "core/model/edits/replacing.h"

namespace carom {

Edit replaceScene(const Scene& scene, const Scene& other, std::vector<Key>& selection)
{
    QSet<QByteArrayView> selected;
    selected.reserve(qsizetype(selection.size()));
    for (const Key key : std::exchange(selection, {}))
        selected.insert(scene.object(key).id);

    Edit edit;
    if (scene.settings() != other.settings())
        edit.settings = other.settings();
    for (Key key = 0; key < std::max(scene.keyCount(), other.keyCount()); ++key) {
        if (!other.has(key)) {
            if (scene.has(key))
                edit.changes.push_back({key, {}});
            continue;
        }
        const Object& object = other.object(key);
        if (!scene.has(key) || scene.object(key) != object)
            edit.changes.push_back({key, object});
        if (selected.contains(object.id))
            selection.push_back(key);
    }
    return edit;
}

} // namespace carom
