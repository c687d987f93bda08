#include "core/model/edits/copying.h"

#include "core/model/edits/joining.h"

namespace carom {

Scene extract(const Scene& scene, std::span<const Key> keys)
{
    std::vector<bool> taken(scene.keyCount());
    std::vector<Key> order;
    const auto take = [&](Key key) {
        if (!taken[key])
            order.push_back(key);
        taken[key] = true;
    };
    std::ranges::for_each(keys, take);

    std::vector<bool> used(scene.keyCount());
    for (std::size_t next = 0; next < order.size(); ++next) {
        bool lacksInputs = false;
        forEachInput(scene.object(order[next]), [&](const Ref& ref) {
            if (used[ref.key])
                take(ref.key);
            used[ref.key] = true;
            lacksInputs = lacksInputs || !taken[ref.key];
        });
        if (!lacksInputs)
            continue;
        Object object = scene.object(order[next]);
        detach(object, scene, [](Key) { return true; });
        forEachInput(std::as_const(object), [&](const Ref& ref) { take(ref.key); });
    }

    std::ranges::sort(order);
    Edit edit{{}, scene.settings()};
    edit.changes.reserve(order.size());
    for (const Key key : order) {
        Object object = scene.object(key);
        detach(object, scene, [&taken](Key input) { return !taken[input]; });
        forEachInput(object, [&order](Ref& ref) {
            ref.key = Key(std::ranges::lower_bound(order, ref.key) - order.begin());
        });
        edit.changes.push_back({Key(edit.changes.size()), std::move(object)});
    }
    Scene part;
    part.apply(std::move(edit));
    return part;
}

std::vector<Key> insert(Draft& draft, const Scene& other, const Vec2& offset)
{
    const std::vector<Key> keys = other.keys();
    QSet<QByteArrayView> freeIds;
    freeIds.reserve(qsizetype(keys.size()));
    for (const Key key : keys) {
        freeIds.insert(other.object(key).id);
        draft.reserve(other.object(key).id);
    }
    for (Key key = 0; key < draft.scene().keyCount(); ++key)
        freeIds.remove(draft.scene().object(key).id);

    const Key first = draft.nextKey();
    std::vector<Key> added;
    for (const Key key : keys) {
        Object object = other.object(key);
        if (!freeIds.contains(object.id))
            object.id = isJoint(object) ? draft.numberedId("joint") : std::string();
        translate(object, offset);
        forEachInput(object, [&](Ref& ref) {
            ref.key = first + Key(std::ranges::lower_bound(keys, ref.key) - keys.begin());
        });
        added.push_back(draft.add(std::move(object), other.kind(key)));
    }
    return added;
}

} // namespace carom
