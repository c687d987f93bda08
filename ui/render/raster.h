#pragma once

#include "core/model/explain/figure.h"

#include <QImage>

namespace carom {

/// Smooth lines and discs, straight into a 32-bit image, in its own pixels. QPainter turns each
/// into an outline first, which is several times too slow for a frame of a thousand of them.
class Raster {
public:
    struct Pen {
        QRgb color;
        float width;
        float opacity;
        float dash = 0;   // the length of a dash; a dot has almost none
        float period = 0; // from one dash to the next; 0 for a solid line
    };

    explicit Raster(QImage& image);

    /// With round ends and corners.
    void path(std::span<const Vec2> points, double scale, const Pen& pen);
    /// `fill` is the opacity of the inside.
    void disc(const Vec2& center, double radius, const Pen& pen, float fill);
    void box(const Box& box, QRgb color, float opacity);

private:
    void hairline(Vec2 from, Vec2 to, QRgb color, float opacity);
    void capsule(const Vec2& from, const Vec2& to, const Pen& pen);
    void dashes(const Vec2& from, const Vec2& to, const Pen& pen, double& phase);
    void dashedCircle(const Vec2& center, double radius, const Pen& pen);

    QRgb* row(int y) const { return m_pixels + std::ptrdiff_t(y) * m_stride; }

    QRgb* m_pixels;
    int m_width;
    int m_height;
    int m_stride;
};

} // namespace carom
