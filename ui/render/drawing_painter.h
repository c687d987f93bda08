#pragma once

#include "core/drawing/drawing.h"
#include "ui/render/raster.h"
#include "ui/render/theme.h"

#include <QImage>

namespace carom {

inline QPointF toQt(const Vec2& point)
{
    return {point.x(), point.y()};
}

inline Vec2 fromQt(const QPointF& point)
{
    return {point.x(), point.y()};
}

/// `ratio` is the image's pixels to each of the style's.
Raster::Pen rasterPen(const Style& style, QRgb color, float ratio);

/// Paints the marks of the layers `first` to `last`, at the image's pixel ratio. Any thread may.
void paintMarks(const Drawing& drawing, const Theme& theme, QImage& image,
                Layer first = Layer::Grid, Layer last = Layer::Handle);

} // namespace carom
