#include "core/io/level/ldtk/fields.h"

namespace carom::ldtk {
namespace {

using Type = JsonValue::Type;

QString expectation(Type type)
{
    switch (type) {
    case Type::Flag:
        return Messages::tr("expected true or false");
    case Type::Number:
        return Messages::tr("expected a number");
    case Type::Text:
        return Messages::tr("expected text");
    case Type::List:
        return Messages::tr("expected a list");
    default:
        return Messages::tr("expected an object");
    }
}

} // namespace

Fields::Fields(const JsonValue& object, QString file) : m_object(&object), m_file(std::move(file))
{
    if (object.type != Type::Object)
        where().fail(expectation(Type::Object));
    if (object.span > mostAttributes)
        Budget(mostAttributes, Messages::tr("fields in one object"))
            .require(object.count(), where());
}

void Fields::failAt(std::string_view key, const QString& cause) const
{
    const JsonValue* value = m_object->find(key);
    FilePlace{m_file, (value ? value : m_object)->place}.fail(QString::fromUtf8(key) + ": " +
                                                              cause);
}

bool Fields::has(std::string_view key) const
{
    const JsonValue* value = m_object->find(key);
    return value && value->type != Type::Null;
}

const JsonValue* Fields::find(std::string_view key, Type type) const
{
    return has(key) ? &require(key, type) : nullptr;
}

const JsonValue& Fields::require(std::string_view key, Type type) const
{
    const JsonValue* value = m_object->find(key);
    if (!value)
        where().fail(Messages::tr("\"%1\" is missing").arg(QString::fromUtf8(key)));
    if (value->type != type || !std::isfinite(value->number))
        failAt(key, expectation(type));
    return *value;
}

bool Fields::flag(std::string_view key, bool usual) const
{
    return has(key) ? require(key, Type::Flag).number != 0 : usual;
}

double Fields::number(std::string_view key, std::optional<double> usual) const
{
    return usual && !has(key) ? *usual : require(key, Type::Number).number;
}

int Fields::whole(std::string_view key, int least) const
{
    constexpr int most = 1'000'000'000; // so that a sum of two is still an int
    const double value = number(key);
    if (value < least || value > most || value != std::floor(value))
        failAt(key, Messages::tr("expected a whole number from %1 to %2").arg(least).arg(most));
    return int(value);
}

QString Fields::text(std::string_view key) const
{
    return has(key) ? QString::fromUtf8(require(key, Type::Text).text) : QString();
}

std::vector<Fields> Fields::objects(std::string_view key) const
{
    std::vector<Fields> items;
    if (const JsonValue* list = find(key, Type::List)) {
        items.reserve(list->count());
        for (const JsonValue& item : *list)
            items.emplace_back(item, m_file);
    }
    return items;
}

std::span<const quint32> Fields::packed(std::string_view key) const
{
    const JsonValue* list = find(key, Type::List);
    if (list && list->span > 1)
        FilePlace{m_file, (*list->begin()).place}.fail(
            Messages::tr("%1: expected a whole number of at least 0").arg(QString::fromUtf8(key)));
    return list ? list->packed() : std::span<const quint32>();
}

Fields Fields::object(std::string_view key) const
{
    return {require(key, Type::Object), m_file};
}

std::vector<double> Fields::numbers(std::string_view key, std::size_t count) const
{
    std::vector<double> items;
    for (const JsonValue& item : require(key, Type::List))
        if (item.type == Type::Number && std::isfinite(item.number))
            items.push_back(item.number);
    if (items.size() != count)
        failAt(key, Messages::tr("expected %1 numbers").arg(count));
    return items;
}

Definitions::Definitions(const Fields& definitions, std::string_view kind)
{
    for (const Fields& definition : definitions.objects(kind))
        if (definition.has("uid"))
            m_byUid.try_emplace(definition.number("uid"), definition);
}

const Fields* Definitions::find(double uid) const
{
    const auto found = m_byUid.find(uid);
    return found == m_byUid.end() ? nullptr : &found->second;
}

} // namespace carom::ldtk
