#pragma once

#include "core/io/json/json_reader.h"
#include "core/io/source_text.h"
#include "core/model/scene_builder.h"

namespace carom {

/// Thrown at a value that is not what the format asks for. It never leaves the scene reader.
struct BadValue {
    TextPlace place;
    QString cause;
};

/// Turns JSON values into fields, strictly.
class FieldReader {
    Q_DECLARE_TR_FUNCTIONS(SceneFile)

public:
    explicit FieldReader(Scene::Builder& builder) : m_builder(builder) {}

    Field field(const JsonValue& value, const FieldSpec& spec);

    static double number(const JsonValue& value, double least = -largestNumber,
                         double most = largestNumber);
    static Vec2 pair(const JsonValue& value);
    static bool flag(const JsonValue& value);
    static std::string_view utf8(const JsonValue& value);
    /// Never null.
    static QString text(const JsonValue& value);
    /// A list of them, or just one.
    static QStringList names(const JsonValue& value);
    static int choice(const JsonValue& value, std::span<const char* const> choices);

    [[noreturn]] static void expected(const QString& wanted, const JsonValue& found);

private:
    Ref ref(const JsonValue& value);
    Position position(const JsonValue& value);
    Ring ring(const JsonValue& value, double fewest);

    Scene::Builder& m_builder;
};

} // namespace carom
