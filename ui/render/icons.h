#pragma once

#include <QIcon>

namespace carom {

/// An icon from resources/icons, in the colours of whatever the palette is when it is painted.
QIcon themedIcon(const QString& name);

} // namespace carom
