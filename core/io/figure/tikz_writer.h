#pragma once

#include "core/io/figure/sheet.h"

namespace carom {

/// A document of one page that is the figure's size, or just its `tikzpicture`. Characters that
/// LaTeX's basic fonts lack are added to `missing`.
QByteArray tikzOf(const Sheet& sheet, bool pictureOnly, QString& missing);

} // namespace carom
