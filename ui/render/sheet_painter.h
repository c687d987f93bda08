#pragma once

#include "core/io/figure/sheet.h"

#include <QImage>

namespace carom {

/// Measures with the fonts that sheets are painted in.
TextWidth sheetTextWidth();

/// `scale` is the image's pixels to each of the sheet's.
QSize imageSizeOf(const Sheet& sheet, double scale);
/// Null if there is not enough memory.
QImage imageOf(const Sheet& sheet, double scale);

QByteArray pdfOf(const Sheet& sheet);

} // namespace carom
