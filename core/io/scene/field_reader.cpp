#include "core/io/scene/field_reader.h"

#include "core/io/json/json_writer.h"

namespace carom {
namespace {

using JsonType = JsonValue::Type;

QString spelled(double number)
{
    return QString::fromStdString(exactText(number));
}

bool isPair(const JsonValue& value)
{
    return value.type == JsonType::List && value.span == 3 && (*value.begin()).span == 1;
}

const JsonValue& second(const JsonValue& pair)
{
    return (&pair)[2];
}

} // namespace

Field FieldReader::field(const JsonValue& value, const FieldSpec& spec)
{
    switch (spec.kind) {
    case FieldKind::Position:
    case FieldKind::Velocity:
        return asField(position(value));
    case FieldKind::Radius:
    case FieldKind::Offset:
    case FieldKind::Number:
        return number(value, spec.least, spec.most);
    case FieldKind::Count:
        if (number(value, spec.least, spec.most) != std::floor(value.number))
            expected(tr("a whole number"), value);
        return value.number;
    case FieldKind::Flag:
        return flag(value);
    case FieldKind::Choice:
        return Choice{choice(value, spec.choices)};
    case FieldKind::Text:
    case FieldKind::Name:
    case FieldKind::Path:
        return text(value);
    case FieldKind::Names:
        return names(value);
    case FieldKind::Loaded:
        throw BadValue{value.place, tr("unknown field")};
    case FieldKind::Input:
        return ref(value);
    case FieldKind::InputPair:
        if (!isPair(value))
            expected(tr("a list of two ids"), value);
        return RefPair{ref(*value.begin()), ref(second(value))};
    case FieldKind::Corners:
        return Rings{ring(value, spec.least)};
    case FieldKind::Holes:
        break;
    }
    if (value.type != JsonType::List)
        expected(tr("a list of holes, each a list of positions"), value);
    Rings holes;
    for (const JsonValue& hole : value)
        holes.push_back(ring(hole, spec.least));
    return holes;
}

double FieldReader::number(const JsonValue& value, double least, double most)
{
    if (value.type != JsonType::Number)
        expected(tr("a number"), value);
    if (!std::isfinite(value.number))
        throw BadValue{value.place, tr("a number must be finite")};
    if (value.number < 0 && least == 0)
        throw BadValue{value.place,
                       tr("must not be negative, but is %1").arg(spelled(value.number))};
    if (value.number < least || value.number > most)
        throw BadValue{
            value.place,
            tr("must be from %1 to %2, but is %3").arg(least).arg(most).arg(spelled(value.number))};
    return value.number;
}

Vec2 FieldReader::pair(const JsonValue& value)
{
    if (!isPair(value))
        expected(tr("[x, y]"), value);
    const double x = number(*value.begin());
    return {x, number(second(value))};
}

bool FieldReader::flag(const JsonValue& value)
{
    if (value.type != JsonType::Flag)
        expected(tr("true or false"), value);
    return value.number != 0;
}

std::string_view FieldReader::utf8(const JsonValue& value)
{
    if (value.type != JsonType::Text)
        expected(tr("text in quotation marks"), value);
    return value.text;
}

QString FieldReader::text(const JsonValue& value)
{
    return utf8(value).empty() ? QString("") : QString::fromUtf8(value.text);
}

QStringList FieldReader::names(const JsonValue& value)
{
    if (value.type != JsonType::List)
        return {text(value)};
    QStringList list;
    for (const JsonValue& name : value)
        list << text(name);
    return list;
}

int FieldReader::choice(const JsonValue& value, std::span<const char* const> choices)
{
    const auto found =
        std::ranges::find_if(choices, [&](const char* name) { return value.text == name; });
    if (found == choices.end())
        expected(tr("one of %1").arg(commaList(choices)), value);
    return int(found - choices.begin());
}

void FieldReader::expected(const QString& wanted, const JsonValue& found)
{
    QString shown = "null";
    if (found.type == JsonType::Flag) {
        shown = found.number != 0 ? "true" : "false";
    } else if (found.type == JsonType::Number) {
        shown =
            std::isfinite(found.number) ? spelled(found.number) : tr("a number that is not finite");
    } else if (found.type == JsonType::Text) {
        shown = inQuotes(found.text);
    } else if (found.type == JsonType::Object) {
        shown = tr("an object");
    } else if (found.type == JsonType::List) {
        qsizetype count = 0;
        for ([[maybe_unused]] const JsonValue& item : found)
            ++count;
        shown = tr("a list of %1").arg(count);
    }
    throw BadValue{found.place, tr("expected %1, but found %2").arg(wanted, shown)};
}

Ref FieldReader::ref(const JsonValue& value)
{
    if (value.type != JsonType::Text)
        expected(tr("an object's id"), value);
    return m_builder.refTo(value.text);
}

Position FieldReader::position(const JsonValue& value)
{
    if (value.type == JsonType::Text)
        return ref(value);
    if (!isPair(value))
        expected(tr("[x, y] or an object's id"), value);
    return pair(value);
}

Ring FieldReader::ring(const JsonValue& value, double fewest)
{
    std::vector<Position> positions;
    if (value.type == JsonType::List)
        for (const JsonValue& corner : value)
            positions.push_back(position(corner));
    if (double(positions.size()) < fewest)
        expected(tr("a list of at least %1 positions").arg(fewest), value);
    return ringOf(positions);
}

} // namespace carom
