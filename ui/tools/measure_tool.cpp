#include "ui/tools/measure_tool.h"

#include "core/model/object_type.h"

namespace carom {

void MeasureTool::press(const Pointer& pointer)
{
    if (!m_first) {
        m_first = endUnder(pointer);
        m_firstPress = pointer;
    }
}

void MeasureTool::move(const Pointer& pointer)
{
    m_next = endUnder(pointer);
    if (m_first && pointer.hasLeft(*m_firstPress))
        m_canvas.document().preview(measure(m_canvas.document().settled(), *m_next));
}

void MeasureTool::release(const Pointer& pointer)
{
    if (!m_first || !pointer.hasLeft(*m_firstPress))
        return;
    m_canvas.document().edit(Canvas::tr("Measure"), [&](const Scene& scene, Selection& selection) {
        Edit edit = measure(scene, endUnder(pointer));
        selection = {edit.changes.back().key};
        return edit;
    });
    emit m_canvas.toolFinished();
}

void MeasureTool::abandon()
{
    m_first.reset();
    m_next.reset();
}

void MeasureTool::illustrate(Page& page) const
{
    if (m_next && !m_next->object)
        m_next->place.illustrate(page);
    if (m_first && !m_first->object)
        page.dot(m_first->place.at, Ink::Accent, DotStyle::Small);
}

MeasureTool::End MeasureTool::endUnder(const Pointer& pointer) const
{
    const Scene& scene = m_canvas.document().settled();
    End end{std::nullopt, m_canvas.snapper(pointer).point(pointer.at)};
    for (const Key key : m_canvas.objectsUnder(pointer)) {
        const bool secondLevel = m_first && m_first->object &&
                                 scene.kind(*m_first->object) == Kind::Level &&
                                 scene.kind(key) == Kind::Level;
        if (((centredKinds | wallKinds | Kind::Level) & scene.kind(key)) && !secondLevel &&
            !(m_first && m_first->object == key)) {
            end.object = key;
            break;
        }
    }
    return end;
}

Edit MeasureTool::measure(const Scene& scene, const End& second) const
{
    Draft draft(scene);
    const auto refTo = [&draft](const End& end) {
        return Ref{end.object ? *end.object
                              : draft.add(Object(*findType("point"), {asField(end.place.at)}))};
    };
    draft.add(Object(*findType("distance"), {RefPair{refTo(*m_first), refTo(second)}}));
    return std::move(draft).finish();
}

} // namespace carom
