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
/// Held at one time, so not counting packed numbers or the items of a long list that are done with.
inline constexpr std::size_t mostJsonValues = 12'000'000;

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
    /// Of its members, or of its items that are not packed.
    std::size_t count() const;
    /// Null if there is no such member.
    const JsonValue* find(std::string_view name) const;
    /// The items of a packed list.
    std::span<const quint32> packed() const;
};

/// Which lists to keep as 32-bit numbers, which take a fraction of the memory of values.
struct JsonPacking {
    using Pack = std::function<void(const JsonValue& item, std::vector<quint32>& numbers)>;

    JsonPacking(const char* ofNumbers = "", std::vector<std::string_view> ofRecords = {},
                Pack packRecord = {})
        : numberList(ofNumbers), recordLists(std::move(ofRecords)), pack(std::move(packRecord))
    {
    }

    /// Its whole numbers from 0 to 2³² − 1 are packed. Only its other items follow it as values.
    std::string_view numberList;
    /// Each of their items is passed to `pack`, and then forgotten.
    std::vector<std::string_view> recordLists;
    Pack pack;
};

/// Reads UTF-8 JSON with the place of every value. The items of the top-level list named
/// `longList` go to `onItem` one at a time and are then forgotten, so that memory does not grow
/// with their number. The rest of the document goes to `onDocument`.
/// A failure has no `file` yet.
std::optional<FileError> readJson(QIODevice& device, std::string_view longList,
                                  const std::function<void(const JsonValue&)>& onItem,
                                  const std::function<void(const JsonValue&)>& onDocument,
                                  const JsonPacking& packing = {});

} // namespace carom
