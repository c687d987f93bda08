#pragma once

#include "core/drawing/page.h"
#include "core/model/edits/joining.h"
#include "ui/canvas/tool.h"

namespace carom {

struct Snap {
    enum class To : std::uint8_t { Nothing, Vertex, Crossing, Edge, Touch, Grid };

    Vec2 at;
    To to = To::Nothing;
    std::optional<Vertex> vertex; // if an end can be joined to what it snapped to

    void illustrate(Page& page) const;
};

/// Finds where a dragged point should land. Ctrl inverts `enabled`.
class Snapper {
public:
    using IsMoving = std::function<bool(Key)>;

    /// Moving objects are not snapped to.
    Snapper(const Scene& scene, const Viewport& viewport, bool enabled, IsMoving isMoving,
            Qt::KeyboardModifiers modifiers);

    /// To a vertex, else a crossing, an edge, the grid. With Shift, to 15° steps round `pivot`.
    Snap point(const Vec2& wanted, const std::optional<Vec2>& pivot = std::nullopt) const;
    /// For the centre of a circle: to where it just touches a wall, else the grid.
    Snap center(const Circle& wanted) const;
    /// To where the circle just touches a wall, else to a round length.
    double radius(const Circle& wanted) const;
    /// For a vector that ends at no place in particular: to round numbers, or 15° steps.
    Vec2 vector(const Vec2& wanted) const;
    double roundLength(double wanted) const;

private:
    struct Nearby;

    Nearby nearby(const Vec2& point, double reach) const;
    std::optional<Vertex> vertexAt(Key key, const Vec2& at) const;
    Snap onGrid(const Vec2& wanted) const;
    Vec2 inSteps(const Vec2& wanted) const;

    const Scene& m_scene;
    IsMoving m_isMoving;
    double m_pixel;
    bool m_enabled;
    bool m_stepped;
};

} // namespace carom
