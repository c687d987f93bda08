#pragma once

#include <QString>

namespace carom {

/// Plain text as ASCII source that LaTeX sets with no package and only its basic fonts. A character
/// that those lack becomes an empty box, and is added to `missing` if it is not yet there.
QByteArray texText(const QString& text, QString& missing);

} // namespace carom
