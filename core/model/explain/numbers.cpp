#include "core/model/explain/numbers.h"

#include "core/geometry/tolerance.h"

namespace carom {

QString formatNumber(double number)
{
    const double size = std::abs(number);
    // What is left of a sum of everyday numbers that should be zero.
    if (size < tolerance(50))
        return QStringLiteral("0");
    QString text;
    if (size < 1 || size > largestNumber) {
        text = QString::number(number, 'g', 3);
    } else {
        text = QString::number(number, 'f', 2);
        while (text.endsWith(u'0'))
            text.chop(1);
        if (text.endsWith(u'.'))
            text.chop(1);
    }
    return text.replace(u'-', u'−');
}

QString formatPair(const Vec2& pair)
{
    return u'(' + formatNumber(pair.x()) + ", " + formatNumber(pair.y()) + u')';
}

QString withPairsWhole(QString text)
{
    for (qsizetype i = 1; i + 2 < text.size(); ++i)
        if (text[i - 1].isDigit() && text[i] == u',' && text[i + 1] == u' ' &&
            (text[i + 2].isDigit() || text[i + 2] == u'−'))
            text[i + 1] = QChar::Nbsp;
    return text;
}

QString formatDegrees(double radians)
{
    const double degrees = toDegrees(radians);
    return formatNumber(degrees < 1 ? degrees : std::round(degrees * 10) / 10) + u'°';
}

} // namespace carom
