#pragma once

#include "core/drawing/page.h"

#include <Qt>

namespace carom {

struct Pointer {
    Vec2 at;    // in the scene
    Vec2 pixel; // on the canvas
    Qt::KeyboardModifiers modifiers;

    /// Whether it has moved far enough from a press for that to be a drag, not a click.
    bool hasLeft(const Pointer& press) const { return (pixel - press.pixel).norm() > 4; }
};

/// What the left button does on the canvas.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    /// Also with no button down.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// Enter was pressed during a gesture.
    virtual void confirm() {}
    /// Enter was pressed with none under way.
    virtual void useWithoutPointer() {}
    /// The pointer is no longer over the canvas.
    virtual void leave() {}

    /// Whether a gesture is under way, which abandon() would end.
    virtual bool isBusy() const = 0;
    /// Forgets the gesture. The canvas takes back its preview.
    virtual void abandon() = 0;

    virtual std::optional<Key> hovered() const { return std::nullopt; }
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// Handles and other marks that belong to no object.
    virtual void illustrate(Page& page) const = 0;
};

} // namespace carom
