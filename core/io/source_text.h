#pragma once

#include <QStringList>

#include <span>
#include <string_view>

namespace carom {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Text from a file, in quotation marks and cut to a length that suits a message.
inline QString inQuotes(std::string_view utf8)
{
    constexpr qsizetype longest = 60;
    const QString text = QString::fromUtf8(utf8.substr(0, 4 * longest + 4));
    return u'"' + (text.size() > longest ? text.left(longest) + u'…' : text) + u'"';
}

inline QString commaList(std::span<const char* const> names)
{
    return QStringList(names.begin(), names.end()).join(", ");
}

} // namespace carom
