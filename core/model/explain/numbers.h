#pragma once

#include "core/geometry/vectors.h"

#include <QString>

namespace carom {

/// For reading at a glance: two decimals or three digits, whichever is more, and a true minus.
QString formatNumber(double number);
QString formatPair(const Vec2& pair);
/// The same text, with spaces at which no line is broken inside each pair.
QString withPairsWhole(QString text);
QString formatDegrees(double radians);

} // namespace carom
