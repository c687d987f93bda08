#pragma once

#include "core/geometry/index/walls.h"
#include "core/model/scene.h"
#include "core/report/near_walls.h"

#include <QString>

namespace carom::report {

/// Gathers SVG elements that show part of a level. Looks are left to the page's style sheet.
class SvgView {
public:
    /// Shows all of `shown`, in `size` pixels.
    SvgView(const Box& shown, const Vec2& size, YAxis yAxis);

    const Vec2& size() const { return m_size; }
    /// Pixels to one of the level's units.
    double scale() const { return m_scale.x(); }
    Vec2 pixelOf(const Vec2& point) const;
    bool shows(const Vec2& point) const { return m_box.contains(point); }

    /// Outlines, or a coarse mosaic where they would take over `mostBytes`.
    void walls(const NearWalls& near, qsizetype mostBytes);
    void path(const char* style, std::span<const Vec2> points);
    void circle(const char* style, const Circle& circle);
    void scaleBar();

    // In pixels.
    void dot(const char* style, const Vec2& pixel, double radius);
    void line(const char* style, const Vec2& from, const Vec2& to);
    void text(const char* style, const Vec2& pixel, const QString& text);
    void inset(const SvgView& other, const Vec2& pixel);

    /// `description` is for those who cannot see it.
    QString svg(const QString& description) const;

private:
    QString ringData(std::vector<Vec2> ring) const;
    QString lineData(const Shape& shape) const;
    QString mosaicData(const Walls& index) const;

    Vec2 m_size;
    Vec2 m_center;
    Vec2 m_scale;
    Box m_box;
    Box m_reach; // a little more, so that edges made by clipping are out of sight
    QString m_elements;
};

/// Text as the content of an element or attribute.
QString escaped(const QString& text);

} // namespace carom::report
