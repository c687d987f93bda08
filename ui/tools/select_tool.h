#pragma once

#include "ui/tools/drags.h"

namespace carom {

/// Selects on a click, and on a drag starts whichever gesture suits what is under the pointer.
class SelectTool : public Tool {
public:
    explicit SelectTool(Canvas& canvas) : m_canvas(canvas) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void useWithoutPointer() override { emit m_canvas.editRequested(); }
    void leave() override { m_hover = {}; }

    bool isBusy() const override { return m_pressed || m_drag; }
    void abandon() override;

    std::optional<Key> hovered() const override { return m_hover.key; }
    Qt::CursorShape cursor() const override;
    void illustrate(Page& page) const override;

private:
    struct Target {
        std::optional<Key> key;
        std::optional<Handle> handle;
        bool onlyByReadout = false; // such as a ball's distance, which lies far from the ball
    };

    /// A press that is not yet known to be a click or a drag.
    struct Pressed {
        Pointer pointer;
        Target target;
        bool wasSelected;
    };

    Target targetUnder(const Pointer& pointer) const;
    /// Those that show their handles without being hovered.
    std::vector<Key> objectsWithHandles() const;
    std::unique_ptr<Drag> startDrag(const Pressed& pressed) const;

    Canvas& m_canvas;
    Target m_hover;
    Vec2 m_hoverAt = Vec2::Zero();
    std::optional<Pressed> m_pressed;
    std::unique_ptr<Drag> m_drag;
};

} // namespace carom
