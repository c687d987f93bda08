#pragma once

#include "core/geometry/vectors.h"

#include <QIODevice>

#include <string>
#include <string_view>

namespace carom {

/// The shortest text that reads back as the same double.
std::string exactText(double number);

/// Streams JSON in the order given, with exact numbers and line breaks only where asked.
class JsonWriter {
public:
    explicit JsonWriter(QIODevice& device) : m_device(device) {}
    JsonWriter(const JsonWriter&) = delete;
    JsonWriter& operator=(const JsonWriter&) = delete;
    ~JsonWriter() { flush(); }

    /// `bracket` is { or [.
    JsonWriter& open(char bracket);
    JsonWriter& close();
    JsonWriter& key(std::string_view name);

    JsonWriter& number(double value);
    JsonWriter& pair(const Vec2& value);
    JsonWriter& text(std::string_view utf8);
    JsonWriter& text(const QString& value) { return text(std::string_view(value.toStdString())); }
    JsonWriter& text(const char* utf8) { return text(std::string_view(utf8)); }
    JsonWriter& flag(bool value) { return word(value ? "true" : "false"); }
    JsonWriter& null() { return word("null"); }

    /// Whatever comes next, a closing bracket too, starts an indented line.
    JsonWriter& breakLine();
    /// Ends a whole document; another may follow.
    void endLine();
    void flush();

private:
    JsonWriter& word(std::string_view word);
    void startItem();
    void startLine();

    QIODevice& m_device;
    std::string m_text;
    std::string m_closers;
    bool m_afterItem = false;
    bool m_breakWanted = false;
};

} // namespace carom
