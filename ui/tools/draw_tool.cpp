#include "ui/tools/draw_tool.h"

#include "core/drawing/grid.h"
#include "core/model/object_type.h"

namespace carom {

using Gesture = Recipe::Gesture;

void DrawTool::press(const Pointer& pointer)
{
    const Snap place = snap(pointer);
    const auto isOn = [&](const Snap& other) {
        return (m_canvas.view().toPage(other.at) - pointer.pixel).norm() < 8 ||
               other.at == place.at;
    };
    if (m_places.empty()) {
        m_places.push_back(place);
        m_firstPress = pointer;
        preview(m_places);
    } else if (isOn(m_places.back())) {
        confirm();
    } else if (m_places.size() > 2 && isOn(m_places.front())) {
        commit(m_places, true);
    } else {
        m_places.push_back(place);
        if (m_recipe.gesture != Gesture::Chain)
            commit(m_places, false);
    }
}

void DrawTool::move(const Pointer& pointer)
{
    m_next = snap(pointer);
    if (m_places.empty() || (m_firstPress && !pointer.hasLeft(*m_firstPress)))
        return;
    std::vector<Snap> places = m_recipe.gesture == Gesture::Spot ? std::vector<Snap>() : m_places;
    places.push_back(*m_next);
    preview(places);
}

void DrawTool::release(const Pointer& pointer)
{
    if (!m_firstPress)
        return;
    const bool dragged = pointer.hasLeft(*m_firstPress);
    const Snap place = snap(pointer);
    m_firstPress.reset();
    if (m_recipe.gesture == Gesture::Spot) {
        commit({dragged ? place : m_places.front()}, false);
    } else if (dragged && place.at != m_places.front().at) {
        commit({m_places.front(), place}, false);
    } else if (m_recipe.gesture == Gesture::Round) {
        const Vec2 toRim = sampleAt(pointer).back().at - sampleAt(pointer).front().at;
        commit({m_places.front(), {m_places.front().at + toRim}}, false);
    }
}

void DrawTool::confirm()
{
    if (m_recipe.gesture == Gesture::Chain && m_places.size() > 1)
        commit(m_places, false);
}

void DrawTool::useWithoutPointer()
{
    dropSample({m_canvas.view().center, m_canvas.view().size / 2, {}});
    emit m_canvas.toolFinished();
}

void DrawTool::abandon()
{
    m_places.clear();
    m_next.reset();
    m_firstPress.reset();
    m_previewIds.clear();
}

void DrawTool::illustrate(Page& page) const
{
    for (const Snap& place : m_places)
        page.dot(place.at, Ink::Accent, DotStyle::Small);
    if (m_next)
        m_next->illustrate(page);
}

void DrawTool::previewSample(const Pointer& pointer)
{
    preview(sampleAt(pointer));
}

void DrawTool::dropSample(const Pointer& pointer)
{
    commit(sampleAt(pointer), false);
}

Snap DrawTool::snap(const Pointer& pointer) const
{
    const Snapper snapper = m_canvas.snapper(pointer);
    if (m_places.empty() || m_recipe.gesture == Gesture::Spot)
        return snapper.point(pointer.at);
    const Vec2& last = m_places.back().at;
    if (m_recipe.gesture == Gesture::Round)
        return {last + Vec2(snapper.radius({last, (pointer.at - last).norm()}), 0)};
    return snapper.point(pointer.at, last);
}

std::vector<Snap> DrawTool::sampleAt(const Pointer& pointer) const
{
    const GridSpacing grid(m_canvas.view().scale);
    const auto onGrid = [&grid](const Vec2& point) {
        return Vec2(grid.snap(point.x()), grid.snap(point.y()));
    };
    std::vector<Snap> places;
    places.reserve(m_recipe.sample.size());
    for (const Vec2& offset : m_recipe.sample)
        places.push_back({onGrid(pointer.at + offset * grid.minor())});
    return places;
}

/// Without a draft to add joints to, the object only lies where it would be joined.
std::optional<Object> DrawTool::make(std::span<const Snap> places, bool closed,
                                     Draft* joining) const
{
    std::vector<Position> positions;
    for (const Snap& place : places)
        positions.emplace_back(place.at);
    std::optional<Object> object = m_recipe.make(positions, closed);
    if (!object || !joining || !(object->hasEnds() || object->wall))
        return object;

    // A centre follows a named point, but is not tied to the end of a wall.
    const bool makesJoints = m_recipe.gesture != Gesture::Round;
    mapPositions(*object, [&](const Position& position) -> Position {
        for (const Snap& place : places)
            if (place.vertex && place.at == std::get<Vec2>(position) &&
                (makesJoints ||
                 (!place.vertex->place && !isJoint(joining->object(place.vertex->key)))))
                return pointAt(*joining, *place.vertex);
        return position;
    });
    return object;
}

void DrawTool::preview(std::span<const Snap> places)
{
    std::optional<Object> object = make(places, false, nullptr);
    if (!object)
        return;
    // Finding a free id takes a pass over the scene, so it is done once.
    std::string& id = m_previewIds[object->type];
    object->id = id;
    Draft draft(m_canvas.document().settled());
    id = draft.object(draft.add(std::move(*object))).id;
    m_canvas.document().preview(std::move(draft).finish());
}

void DrawTool::commit(const std::vector<Snap>& places, bool closed)
{
    const std::optional<Object> plain = make(places, closed, nullptr);
    if (!plain)
        return;
    m_canvas.document().edit(Canvas::tr("Add %1").arg(plain->type->spec().title),
                             [&](const Scene& scene, Selection& selection) {
                                 Draft draft(scene);
                                 selection = {draft.add(*make(places, closed, &draft))};
                                 return std::move(draft).finish();
                             });
    if (!m_recipe.repeats)
        emit m_canvas.toolFinished();
    if (plain->fieldOf(FieldKind::Text))
        emit m_canvas.editRequested();
}

} // namespace carom
