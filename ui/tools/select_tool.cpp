#include "ui/tools/select_tool.h"

#include "core/drawing/picking.h"
#include "core/model/edits/corners.h"
#include "core/model/wall_search.h"

namespace carom {
namespace {

constexpr std::size_t mostWithHandles = 2;

/// Names where a level's nearest wall came from, if the pointer is on it.
void markWallSource(const Scene& scene, const Vec2& pointer, Page& page)
{
    constexpr double reach = 24; // pixels
    const auto nearest = scene.walls().closest(pointer);
    if (!nearest || std::abs(nearest->distance) > reach * page.pixel())
        return;
    if (const auto edge = edgeAt(scene.walls(), nearest->wall, nearest->at))
        page.shape(*edge, {Ink::Accent, Layer::Handle, Dash::Solid, 3});
    page.dot(nearest->at, Ink::Accent, DotStyle::Small);
    page.label({QString::fromStdString(scene.wallName(nearest->wall, nearest->at)),
                TextStyle::Value, Ink::Accent, nearest->at, nearest->at,
                page.viewport().flipped({1, -1}), 8 * page.pixel()});
}

} // namespace

void SelectTool::press(const Pointer& pointer)
{
    Document& document = m_canvas.document();
    const Target target = targetUnder(pointer);
    const bool wasSelected = target.key && document.isSelected(*target.key);
    if (!wasSelected) {
        Selection selection =
            pointer.modifiers & Qt::ShiftModifier ? document.selection() : Selection();
        if (target.key)
            selection.push_back(*target.key);
        document.select(std::move(selection));
    }
    m_pressed = {pointer, target, wasSelected};
}

void SelectTool::move(const Pointer& pointer)
{
    if (m_pressed && pointer.hasLeft(m_pressed->pointer)) {
        m_drag = startDrag(*std::exchange(m_pressed, std::nullopt));
        m_hover.key.reset();
    }
    m_hoverAt = pointer.at;
    if (m_drag)
        m_drag->update(pointer);
    else if (!m_pressed)
        m_hover = targetUnder(pointer);
}

void SelectTool::release(const Pointer& pointer)
{
    move(pointer);
    Document& document = m_canvas.document();
    if (const auto drag = std::move(m_drag)) {
        drag->finish();
    } else if (const auto click = std::exchange(m_pressed, std::nullopt);
               click && click->wasSelected) {
        Selection selection{*click->target.key};
        if (pointer.modifiers & Qt::ShiftModifier) {
            selection = document.selection();
            std::erase(selection, *click->target.key);
        }
        document.select(std::move(selection));
    }
}

/// On an outline it adds or removes a corner. On a note it goes to its text.
void SelectTool::doubleClick(const Pointer& pointer)
{
    const Target target = targetUnder(pointer);
    if (!target.key || pointer.modifiers) {
        press(pointer);
        return;
    }
    Document& document = m_canvas.document();
    const Object& object = document.settled().object(*target.key);
    const bool onLabel = target.handle && target.handle->part == Handle::Part::Label;
    if (!object.fieldOf(FieldKind::Corners) || object.locked || onLabel) {
        // Fast hands start a drag with what counts as a double click.
        press(pointer);
        if (!target.handle && object.fieldOf(FieldKind::Text))
            emit m_canvas.editRequested();
        return;
    }
    const double reach = 8 / m_canvas.view().scale;
    document.edit(target.handle ? Canvas::tr("Remove Corner") : Canvas::tr("Add Corner"),
                  [&](const Scene& scene, Selection& /*selection*/) {
                      return target.handle ? removeCorner(scene, target.handle->vertex)
                                           : addCorner(scene, *target.key, pointer.at, reach);
                  });
    if (!target.handle)
        press(pointer);
}

void SelectTool::abandon()
{
    m_hover = {};
    m_pressed.reset();
    m_drag.reset();
}

Qt::CursorShape SelectTool::cursor() const
{
    if (m_hover.handle)
        return Qt::PointingHandCursor;
    const Scene& scene = m_canvas.document().settled();
    if (!m_hover.key || !scene.has(*m_hover.key))
        return Qt::ArrowCursor;
    const Object& object = scene.object(*m_hover.key);
    return object.locked || object.isConstruction() || m_hover.onlyByReadout ? Qt::ArrowCursor
                                                                             : Qt::SizeAllCursor;
}

void SelectTool::illustrate(Page& page) const
{
    const Scene& scene = m_canvas.document().scene();
    std::vector<Key> keys = objectsWithHandles();
    if (const Document& document = m_canvas.document();
        m_hover.key &&
        !(document.isSelected(*m_hover.key) && document.selection().size() > mostWithHandles))
        keys.push_back(*m_hover.key);
    sortDistinct(keys);
    for (const Key key : keys)
        if (scene.has(key))
            markHandles({scene, key}, key == m_hover.key || m_canvas.document().isSelected(key),
                        page);
    if (m_hover.key && scene.levels().contains(*m_hover.key))
        markWallSource(scene, m_hoverAt, page);
    if (m_drag)
        m_drag->illustrate(page);
}

SelectTool::Target SelectTool::targetUnder(const Pointer& pointer) const
{
    const Document& document = m_canvas.document();
    const Scene& scene = document.settled();
    const std::vector<Key> under = m_canvas.objectsUnder(pointer);
    const auto selected =
        std::ranges::find_if(under, [&](Key key) { return document.isSelected(key); });
    if ((pointer.modifiers & Qt::AltModifier) && !under.empty()) {
        const std::size_t beneath = selected == under.end() ? 1 : selected - under.begin() + 1;
        return {under[beneath % under.size()]};
    }

    // A larger selection shows no handles, and moves as a whole wherever it is taken.
    if (selected != under.end() && document.selection().size() > mostWithHandles)
        return {*selected};

    // A point is the handle of all that is joined to it.
    const bool onPoint =
        !under.empty() && scene.kind(under.front()) == Kind::Point &&
        !isJoint(scene.object(under.front())) && !scene.object(under.front()).isConstruction() &&
        (m_canvas.view().toPage(scene.value(under.front()).center()) - pointer.pixel).norm() < 10;
    if (!onPoint) {
        std::vector<Key> candidates = objectsWithHandles();
        constexpr std::ptrdiff_t mostTried = 8;
        candidates.insert(candidates.end(), under.begin(),
                          under.begin() + std::min(std::ssize(under), mostTried));
        for (const Key key : candidates)
            if (const auto handle = handleAt({scene, key}, pointer.at, 1 / m_canvas.view().scale))
                return {key, handle};
    }
    // The rim of a label's box may lie over the very thing that it names.
    if (const Drawing::Text* text = m_canvas.labelUnder(pointer);
        text && text->anchor && !onPoint && !scene.object(*text->owner).locked &&
        Box(text->box.min() + Vec2(1, 3), text->box.max() - Vec2(1, 3)).contains(pointer.pixel))
        return {text->owner,
                Handle{Handle::Part::Label, {*text->owner}, text->box.center() - *text->anchor}};
    if (under.empty())
        return {};
    const Drawing::Text* text = m_canvas.labelUnder(pointer);
    return {under.front(), std::nullopt,
            text && !text->anchor && text->style != TextStyle::Note &&
                objectsAt(scene, pointer.at, 1 / m_canvas.view().scale).empty()};
}

std::vector<Key> SelectTool::objectsWithHandles() const
{
    const Selection& selection = m_canvas.document().selection();
    std::vector<Key> keys = selection.size() <= mostWithHandles ? selection : Selection();
    if (const auto ball = m_canvas.playback().ball(); ball && selection.empty())
        keys.push_back(*ball);
    return keys;
}

std::unique_ptr<Drag> SelectTool::startDrag(const Pressed& pressed) const
{
    if (pressed.target.handle)
        return dragHandle(m_canvas, *pressed.target.handle, pressed.pointer);
    const Scene& scene = m_canvas.document().settled();
    if (const auto key = pressed.target.key; key && !scene.object(*key).isLevel()) {
        const Object& object = scene.object(*key);
        if (pressed.target.onlyByReadout) {
            emit m_canvas.refused(
                Canvas::tr("A readout finds its own place. Only names can be dragged."));
            return nullptr;
        }
        if (object.locked)
            emit m_canvas.refused(Canvas::tr("“%1” is locked.").arg(object.name()));
        return dragSelection(m_canvas, *key, pressed.pointer);
    }
    // A level is a ground to draw a box on.
    if (pressed.target.key && !(pressed.pointer.modifiers & Qt::ShiftModifier))
        m_canvas.document().select({});
    return dragBox(m_canvas, pressed.pointer);
}

} // namespace carom
