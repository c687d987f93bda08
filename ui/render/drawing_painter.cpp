#include "ui/render/drawing_painter.h"

#include "core/drawing/look.h"

#include <QPainter>

namespace carom {

Raster::Pen rasterPen(const Style& style, QRgb color, float ratio)
{
    Raster::Pen pen{color, style.width * ratio, style.opacity};
    if (style.dash != Dash::Solid) {
        const DashPattern pattern = dashPatternOf(style);
        pen.dash = pattern.dash * ratio;
        pen.period = (pattern.dash + pattern.gap) * ratio;
    }
    return pen;
}

void paintMarks(const Drawing& drawing, const Theme& theme, QImage& image, Layer first, Layer last)
{
    const double ratio = image.devicePixelRatio();
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    Raster raster(image);
    QPolygonF corners;
    for (auto layer = std::size_t(first); layer <= std::size_t(last); ++layer) {
        // The tints in this layer have their edges under lines, where smoothing would be wasted.
        painter.setRenderHint(QPainter::Antialiasing, Layer(layer) != Layer::Trail);
        for (const Drawing::Mark& mark : drawing.layers[layer]) {
            const std::span<const Vec2> points = drawing.pointsOf(mark);
            const QRgb color = theme.color(mark.style.ink).rgb();
            if (Layer(layer) == Layer::Grid) {
                // Upright or level, and crisp at any pixel ratio.
                const Vec2 half = Vec2::Constant(std::floor(ratio) / 2);
                raster.box({ratio * points[0] - half, ratio * points[1] + half}, color, 1);
            } else if (mark.form == Drawing::Form::Path) {
                raster.path(points, ratio, rasterPen(mark.style, color, float(ratio)));
            } else if (mark.form == Drawing::Form::Disc) {
                raster.disc(ratio * points[0], ratio * mark.radius,
                            rasterPen(mark.style, color, float(ratio)), mark.style.fill);
            } else if (mark.form == Drawing::Form::Boxes) {
                for (std::size_t i = 1; i < points.size(); i += 2)
                    raster.box({ratio * points[i - 1], ratio * points[i]}, color, mark.style.fill);
            } else {
                QColor tint(color);
                tint.setAlphaF(mark.style.fill);
                corners.resize(0);
                std::ranges::transform(points, std::back_inserter(corners), toQt);
                painter.setBrush(tint);
                painter.drawPolygon(corners);
            }
        }
    }
}

} // namespace carom
