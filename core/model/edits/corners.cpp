#include "core/model/edits/corners.h"

#include "core/geometry/distance.h"
#include "core/model/object_type.h"

namespace carom {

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
        const std::size_t count = node.field<Rings>(place.field)[place.ring].points.size();
        if (!start && node.position(place) == foot.edge->from &&
            node.position({place.field, place.ring, (place.index + 1) % count}) == foot.edge->to)
            start = place;
    });
    if (!start)
        return {};

    Draft draft(scene);
    Ring& ring = std::get<Rings>(draft.change(key).fields[start->field])[start->ring];
    std::vector<Position> positions = positionsOf(ring);
    positions.insert(positions.begin() + std::ptrdiff_t(start->index) + 1, foot.at);
    ring = ringOf(positions);
    return std::move(draft).finish();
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
