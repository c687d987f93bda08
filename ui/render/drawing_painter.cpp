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
        pen.dash = (dotted ? 0.4F : 4.5F) * ratio;
        pen.period = pen.dash + 2.4F * ratio + pen.width;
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
            if (mark.form == Drawing::Form::Path) {
                raster.path(points, ratio, penFor(mark.style, theme, float(ratio)));
            } else if (mark.form == Drawing::Form::Disc) {
                raster.disc(ratio * points[0], ratio * mark.radius,
                            penFor(mark.style, theme, float(ratio)), mark.style.fill);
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
