#include "ui/render/drawing_painter.h"

#include "ui/render/raster.h"

#include <QPainter>

namespace carom {
namespace {

Raster::Pen penFor(const Style& style, const Theme& theme, float ratio)
{
    Raster::Pen pen{theme.color(style.ink).rgb(), style.width * ratio, style.opacity};
    if (style.dash != Dash::Solid) {
        const bool dotted = style.dash == Dash::Dotted;
        const float unit = std::max(style.width / 1.6F, 1.0F) * ratio;
        pen.dash = (dotted ? 0.4F : 4.5F) * unit;
        pen.period = pen.dash + 2.4F * unit + pen.width;
    }
    return pen;
}

} // namespace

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
            if (Layer(layer) == Layer::Grid) {
                // Upright or level, and crisp at any pixel ratio.
                const Vec2 half = Vec2::Constant(std::floor(ratio) / 2);
                raster.box({ratio * points[0] - half, ratio * points[1] + half},
                           theme.color(mark.style.ink).rgb(), 1);
            } else if (mark.form == Drawing::Form::Path) {
                raster.path(points, ratio, penFor(mark.style, theme, float(ratio)));
            } else if (mark.form == Drawing::Form::Disc) {
                raster.disc(ratio * points[0], ratio * mark.radius,
                            penFor(mark.style, theme, float(ratio)), mark.style.fill);
            } else if (mark.form == Drawing::Form::Boxes) {
                const QRgb color = theme.color(mark.style.ink).rgb();
                for (std::size_t i = 1; i < points.size(); i += 2)
                    raster.box({ratio * points[i - 1], ratio * points[i]}, color, mark.style.fill);
            } else {
                QColor color = theme.color(mark.style.ink);
                color.setAlphaF(mark.style.fill);
                corners.resize(0);
                std::ranges::transform(points, std::back_inserter(corners), toQt);
                painter.setBrush(color);
                painter.drawPolygon(corners);
            }
        }
    }
}

} // namespace carom
