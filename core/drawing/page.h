#pragma once

#include "core/drawing/drawing.h"
#include "core/drawing/label_placement.h"
#include "core/drawing/viewport.h"

namespace carom {

/// The figure that makes a drawing: it maps to pixels, clips, and gives arrows their heads.
class Page : public Figure {
public:
    Page(const Viewport& viewport, Drawing& drawing);

    const Viewport& viewport() const { return m_viewport; }
    Drawing& drawing() { return m_drawing; }

    /// Whose marks and labels follow, and whether the labels are shown even on a crowded page.
    void setOwner(std::optional<Key> owner, bool wanted)
    {
        m_owner = m_drawing.owner = owner;
        m_wanted = wanted;
    }
    /// Call once, after everything else.
    void placeLabels(const MeasureText& measure, double fussiness = 1);

    double pixel() const override { return 1 / m_viewport.scale; }
    std::optional<Box> visible() const override;
    void shape(const Shape& shape, const Style& style) override;
    void arrow(const Arrow& arrow, const Style& style) override;
    void dot(const Vec2& at, Ink ink, DotStyle style) override;
    void arc(const Vec2& vertex, const Vec2& a, const Vec2& b, double radius, Ink ink) override;
    void rightAngle(const Vec2& corner, const Vec2& a, const Vec2& b, Ink ink) override;
    void legs(std::span<const Leg> legs, const Style& style) override;
    void label(const Label& label) override;

private:
    // These take page coordinates.
    void line(const Straight& straight, const Style& style);
    void path(std::span<const Vec2> points, const Style& style);
    void circle(const Vec2& center, double radius, const Style& style);
    void hugeCircle(const Vec2& center, double radius, const Style& style);

    void outline(const Points& points, bool closed, const Style& style);
    void fill(const Polygon& polygon, const Style& style);
    void curve(const Leg& leg, double from, double to, int depth);

    Viewport m_viewport;
    Box m_clip;
    Drawing& m_drawing;
    std::optional<Key> m_owner;
    bool m_wanted = true;
    std::vector<PendingLabel> m_labels;
    std::vector<Vec2> m_mapped;
    std::vector<Vec2> m_run;
};

} // namespace carom
