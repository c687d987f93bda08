#pragma once

#include "core/io/figure/sheet.h"

namespace carom {

/// The options give the unit of its width and height.
QByteArray svgOf(const Sheet& sheet, const ExportOptions& options);

} // namespace carom
