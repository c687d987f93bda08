#pragma once

#include "core/model/edits/joining.h"
#include "core/model/node.h"
#include "ui/canvas/tool.h"

namespace carom {

/// A part of an object that is dragged by itself.
struct Handle {
    enum class Part : std::uint8_t { Corner, Rim, Velocity, Offset, Label };

    Part part;
    Vertex vertex; // but for a corner, the place is just a field, and a label has none
    Vec2 at;       // for a label, its offset in pixels
};

/// The nearest handle of the object within reach of the point. The whole rim is a handle.
std::optional<Handle> handleAt(const Node& node, const Vec2& point, double pixel);

void markHandles(const Node& node, bool withRim, Page& page);

/// The centre of a circle or ball, else the object's position nearest to the point.
std::optional<Vertex> anchorOf(const Node& node, const Vec2& point);

/// The other end of the edge that leads to the vertex.
std::optional<Vec2> neighbourOf(const Node& node, const Place& place);

} // namespace carom
