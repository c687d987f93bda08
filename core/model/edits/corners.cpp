#include "core/model/edits/corners.h"

#include "core/geometry/distance.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

Edit insertCorner(const Scene& scene, Key key, const Place& after, const Vec2& at)
{
    Draft draft(scene);
    Ring& ring = std::get<Rings>(draft.change(key).fields[after.field])[after.ring];
    std::vector<Position> positions = positionsOf(ring);
    positions.insert(positions.begin() + std::ptrdiff_t(after.index) + 1, at);
    ring = ringOf(positions);
    return std::move(draft).finish();
}

Vec2 cornerAfter(const Node& node, const Place& place)
{
    const std::size_t count = node.field<Rings>(place.field)[place.ring].points.size();
    return node.position({place.field, place.ring, (place.index + 1) % count});
}

} // namespace

Edit addCorner(const Scene& scene, Key key, const Vec2& point, double reach)
{
    const Node node(scene, key);
    if (node.value().as<Missing>())
        return {};
    const Foot foot = footOn(node.value().shape(), point);
    if (!foot.edge || std::abs(foot.distance) > reach)
        return {};
    std::optional<Place> start;
    forEachPlace(node.object(), [&](const Place& place, const Position& /*position*/) {
        if (!start && node.position(place) == foot.edge->from &&
            cornerAfter(node, place) == foot.edge->to)
            start = place;
    });
    return start ? insertCorner(scene, key, *start, foot.at) : Edit();
}

Edit addCornerAfter(const Scene& scene, const Vertex& corner)
{
    const Node node(scene, corner.key);
    const Place& place = *corner.place;
    return insertCorner(scene, corner.key, place,
                        (node.position(place) + cornerAfter(node, place)) / 2);
}

Edit removeCorner(const Scene& scene, const Vertex& corner)
{
    const Place& place = *corner.place;
    Draft draft(scene);
    Object& object = draft.change(corner.key);
    Ring& ring = std::get<Rings>(object.fields[place.field])[place.ring];
    std::vector<Position> positions = positionsOf(ring);
    if (double(positions.size()) <= object.type->spec().fields[place.field].least)
        return {};
    positions.erase(positions.begin() + std::ptrdiff_t(place.index));
    ring = ringOf(positions);
    dropLooseJoints(draft, std::array{corner.key});
    return std::move(draft).finish();
}

} // namespace carom
