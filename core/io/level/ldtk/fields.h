#pragma once

#include "core/io/level/reading/level_import.h"

#include <map>

namespace carom::ldtk {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(LdtkReader)
};

/// The members of a JSON object. One that is null counts as absent, and one of the wrong type
/// fails with its place.
class Fields {
public:
    Fields(const JsonValue& object, QString file);

    FilePlace where() const { return {m_file, m_object->place}; }
    bool has(std::string_view key) const;
    bool flag(std::string_view key, bool usual) const;
    /// Fails if it is absent and has no usual value.
    double number(std::string_view key, std::optional<double> usual = {}) const;
    int whole(std::string_view key, int least) const;
    /// The rest are empty if they are absent.
    QString text(std::string_view key) const;
    std::vector<Fields> objects(std::string_view key) const;
    std::span<const quint32> packed(std::string_view key) const;
    /// These fail if they are absent.
    Fields object(std::string_view key) const;
    std::vector<double> numbers(std::string_view key, std::size_t count) const;
    Vec2 pair(std::string_view key) const { return Vec2(numbers(key, 2).data()); }

    [[noreturn]] void failAt(std::string_view key, const QString& cause) const;

private:
    const JsonValue* find(std::string_view key, JsonValue::Type type) const;
    const JsonValue& require(std::string_view key, JsonValue::Type type) const;

    const JsonValue* m_object;
    QString m_file;
};

/// A project's definitions of one kind, such as "tilesets".
class Definitions {
public:
    Definitions(const Fields& definitions, std::string_view kind);

    /// Null if there is none.
    const Fields* find(double uid) const;

private:
    std::map<double, Fields> m_byUid;
};

} // namespace carom::ldtk
