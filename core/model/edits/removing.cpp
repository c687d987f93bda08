#include "core/model/edits/removing.h"

#include "core/model/edits/joining.h"

namespace carom {

Edit removeObjects(const Scene& scene, std::span<const Key> keys)
{
    Draft draft(scene);
    std::vector<bool> gone(scene.keyCount());
    for (const Key key : keys)
        gone[key] = true;

    std::vector<Key> removed;
    for (const Key key : scene.withDependents(keys)) {
        if (!gone[key]) {
            Object& object = draft.change(key);
            detach(object, scene, [&gone](Key input) -> bool { return gone[input]; });
            forEachInput(std::as_const(object),
                         [&](const Ref& ref) { gone[key] = gone[key] || gone[ref.key]; });
        }
        if (gone[key]) {
            draft.remove(key);
            removed.push_back(key);
        }
    }
    dropLooseJoints(draft, removed);
    return std::move(draft).finish();
}

} // namespace carom
