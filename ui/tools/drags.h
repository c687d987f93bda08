#pragma once

#include "ui/canvas/canvas.h"
#include "ui/tools/handles.h"

namespace carom {

/// One gesture of the select tool, from the first move after a press until the release.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void update(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    virtual void illustrate(Page& /*page*/) const {}
};

std::unique_ptr<Drag> dragHandle(Canvas& canvas, const Handle& handle, const Pointer& press);
/// Moves the selection, of which `grabbed` is under the pointer.
std::unique_ptr<Drag> dragSelection(Canvas& canvas, Key grabbed, const Pointer& press);
std::unique_ptr<Drag> dragBox(Canvas& canvas, const Pointer& press);

} // namespace carom
