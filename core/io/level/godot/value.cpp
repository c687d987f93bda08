#include "core/io/level/godot/text_resource.h"
#include "core/io/source_text.h"

#include <QtEndian>

#include <charconv>

namespace carom::godot {
namespace {

const char* afterSpace(const char* at, const char* end)
{
    while (at < end && *at >= 0 && *at <= ' ')
        ++at;
    return at;
}

/// Calls visit(Number) for each item of a list that has commas between them.
template <class Number, class Visit>
void forEachNumber(const Value& list, const Visit& visit)
{
    const char* const end = list.text.data() + list.text.size();
    for (const char* at = list.text.data(); at < end;) {
        Number number{};
        const auto [after, error] = std::from_chars(at, end, number);
        const char* const next = afterSpace(after, end);
        if (error != std::errc() || !std::isfinite(double(number)) || (next < end && *next != ','))
            Value{list.file, list.key, {at, end}}.fail(
                Messages::tr("expected a number in range, but found %1")
                    .arg(inQuotes({at, std::find(at, end, ',')})));
        visit(number);
        at = next < end ? afterSpace(next + 1, end) : end;
    }
}

std::vector<double> numbersIn(const Value& list)
{
    std::vector<double> numbers;
    forEachNumber<double>(list, [&](double number) { numbers.push_back(number); });
    return numbers;
}

std::vector<double> exactly(std::size_t count, const Value& list)
{
    std::vector<double> numbers = numbersIn(list);
    if (numbers.size() != count)
        list.fail(Messages::tr("expected %1 numbers, but found %2").arg(count).arg(numbers.size()));
    return numbers;
}

} // namespace

void Value::fail(const QString& cause) const
{
    file->placeOf(text.data()).fail(QString::fromUtf8(key) + ": " + cause);
}

bool Value::flag() const
{
    return text == "true" || (text != "false" && number() != 0);
}

double Value::number() const
{
    return exactly(1, *this).front();
}

QString Value::string() const
{
    const std::size_t opening = text.find('"');
    if (opening > 1)
        fail(Messages::tr("expected text in quotation marks"));
    const QString escaped = QString::fromUtf8(text.substr(opening + 1, text.size() - opening - 2));
    QString plain;
    for (qsizetype i = 0; i < escaped.size(); ++i) {
        if (escaped[i] != u'\\' || i + 1 == escaped.size()) {
            plain += escaped[i];
        } else if (const QChar code = escaped[++i]; code == u'u' || code == u'U') {
            const int digits = code == u'u' ? 4 : 6;
            plain += QChar::fromUcs4(escaped.mid(i + 1, digits).toUInt(nullptr, 16));
            i += digits;
        } else {
            const qsizetype control = QStringView(u"btnfr").indexOf(code);
            plain += control < 0 ? code : QChar(u"\b\t\n\f\r"[control]);
        }
    }
    return plain;
}

Vec2 Value::vector() const
{
    return Vec2(exactly(2, argument()).data());
}

Box Value::rectangle() const
{
    const std::vector<double> numbers = exactly(4, argument());
    const Vec2 corner(numbers[0], numbers[1]);
    return {corner, corner + Vec2(numbers[2], numbers[3])};
}

std::vector<Vec2> Value::points() const
{
    const std::vector<double> numbers = numbersIn(argument());
    if (numbers.size() % 2 != 0)
        fail(Messages::tr("the last point has no y"));
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        points.emplace_back(numbers[i], numbers[i + 1]);
    return points;
}

QByteArray Value::bytes() const
{
    const Value list = argument();
    if (list.text.starts_with('"')) {
        auto decoded = QByteArray::fromBase64Encoding(
            QByteArray::fromRawData(list.text.data() + 1, qsizetype(list.text.size()) - 2),
            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            fail(Messages::tr("not valid base64"));
        return std::move(decoded.decoded);
    }
    const bool wide = constructor() == "PackedInt32Array";
    QByteArray bytes((std::ranges::count(list.text, ',') + 1) * (wide ? 4 : 1), Qt::Uninitialized);
    char* next = bytes.data();
    if (wide)
        forEachNumber<qint32>(
            list, [&](qint32 number) { qToLittleEndian(number, std::exchange(next, next + 4)); });
    else
        forEachNumber<quint8>(list, [&](quint8 number) { *next++ = char(number); });
    bytes.truncate(next - bytes.constData());
    return bytes;
}

std::string_view Value::constructor() const
{
    return text.substr(0, text.find('('));
}

Value Value::argument() const
{
    if (!text.ends_with(')'))
        fail(Messages::tr("expected a value such as Vector2(0, 0), but found %1")
                 .arg(inQuotes(text)));
    const QByteArrayView inside =
        QByteArrayView(text).sliced(qsizetype(constructor().size()) + 1).chopped(1).trimmed();
    return {file, key, {inside.data(), std::size_t(inside.size())}};
}

} // namespace carom::godot
