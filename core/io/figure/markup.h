#pragma once

#include <QHash>
#include <QString>

#include <array>
#include <charconv>

/// What the writers of SVG and TikZ share.
namespace carom {

/// To at most that many places, with no exponent, trailing zero or minus zero.
inline QByteArray decimal(double number, int places = 2)
{
    std::array<char, 400> digits;
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                    std::chars_format::fixed, places)
                          .ptr;
    while (end[-1] == '0')
        --end;
    const QByteArray text(digits.data(), end - digits.data() - (end[-1] == '.'));
    return text == "-0" ? "0" : text;
}

inline QByteArray hexColor(std::uint32_t rgb)
{
    return QByteArray::number(rgb, 16).rightJustified(6, '0');
}

/// Turns objects' ids into distinct names that XML, CSS and TikZ all take as they are.
class MarkupNames {
public:
    QByteArray nameFor(const QString& id)
    {
        QByteArray stem = id.left(80).toLatin1();
        const auto isLetter = [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; };
        for (char& c : stem)
            if (!isLetter(c) && !(c >= '0' && c <= '9') && c != '-')
                c = '_';
        if (stem.isEmpty() || !isLetter(stem.front()))
            stem.prepend("id");
        QByteArray name = stem;
        while (m_taken.contains(name))
            name = stem + '-' + QByteArray::number(++m_taken[stem]);
        m_taken.insert(name, 1);
        return name;
    }

private:
    QHash<QByteArray, int> m_taken; // with the last number that was put after each
};

} // namespace carom
