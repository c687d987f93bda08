#include "core/checks/check.h"
#include "core/checks/settings_file.h"
#include "core/io/json/json_writer.h"
#include "core/io/save_file.h"
#include "core/io/scene/field_reader.h"

#include <QFileInfo>

#include <set>

namespace carom {
namespace {

constexpr int settingsVersion = 1;
constexpr qint64 largestSettingsFile = 64 << 20; // bytes

using S = CheckSettings;

struct SettingField {
    const char* name;
    std::variant<std::optional<double> S::*, std::optional<bool> S::*, std::vector<Vec2> S::*,
                 QStringList S::*, const Engine * S::*, std::vector<Acceptance> S::*>
        member;
};

const std::array<SettingField, 13> settingFields{{
    {"radius", &S::radius},
    {"spawns", &S::spawns},
    {"goals", &S::goals},
    {"sealed", &S::sealed},
    {"edgeIsWall", &S::edgeIsWall},
    {"speed", &S::speed},
    {"hz", &S::hz},
    {"engine", &S::engine},
    {"pixelsPerMetre", &S::pixelsPerMetre},
    {"solid", &S::solid},
    {"skip", &S::skip},
    {"failOnWarnings", &S::failOnWarnings},
    {"accepted", &S::accepted},
}};

class SettingsReader {
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)

public:
    static void readDocument(const JsonValue& document, SettingsFile& settings)
    {
        for (const JsonValue& member : members(document)) {
            if (member.key == "files") {
                for (const JsonValue& file : members(member)) {
                    CheckSettings& own = settings.files[QString::fromUtf8(file.key)];
                    for (const JsonValue& setting : members(file))
                        readSetting(setting, own);
                }
            } else if (member.key != "caromChecks") {
                readSetting(member, settings.shared);
            } else if (FieldReader::number(member) != settingsVersion) {
                throw BadValue{
                    member.place,
                    tr("this Carom reads only version %1 of the settings").arg(settingsVersion)};
            }
        }
    }

private:
    static const JsonValue& members(const JsonValue& value)
    {
        if (value.type != JsonValue::Type::Object)
            FieldReader::expected(tr("an object"), value);
        std::set<std::string_view> seen;
        for (const JsonValue& member : value)
            if (!seen.insert(member.key).second)
                throw BadValue{member.place, tr("%1 is given twice").arg(inQuotes(member.key))};
        return value;
    }

    static void readSetting(const JsonValue& value, CheckSettings& settings)
    {
        std::vector<const char*> names;
        for (const SettingField& field : settingFields) {
            names.push_back(field.name);
            if (value.key != field.name)
                continue;
            try {
                std::visit([&](auto member) { read(value, settings.*member); }, field.member);
                if (value.key == "skip")
                    for (const JsonValue& name : value)
                        oneOf(checkNames(), name);
            } catch (const BadValue& bad) {
                throw BadValue{bad.place, inQuotes(value.key) + ": " + bad.cause};
            }
            return;
        }
        throw BadValue{value.place, tr("unknown setting %1; the settings are %2")
                                        .arg(inQuotes(value.key), commaList(names))};
    }

    static QString oneOf(const QStringList& names, const JsonValue& value)
    {
        QString name = FieldReader::text(value);
        if (!names.contains(name))
            FieldReader::expected(tr("one of %1").arg(names.join(", ")), value);
        return name;
    }

    static void read(const JsonValue& value, std::optional<double>& number)
    {
        number = FieldReader::number(value, smallestSetting);
    }
    static void read(const JsonValue& value, std::optional<bool>& flag)
    {
        flag = FieldReader::flag(value);
    }
    static void read(const JsonValue& value, Vec2& point) { point = FieldReader::pair(value); }
    static void read(const JsonValue& value, QString& text) { text = FieldReader::text(value); }
    static void read(const JsonValue& value, const Engine*& engine)
    {
        engine = findEngine(oneOf(engineNames(), value));
    }

    static void read(const JsonValue& value, Acceptance& acceptance)
    {
        for (const JsonValue& member : members(value)) {
            const QString key = QString::fromUtf8(member.key);
            if (key != "id" && key != "reason" && key != "about")
                throw BadValue{member.place,
                               tr("unknown field %1; the fields are id, reason and about")
                                   .arg(inQuotes(member.key))};
            read(member, key == "id"       ? acceptance.id
                         : key == "reason" ? acceptance.reason
                                           : acceptance.about);
        }
        if (acceptance.id.isEmpty() || acceptance.reason.trimmed().isEmpty())
            throw BadValue{value.place, tr("each needs an \"id\" and a \"reason\"")};
    }

    template <class List>
    static void read(const JsonValue& value, List& list)
    {
        if (value.type != JsonValue::Type::List)
            FieldReader::expected(tr("a list"), value);
        for (const JsonValue& item : value)
            read(item, list.emplace_back());
    }
};

struct SettingsWriter {
    JsonWriter& json;

    void write(const std::optional<double>& number) { json.number(*number); }
    void write(const std::optional<bool>& flag) { json.flag(*flag); }
    void write(const Vec2& point) { json.pair(point); }
    void write(const QString& text) { json.text(text); }
    void write(const Engine* engine) { json.text(engine->name); }

    void write(const Acceptance& acceptance)
    {
        json.breakLine().open('{').key("id").text(acceptance.id);
        json.key("reason").text(acceptance.reason);
        if (!acceptance.about.isEmpty())
            json.key("about").text(acceptance.about);
        json.close().breakLine();
    }

    template <class List>
    void write(const List& list)
    {
        json.open('[');
        for (const auto& item : list)
            write(item);
        json.close();
    }

    void write(const CheckSettings& settings)
    {
        const CheckSettings unset;
        for (const SettingField& field : settingFields) {
            const auto writeIfSet = [&](auto member) {
                if (settings.*member == unset.*member)
                    return;
                json.breakLine().key(field.name);
                write(settings.*member);
            };
            std::visit(writeIfSet, field.member);
        }
    }
};

} // namespace

Result<SettingsFile, FileError> loadSettings(const QString& path)
{
    SettingsFile settings{path};
    if (!QFileInfo::exists(path))
        return settings;
    const auto refused = [&](const char* cause, const QString& detail) {
        return FileError{path, {}, SettingsReader::tr(cause).arg(detail)};
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refused(QT_TRANSLATE_NOOP("SettingsFile", "cannot be read: %1"), file.errorString());
    if (file.size() > largestSettingsFile)
        return refused(QT_TRANSLATE_NOOP("SettingsFile", "is over the limit of %1 MiB"),
                       QString::number(largestSettingsFile >> 20));
    std::optional<FileError> error;
    const auto readDocument = [&](const JsonValue& document) {
        try {
            SettingsReader::readDocument(document, settings);
        } catch (const BadValue& bad) {
            error = FileError{path, bad.place, bad.cause};
        }
    };
    if (const auto syntax = readJson(
            file, {}, [](const JsonValue&) {}, readDocument))
        return FileError{path, syntax->place, syntax->cause};
    if (error)
        return *error;
    return settings;
}

std::optional<FileError> saveSettings(const SettingsFile& settings)
{
    return saveFile(settings.path, [&](QIODevice& file) {
        JsonWriter json(file);
        SettingsWriter writer{json};
        json.open('{').breakLine().key("caromChecks").number(settingsVersion);
        writer.write(settings.shared);
        json.breakLine().key("files").open('{');
        for (const auto& [key, own] : settings.files) {
            if (own == CheckSettings())
                continue;
            json.breakLine().key(key.toStdString()).open('{');
            writer.write(own);
            json.breakLine().close().breakLine();
        }
        json.close().breakLine().close().endLine();
    });
}

} // namespace carom
