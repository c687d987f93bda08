#include "ui/tools/drags.h"

#include "core/drawing/bulk.h"
#include "core/drawing/picking.h"
#include "core/drawing/scene_drawing.h"
#include "core/model/ball_path.h"
#include "core/model/edits/moving.h"

namespace carom {
namespace {

/// In objects, the most that can be moved and evaluated anew for each frame.
constexpr std::size_t mostPreviewed = 5000;

/// What a drag carries along.
class Load {
public:
    Load() = default;

    /// The keys include their own dependents.
    Load(const Scene& scene, const std::vector<Key>& keys)
    {
        constexpr std::size_t cornersWorthAnObject = 10;
        auto isCarried = std::make_shared<std::vector<bool>>(scene.keyCount());
        std::size_t weight = keys.size();
        for (const Key key : keys) {
            (*isCarried)[key] = true;
            weight += scene.object(key).cornerCount() / cornersWorthAnObject;
        }
        isMoving = [isCarried](Key key) -> bool { return (*isCarried)[key]; };
        isHeavy = weight > mostPreviewed;
    }

    static Load ofObject(const Scene& scene, Key key)
    {
        return {scene, scene.withDependents(std::array{key})};
    }

    static Load ofSelection(const Document& document)
    {
        if (document.selection().size() <= mostPreviewed)
            return {document.settled(), carriedBy(document.settled(), document.selection())};
        Load load;
        load.isMoving = [&document](Key key) { return document.isSelected(key); };
        load.isHeavy = true;
        load.isWhole = false;
        return load;
    }

    Snapper::IsMoving isMoving;
    bool isHeavy = false;
    /// If not, a join could be to something that depends on the end.
    bool isWhole = true;
};

/// A drag that previews an edit as it goes, and makes one undo step of the last. With a heavy
/// load it only sketches where things will land.
class EditingDrag : public Drag {
public:
    EditingDrag(Canvas& canvas, QString name, Load load)
        : m_canvas(canvas), m_name(std::move(name)), m_load(std::move(load))
    {
    }

    void update(const Pointer& pointer) final
    {
        m_snap = aim(pointer, m_canvas.snapper(pointer, m_load.isMoving));
        if (m_load.isHeavy)
            return;
        Draft draft(scene());
        change(draft, m_snap.at);
        m_canvas.document().preview(std::move(draft).finish());
    }

    void finish() final
    {
        m_canvas.document().edit(m_name, [this](const Scene& settled, Selection& /*selection*/) {
            Draft draft(settled);
            change(draft, m_snap.at);
            if (const auto end = draggedEnd();
                end && m_snap.vertex && canJoin(settled, *end) && m_load.isWhole)
                join(draft, *end, *m_snap.vertex);
            return std::move(draft).finish();
        });
    }

    void illustrate(Page& page) const final
    {
        if (m_load.isHeavy)
            sketch(m_snap.at, page);
        m_snap.illustrate(page);
    }

protected:
    const Scene& scene() const { return m_canvas.document().settled(); }
    const Selection& selection() const { return m_canvas.document().selection(); }

    virtual Snap aim(const Pointer& pointer, const Snapper& snapper) const = 0;
    virtual void change(Draft& draft, const Vec2& aimed) const = 0;
    virtual std::optional<Vertex> draggedEnd() const { return std::nullopt; }
    virtual void sketch(const Vec2& aimed, Page& page) const
    {
        page.dot(aimed, Ink::Accent, DotStyle::Solid);
    }

private:
    Canvas& m_canvas;
    QString m_name;
    Load m_load;
    Snap m_snap;
};

class CornerDrag : public EditingDrag {
public:
    CornerDrag(Canvas& canvas, const Handle& handle, const Pointer& press)
        : EditingDrag(
              canvas, Canvas::tr("Move Vertex"),
              Load::ofObject(canvas.document().settled(),
                             movableSource(canvas.document().settled(), handle.vertex)->key)),
          m_vertex(handle.vertex), m_grip(handle.at - press.at)
    {
    }

private:
    Snap aim(const Pointer& pointer, const Snapper& snapper) const override
    {
        return snapper.point(pointer.at + m_grip,
                             neighbourOf({scene(), m_vertex.key}, *m_vertex.place));
    }
    void change(Draft& draft, const Vec2& aimed) const override
    {
        moveVertex(draft, m_vertex, aimed);
    }
    std::optional<Vertex> draggedEnd() const override { return m_vertex; }

    Vertex m_vertex;
    Vec2 m_grip;
};

/// Aims at (radius, 0).
class RimDrag : public EditingDrag {
public:
    RimDrag(Canvas& canvas, const Vertex& rim)
        : EditingDrag(canvas, Canvas::tr("Resize"),
                      Load::ofObject(canvas.document().settled(), rim.key)),
          m_rim(rim)
    {
    }

private:
    Snap aim(const Pointer& pointer, const Snapper& snapper) const override
    {
        const Vec2 center = scene().value(m_rim.key).center();
        return {Vec2(snapper.radius({center, (pointer.at - center).norm()}), 0)};
    }
    void change(Draft& draft, const Vec2& aimed) const override
    {
        draft.change(m_rim.key).set(m_rim.place->field, aimed.x());
    }
    void sketch(const Vec2& aimed, Page& page) const override
    {
        page.shape(Circle{scene().value(m_rim.key).center(), aimed.x()}, {Ink::Accent});
    }

    Vertex m_rim;
};

/// Aims at the velocity itself.
class VelocityDrag : public EditingDrag {
public:
    VelocityDrag(Canvas& canvas, const Vertex& tip)
        : EditingDrag(canvas, Canvas::tr("Set Velocity"), {}), m_tip(tip),
          m_divisor(
              arrowDivisor(scene().value(tip.key).as<Ball>()->velocity, 1 / canvas.view().scale))
    {
    }

private:
    Snap aim(const Pointer& pointer, const Snapper& snapper) const override
    {
        return {m_divisor * snapper.vector(pointer.at - scene().value(m_tip.key).center())};
    }
    void change(Draft& draft, const Vec2& aimed) const override
    {
        draft.change(m_tip.key).set(m_tip.place->field, aimed);
    }

    Vertex m_tip;
    double m_divisor;
};

/// Aims at (offset, 0).
class OffsetDrag : public EditingDrag {
public:
    OffsetDrag(Canvas& canvas, const Vertex& line)
        : EditingDrag(canvas, Canvas::tr("Move Dimension"), {}), m_line(line)
    {
    }

private:
    Snap aim(const Pointer& pointer, const Snapper& snapper) const override
    {
        const Node node(scene(), m_line.key);
        const Vec2 along = (node.position({1}) - node.position({0})).normalized();
        return {Vec2(snapper.roundLength(cross(along, pointer.at - node.position({0}))), 0)};
    }
    void change(Draft& draft, const Vec2& aimed) const override
    {
        draft.change(m_line.key).set(m_line.place->field, aimed.x());
    }

    Vertex m_line;
};

/// Aims at the label's offset in pixels, which the handle gives as it was.
class LabelDrag : public EditingDrag {
public:
    LabelDrag(Canvas& canvas, const Handle& handle, const Pointer& press)
        : EditingDrag(canvas, Canvas::tr("Move Label"), {}), m_key(handle.vertex.key),
          m_grip(handle.at - press.pixel)
    {
    }

private:
    Snap aim(const Pointer& pointer, const Snapper& /*snapper*/) const override
    {
        return {(pointer.pixel + m_grip).array().round().min(farthestLabel).max(-farthestLabel)};
    }
    void change(Draft& draft, const Vec2& aimed) const override
    {
        draft.change(m_key).labelOffset = {std::int16_t(aimed.x()), std::int16_t(aimed.y())};
    }

    Key m_key;
    Vec2 m_grip;
};

/// The grabbed object's nearest vertex does the snapping for the whole selection.
class MoveDrag : public EditingDrag {
public:
    MoveDrag(Canvas& canvas, Key grabbed, const Pointer& press)
        : EditingDrag(canvas, Canvas::tr("Move"), Load::ofSelection(canvas.document())),
          m_grabbed(grabbed), m_anchor(anchorOf({scene(), grabbed}, press.at)),
          m_start(m_anchor ? Node(scene(), grabbed).position(*m_anchor->place) : press.at),
          m_grip(m_start - press.at)
    {
        if (m_anchor && !movableSource(scene(), *m_anchor))
            m_anchor.reset();
    }

private:
    Snap aim(const Pointer& pointer, const Snapper& snapper) const override
    {
        const Vec2 wanted = pointer.at + m_grip;
        const bool round = m_anchor && ((Kind::Ball | Kind::Circle) & scene().kind(m_grabbed));
        if (round && !(pointer.modifiers & Qt::ShiftModifier))
            return snapper.center(
                {wanted, std::get<Circle>(scene().value(m_grabbed).shape()).radius});
        return snapper.point(wanted, m_start);
    }

    void change(Draft& draft, const Vec2& aimed) const override
    {
        moveObjects(draft, selection(), aimed - m_start);
        // Adding the offset would miss the snapped place by a rounding error.
        if (m_anchor)
            moveVertex(draft, *m_anchor, aimed);
    }

    std::optional<Vertex> draggedEnd() const override { return m_anchor; }

    /// A sample of the selection, and an arrow for the move.
    void sketch(const Vec2& aimed, Page& page) const override
    {
        constexpr std::size_t mostSketched = 1500;
        Viewport shifted = page.viewport();
        shifted.center -= aimed - m_start;
        Page ghost(shifted, page.drawing());
        for (std::size_t i = 0; i < selection().size(); i += selection().size() / mostSketched + 1)
            if (const Key key = selection()[i];
                !isBulky(scene(), key) && !scene().object(key).locked)
                markTinted({scene(), key}, ghost);
        page.arrow({m_start, aimed - m_start}, {Ink::Orange, Layer::Handle, Dash::Solid, 3});
    }

    Key m_grabbed;
    std::optional<Vertex> m_anchor;
    Vec2 m_start;
    Vec2 m_grip;
};

class BoxDrag : public Drag {
public:
    BoxDrag(Canvas& canvas, const Pointer& press)
        : m_canvas(canvas), m_start(press.at), m_box(press.at)
    {
    }

    void update(const Pointer& pointer) override { m_box = Box(m_start).extend(pointer.at); }

    void finish() override
    {
        const double pixel = 1 / m_canvas.view().scale;
        m_canvas.document().selectFrom([&](const Scene& scene, Selection& selection) {
            std::ranges::copy(objectsWithin(scene, m_box, pixel), std::back_inserter(selection));
        });
    }

    void illustrate(Page& page) const override
    {
        page.shape(Polygon{{m_box.corner(Box::BottomLeft), m_box.corner(Box::BottomRight),
                            m_box.corner(Box::TopRight), m_box.corner(Box::TopLeft)}},
                   {Ink::Accent, Layer::Handle, Dash::Solid, 1, 1, 0.08F});
    }

private:
    Canvas& m_canvas;
    Vec2 m_start;
    Box m_box;
};

} // namespace

std::unique_ptr<Drag> dragHandle(Canvas& canvas, const Handle& handle, const Pointer& press)
{
    if (handle.part == Handle::Part::Corner)
        return std::make_unique<CornerDrag>(canvas, handle, press);
    if (handle.part == Handle::Part::Rim)
        return std::make_unique<RimDrag>(canvas, handle.vertex);
    if (handle.part == Handle::Part::Offset)
        return std::make_unique<OffsetDrag>(canvas, handle.vertex);
    if (handle.part == Handle::Part::Label)
        return std::make_unique<LabelDrag>(canvas, handle, press);
    return std::make_unique<VelocityDrag>(canvas, handle.vertex);
}

std::unique_ptr<Drag> dragSelection(Canvas& canvas, Key grabbed, const Pointer& press)
{
    return std::make_unique<MoveDrag>(canvas, grabbed, press);
}

std::unique_ptr<Drag> dragBox(Canvas& canvas, const Pointer& press)
{
    return std::make_unique<BoxDrag>(canvas, press);
}

} // namespace carom
