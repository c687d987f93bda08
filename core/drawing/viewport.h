#pragma once

#include "core/geometry/vectors.h"

namespace carom {

/// Which part of a scene a page shows. Page coordinates are pixels from the top left, y down.
/// It is all doubles, measured from the centre, so a view at (10⁹, 10⁹) is as sharp as any.
struct Viewport {
    Vec2 center = Vec2::Zero();
    double scale = 50; // pixels to the unit
    Vec2 size{800, 600};
    bool yDown = false;

    /// The same direction and length, with the page's y.
    Vec2 flipped(const Vec2& v) const { return {v.x(), yDown ? v.y() : -v.y()}; }
    Vec2 toPage(const Vec2& point) const { return flipped(point - center) * scale + size / 2; }
    Vec2 toScene(const Vec2& pixel) const { return center + flipped(pixel - size / 2) / scale; }

    /// What is in view, and `margin` pixels more.
    Box visible(double margin = 0) const;

    Viewport panned(const Vec2& pixels) const;
    /// Keeps the point under `pixel` where it is, and stops where digits would run out.
    Viewport zoomed(double factor, const Vec2& pixel) const;
    /// Keeps its scale if the box is a single point.
    Viewport fitted(const Box& box, double margin) const;

    bool operator==(const Viewport&) const = default;
};

} // namespace carom
