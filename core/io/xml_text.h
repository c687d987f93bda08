#pragma once

#include <QRegularExpression>

namespace carom {

/// Replaces the characters that XML cannot hold, even when they are escaped.
inline QString xmlText(const QString& text)
{
    static const QRegularExpression illegal(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(text.toUtf8()).replace(illegal, QChar(QChar::ReplacementCharacter));
}

} // namespace carom
