#include "core/io/json/json_writer.h"

#include <charconv>

namespace carom {
namespace {

using Digits = std::array<char, 48>;

std::string_view spell(double number, Digits& digits)
{
    // Left to itself, to_chars writes a million as 1e+06.
    const double size = std::abs(number);
    const auto format = size == 0 || (size >= 1e-6 && size < 1e16) ? std::chars_format::fixed
                                                                   : std::chars_format::scientific;
    // Adding zero turns −0 into 0.
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, format).ptr};
}

} // namespace

std::string exactText(double number)
{
    Digits digits;
    return std::string(spell(number, digits));
}

JsonWriter& JsonWriter::open(char bracket)
{
    word({&bracket, 1});
    m_closers += bracket == '{' ? '}' : ']';
    m_afterItem = false;
    return *this;
}

JsonWriter& JsonWriter::close()
{
    const char closer = m_closers.back();
    m_closers.pop_back();
    if (m_breakWanted && m_afterItem)
        startLine();
    m_breakWanted = false;
    m_text += closer;
    m_afterItem = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    text(name);
    m_text += ": ";
    m_afterItem = false;
    return *this;
}

JsonWriter& JsonWriter::number(double value)
{
    Digits digits;
    return std::isfinite(value) ? word(spell(value, digits)) : null();
}

JsonWriter& JsonWriter::pair(const Vec2& value)
{
    return open('[').number(value.x()).number(value.y()).close();
}

JsonWriter& JsonWriter::text(std::string_view utf8)
{
    word("\"");
    for (const char c : utf8) {
        if (c == '"' || c == '\\')
            m_text += {'\\', c};
        else if (c == '\n')
            m_text += "\\n";
        else if (uchar(c) < ' ')
            m_text += {'\\', 'u', '0', '0', char('0' + c / 16), "0123456789abcdef"[c % 16]};
        else
            m_text += c;
    }
    m_text += '"';
    return *this;
}

JsonWriter& JsonWriter::breakLine()
{
    m_breakWanted = true;
    return *this;
}

void JsonWriter::endLine()
{
    m_text += '\n';
    m_afterItem = false;
}

void JsonWriter::flush()
{
    m_device.write(m_text.data(), qint64(m_text.size()));
    m_text.clear();
}

JsonWriter& JsonWriter::word(std::string_view word)
{
    startItem();
    m_text += word;
    m_afterItem = true;
    return *this;
}

void JsonWriter::startItem()
{
    constexpr std::size_t bufferSize = 1 << 16;
    if (m_text.size() > bufferSize)
        flush();
    if (m_afterItem)
        m_text += m_breakWanted ? "," : ", ";
    if (m_breakWanted)
        startLine();
}

void JsonWriter::startLine()
{
    m_text += '\n';
    m_text.append(2 * m_closers.size(), ' ');
    m_breakWanted = false;
}

} // namespace carom
