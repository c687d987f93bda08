#include "core/model/edits/moving.h"

#include "core/model/object_type.h"

namespace carom {
namespace {

bool holdsLockedObject(const Scene& scene, Key point)
{
    return std::ranges::any_of(scene.usersOf(point), [&](Key user) {
        const Object& object = scene.object(user);
        return object.locked && !object.isConstruction();
    });
}

/// The objects whose own coordinates change when `keys` move.
std::vector<Key> sourcesOf(const Scene& scene, std::span<const Key> keys)
{
    std::vector<Key> sources;
    std::vector<bool> followed(scene.keyCount());
    const auto addPoint = [&](Key point) {
        if (followed[point])
            return;
        followed[point] = true;
        if (const auto source = movableSource(scene, {point}))
            sources.push_back(source->key);
    };
    for (const Key key : keys) {
        if (scene.kind(key) == Kind::Point) {
            addPoint(key);
        } else if (!scene.object(key).locked) {
            sources.push_back(key);
            forEachPlace(scene.object(key), [&](const Place&, const Position& position) {
                if (const auto* ref = std::get_if<Ref>(&position))
                    addPoint(ref->key);
            });
        }
    }
    sortDistinct(sources);
    return sources;
}

} // namespace

std::optional<Vertex> movableSource(const Scene& scene, Vertex vertex)
{
    while (true) {
        const Object& object = scene.object(vertex.key);
        if (object.locked)
            return std::nullopt;
        if (scene.kind(vertex.key) == Kind::Point) {
            const auto field = object.fieldOf(FieldKind::Position);
            if (!field || holdsLockedObject(scene, vertex.key))
                return std::nullopt;
            vertex.place = Place{*field};
        }
        const Position position = object.position(*vertex.place);
        const auto* ref = std::get_if<Ref>(&position);
        if (!ref)
            return vertex;
        vertex = {ref->key};
    }
}

void moveObjects(Draft& draft, std::span<const Key> keys, const Vec2& offset)
{
    for (const Key key : sourcesOf(draft.scene(), keys))
        translate(draft.change(key), offset);
}

void moveVertex(Draft& draft, const Vertex& vertex, const Vec2& to)
{
    if (const auto source = movableSource(draft.scene(), vertex))
        draft.change(source->key).setPosition(*source->place, to);
}

std::vector<Key> carriedBy(const Scene& scene, std::span<const Key> keys)
{
    return scene.withDependents(sourcesOf(scene, keys));
}

} // namespace carom
