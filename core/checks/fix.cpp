#include "core/checks/fix.h"

#include "core/model/edits/joining.h"
#include "core/model/edits/removing.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

Vec2 positionIn(const Draft& draft, const Position& position)
{
    const Ref* ref = std::get_if<Ref>(&position);
    if (!ref)
        return std::get<Vec2>(position);
    const Object& point = draft.object(ref->key);
    return point.isConstruction() ? draft.scene().value(ref->key).center()
                                  : positionIn(draft, point.position({}));
}

void moveInDraft(Draft& draft, const Fix::Move& move)
{
    const Node node(draft.scene(), move.key);
    forEachPlace(node.object(), [&](const Place& place, const Position& position) {
        if (node.position(place) != move.from)
            return;
        const Ref* ref = std::get_if<Ref>(&position);
        if (ref && isJoint(draft.object(ref->key)))
            draft.change(ref->key).setPosition({}, move.to);
        else if (move.to != move.from)
            draft.change(move.key).setPosition(place, move.to);
    });
}

void dropRepeatedCorners(Draft& draft, Key key)
{
    const Shape shape = draft.scene().value(key).shape();
    const auto* polyline = std::get_if<Polyline>(&shape);
    const auto together = [&](const Position& a, const Position& b) {
        return positionIn(draft, a) == positionIn(draft, b);
    };
    Object& object = draft.change(key);
    for (std::size_t field = 0; field < object.fields.size(); ++field) {
        auto* rings = std::get_if<Rings>(&object.fields[field]);
        if (!rings)
            continue;
        for (Ring& ring : *rings) {
            std::vector<Position> corners = positionsOf(ring);
            corners.erase(std::unique(corners.begin(), corners.end(), together), corners.end());
            if ((!polyline || polyline->closed) && together(corners.front(), corners.back()))
                corners.pop_back();
            if (double(corners.size()) >= object.type->spec().fields[field].least)
                ring = ringOf(corners);
        }
    }
}

} // namespace

Edit Fix::edit(const Scene& scene) const
{
    if (!removed.empty())
        return removeObjects(scene, removed);
    Draft draft(scene);
    std::vector<Key> moved;
    for (const Move& move : moves) {
        moveInDraft(draft, move);
        moved.push_back(move.key);
    }
    sortDistinct(moved);
    for (const Key key : moved)
        dropRepeatedCorners(draft, key);
    dropLooseJoints(draft, moved);
    return std::move(draft).finish();
}

} // namespace carom
