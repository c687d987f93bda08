#pragma once

#include "core/io/level/reading/level_import.h"

namespace carom::godot {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(GodotReader)
};

class TextResource;

/// `key = text`, as the file has it. The text is decoded only when it is asked for, since most of
/// a scene is of no interest. A value of the wrong kind fails with its place.
struct Value {
    const TextResource* file;
    std::string_view key;
    std::string_view text;

    bool isNull() const { return text == "null"; }
    bool flag() const;
    double number() const;
    QString string() const;
    Vec2 vector() const;
    Box rectangle() const;
    std::vector<Vec2> points() const;
    /// Of a PackedByteArray, or of a PackedInt32Array with the low byte of each number first.
    QByteArray bytes() const;

    /// The name before the parentheses, such as "ExtResource".
    std::string_view constructor() const;
    /// What stands between them.
    Value argument() const;
    [[noreturn]] void fail(const QString& cause) const;
};

/// `[tag heading…]` and the properties after it.
struct Section {
    const TextResource* file;
    TextPlace place;
    std::string_view tag;
    // Both are in the order of their keys, and then of the file.
    std::vector<Value> heading;
    std::vector<Value> properties;
    std::size_t size = 0; // in bytes

    /// Null if it is absent.
    const Value* field(std::string_view key) const;
    /// Empty if it is absent.
    QString text(std::string_view key) const;
    const Value* find(std::string_view property) const;
    /// The properties whose keys start so.
    std::span<const Value> startingWith(std::string_view prefix) const;
    FilePlace where() const;
};

/// Reading properties with their defaults, for whatever can `find` them.
template <class Holder>
double numberOf(const Holder& holder, std::string_view key, double usual)
{
    const Value* value = holder.find(key);
    return value ? value->number() : usual;
}

template <class Holder>
bool flagOf(const Holder& holder, std::string_view key, bool usual)
{
    const Value* value = holder.find(key);
    return value ? value->flag() : usual;
}

template <class Holder>
Vec2 vectorOf(const Holder& holder, std::string_view key, const Vec2& usual = Vec2::Zero())
{
    const Value* value = holder.find(key);
    return value ? value->vector() : usual;
}

template <class Holder>
std::vector<Vec2> pointsOf(const Holder& holder, std::string_view key)
{
    const Value* value = holder.find(key);
    return value ? value->points() : std::vector<Vec2>();
}

/// What all of a level's files may hold.
struct TextBudgets {
    Budget sections{3'000'000, Messages::tr("nodes and resources in the files")};
    Budget values{12'000'000, Messages::tr("properties in the files")};
};

/// A `.tscn` or `.tres` file of Godot 4, split into sections.
class TextResource {
public:
    TextResource(QString path, QByteArray bytes, TextBudgets& budgets);
    Q_DISABLE_COPY_MOVE(TextResource)

    const QString& path() const { return m_path; }
    /// The first is the file's own heading.
    const std::vector<Section>& sections() const { return m_sections; }
    /// The section that an ExtResource or SubResource value of this file refers to.
    const Section& declarationOf(const Value& reference) const;
    FilePlace placeOf(const char* character) const;

private:
    QString m_path;
    QByteArray m_bytes;
    std::vector<Section> m_sections;
    QHash<QString, const Section*> m_external;
    QHash<QString, const Section*> m_embedded;
};

} // namespace carom::godot
