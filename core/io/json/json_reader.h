#pragma once

#include "core/io/file_error.h"

#include <QIODevice>

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace carom {

inline constexpr int deepestJsonNesting = 64;

/// One value of a document that is being read. A list's or object's contents follow it in memory,
/// so it is valid only where it stands, and only during the call that it is passed to.
struct JsonValue {
    enum class Type : quint8 { Null, Flag, Number, Text, List, Object };

    class Iterator {
    public:
        explicit Iterator(const JsonValue* value) : m_value(value) {}
        const JsonValue& operator*() const { return *m_value; }
        void operator++() { m_value += m_value->span; }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonValue* m_value;
    };

    std::string_view key; // its name, if it is a member of an object
    std::string_view text;
    double number = 0; // not finite if it is out of range; 1 or 0 for a flag
    TextPlace place;   // of its key, or else of its start
    quint32 span = 1;  // itself and all that it contains
    Type type = Type::Null;

    Iterator begin() const { return Iterator(this + 1); }
    Iterator end() const { return Iterator(this + span); }
    /// Null if there is no such member.
    const JsonValue* find(std::string_view name) const;
    /// The items of a packed list.
    std::span<const quint32> packed() const;
};

/// Reads UTF-8 JSON with the place of every value. The items of the top-level list named
/// `longList` go to `onItem` one at a time and are then forgotten, so that memory does not grow
/// with their number. The rest of the document goes to `onDocument`.
/// Lists named `packedList` take four bytes for each item that is a whole number from 0 to
/// 2³² − 1. Those items are in `packed()`, and only the others follow the list as values.
/// A failure has no `file` yet.
std::optional<FileError> readJson(QIODevice& device, std::string_view longList,
                                  const std::function<void(const JsonValue&)>& onItem,
                                  const std::function<void(const JsonValue&)>& onDocument,
                                  std::string_view packedList = {});

} // namespace carom
