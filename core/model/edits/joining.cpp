#include "core/model/edits/joining.h"

#include "core/model/edits/moving.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

/// The point object that the vertex is, or takes its position from.
std::optional<Key> pointBehind(const Object& object, Kind kind, const Vertex& vertex)
{
    if (!vertex.place || kind == Kind::Point)
        return vertex.key;
    const Position position = object.position(*vertex.place);
    if (const auto* ref = std::get_if<Ref>(&position))
        return ref->key;
    return std::nullopt;
}

std::optional<Key> pointBehind(const Draft& draft, const Vertex& vertex)
{
    const Object& object = draft.object(vertex.key);
    return pointBehind(object, object.type->spec().kind, vertex);
}

} // namespace

bool isJoint(const Object& object)
{
    static const ObjectType* const point = findType("point");
    return object.type == point && !object.label.isNull() && object.label.isEmpty();
}

Ref pointAt(Draft& draft, const Vertex& vertex)
{
    if (const auto point = pointBehind(draft, vertex))
        return {*point};
    Object joint(*findType("point"), {asField(draft.object(vertex.key).position(*vertex.place))});
    joint.id = draft.numberedId("joint");
    joint.label = "";
    const Ref ref{draft.add(std::move(joint))};
    draft.change(vertex.key).setPosition(*vertex.place, ref);
    return ref;
}

bool canJoin(const Scene& scene, const Vertex& end)
{
    const Kind kind = scene.kind(end.key);
    if (const auto point = pointBehind(scene.object(end.key), kind, end))
        return isJoint(scene.object(*point));
    return scene.object(end.key).hasEnds();
}

void join(Draft& draft, const Vertex& end, const Vertex& target)
{
    const std::optional<Key> joint = pointBehind(draft, end);
    const Ref point = pointAt(draft, target);
    if (!joint) {
        draft.change(end.key).setPosition(*end.place, point);
    } else if (*joint != point.key) {
        for (const Key user : draft.scene().usersOf(*joint)) {
            forEachInput(draft.change(user), [&](Ref& ref) {
                if (ref.key == *joint)
                    ref = point;
            });
        }
        draft.remove(*joint);
    }
}

Edit joinNearestEnds(const Scene& scene, Key first, Key second)
{
    if (!scene.object(first).hasEnds())
        std::swap(first, second);
    const auto verticesOf = [&scene](Key key) {
        std::vector<std::pair<Vertex, Vec2>> found;
        const Node node(scene, key);
        if (node.value().as<Vec2>())
            found.emplace_back(Vertex{key}, node.value().center());
        else if (!node.value().as<Missing>())
            forEachPlace(node.object(), [&](const Place& place, const Position& /*position*/) {
                found.emplace_back(Vertex{key, place}, node.position(place));
            });
        return found;
    };
    const auto targets = verticesOf(second);
    std::vector<Shape> places;
    places.reserve(targets.size());
    for (const auto& [target, at] : targets)
        places.emplace_back(Circle{at});
    const Walls index(places);

    Draft draft(scene);
    std::optional<std::pair<Vertex, Vertex>> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [end, at] : verticesOf(first)) {
        const auto closest = index.closest(at);
        if (!closest || closest->distance >= least || !canJoin(scene, end))
            continue;
        const Vertex& target = targets[closest->wall].first;
        const auto source = movableSource(scene, end);
        const auto joint = pointBehind(draft, end);
        if (!source || (joint && joint == pointBehind(draft, target)) ||
            std::ranges::count(scene.withDependents(std::array{source->key}),
                               pointBehind(draft, target).value_or(second)) > 0)
            continue;
        least = closest->distance;
        nearest = {end, target};
    }
    if (nearest)
        join(draft, nearest->first, nearest->second);
    return std::move(draft).finish();
}

Edit unjoin(const Scene& scene, std::span<const Key> keys)
{
    Draft draft(scene);
    const QSet<Key> chosen(keys.begin(), keys.end());
    std::vector<Key> freed;
    for (const Key key : keys) {
        detach(draft.change(key), scene, [](Key) { return true; });
        freed.push_back(key);
        // A chosen point lets go of all that it holds.
        if (scene.kind(key) != Kind::Point)
            continue;
        for (const Key user : scene.usersOf(key)) {
            detach(draft.change(user), scene, [&](Key input) { return chosen.contains(input); });
            freed.push_back(user);
        }
    }
    dropLooseJoints(draft, freed);
    return std::move(draft).finish();
}

void detach(Object& object, const Scene& scene, const std::function<bool(Key)>& cut)
{
    const auto isCut = [&](const Ref* ref) {
        return ref && cut(ref->key) && !scene.value(ref->key).as<Missing>();
    };
    mapPositions(object, [&](const Position& position) -> Position {
        const auto* ref = std::get_if<Ref>(&position);
        return isCut(ref) ? scene.value(ref->key).center() : position;
    });
    if (const auto field = object.fieldOf(FieldKind::Velocity))
        if (const auto* ref = std::get_if<Ref>(&object.fields[*field]); isCut(ref))
            object.set(*field, scene.value(ref->key).arrow().vector);
}

void dropLooseJoints(Draft& draft, std::span<const Key> keys)
{
    const Scene& scene = draft.scene();
    std::vector<Key> joints;
    for (const Key key : keys) {
        forEachInput(scene.object(key), [&](const Ref& ref) {
            if (isJoint(draft.object(ref.key)))
                joints.push_back(ref.key);
        });
    }
    sortDistinct(joints);
    std::vector<Key> users;
    for (const Key joint : joints)
        std::ranges::copy(scene.usersOf(joint), std::back_inserter(users));
    sortDistinct(users);
    std::vector<bool> isHeld(draft.nextKey());
    for (const Key user : users)
        forEachInput(draft.object(user), [&isHeld](const Ref& ref) { isHeld[ref.key] = true; });
    for (const Key joint : joints)
        if (!isHeld[joint])
            draft.remove(joint);
}

} // namespace carom
