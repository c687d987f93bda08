#include "core/io/scene/field_reader.h"
#include "core/io/scene/scene_file.h"
#include "core/model/object_type.h"

#include <QDir>

#include <map>

namespace carom {
namespace {

class SceneReader {
    Q_DECLARE_TR_FUNCTIONS(SceneFile)

public:
    SceneReader(QString folder, const LevelOptions& options, const FindLevel& find)
        : m_folder(std::move(folder)), m_options(options), m_find(find)
    {
    }

    Result<Scene, FileError> read(QIODevice& device)
    {
        std::optional<BadValue> bad;
        const auto onObject = [&](const JsonValue& value) {
            try {
                if (!bad)
                    addObject(value);
                constexpr std::size_t objectsBetweenReports = 1 << 14;
                if (m_options.progress && m_places.size() % objectsBetweenReports == 0 && !bad &&
                    !m_options.progress(double(device.pos()) / double(device.size()))) {
                    // Nothing more can be read, which ends the parse.
                    device.seek(device.size());
                    throw BadValue{{}, tr("cancelled")};
                }
            } catch (const BadValue& thrown) {
                bad = thrown;
            }
        };
        // Comes last and overrules: a newer version explains any object that made no sense.
        const auto onDocument = [&](const JsonValue& value) {
            try {
                readSettings(value);
            } catch (const BadValue& thrown) {
                bad = thrown;
            }
        };
        if (const auto error = readJson(device, "objects", onObject, onDocument))
            return *error;
        if (bad)
            return FileError{{}, bad->place, bad->cause};

        auto scene = std::move(m_builder).finish();
        if (scene)
            return std::move(*scene);
        const Flaw& flaw = scene.error();
        return FileError{{},
                         m_places[flaw.key],
                         inObject(flaw.id.toStdString(), inField(flaw.field, flaw.cause))};
    }

private:
    static QString inField(std::string_view field, const QString& cause)
    {
        return tr("field %1: %2").arg(inQuotes(field), cause);
    }

    static QString inObject(std::string_view id, const QString& cause)
    {
        return tr("object %1, %2").arg(inQuotes(id), cause);
    }

    /// Calls read(member) for each member, and names the field in whatever it throws.
    template <class Read>
    static void readMembers(const JsonValue& object, Read&& read)
    {
        for (const JsonValue& member : object) {
            try {
                if (object.find(member.key) != &member)
                    throw BadValue{member.place, tr("given twice")};
                read(member);
            } catch (const BadValue& bad) {
                throw BadValue{bad.place, inField(member.key, bad.cause)};
            }
        }
    }

    void readSettings(const JsonValue& document)
    {
        const bool isObject = document.type == JsonValue::Type::Object;
        const JsonValue* version = isObject ? document.find("carom") : nullptr;
        if (!version)
            throw BadValue{document.place, tr("not a Carom scene: the field \"carom\" is missing")};
        if (version->type == JsonValue::Type::Number && version->number > sceneFormatVersion)
            throw BadValue{version->place, tr("field \"carom\": format version %1 is from a newer "
                                              "Carom; this one reads version %2")
                                               .arg(version->number)
                                               .arg(sceneFormatVersion)};

        Settings& settings = m_builder.settings();
        readMembers(document, [&settings](const JsonValue& member) {
            if (member.key == "carom") {
                if (FieldReader::number(member) != sceneFormatVersion)
                    FieldReader::expected(tr("version %1").arg(sceneFormatVersion), member);
            } else if (member.key == "yAxis") {
                settings.yAxis = YAxis(FieldReader::choice(member, std::array{"up", "down"}));
            } else if (member.key == "gravity") {
                settings.gravity = FieldReader::pair(member);
            } else if (member.key == "title") {
                settings.title = FieldReader::text(member);
            } else if (member.key == "description") {
                settings.description = FieldReader::text(member);
            } else if (member.key != "objects") {
                throw BadValue{member.place, tr("unknown field; a scene has carom, title, "
                                                "description, yAxis, gravity, objects")};
            } else if (member.type != JsonValue::Type::List) {
                FieldReader::expected(tr("a list of objects"), member);
            }
        });
        if (!document.find("objects"))
            throw BadValue{document.place, inField("objects", tr("missing"))};
    }

    void addObject(const JsonValue& value)
    {
        const JsonValue* id = value.type == JsonValue::Type::Object ? value.find("id") : nullptr;
        try {
            if (value.type != JsonValue::Type::Object)
                FieldReader::expected(tr("an object in braces"), value);
            if (!id)
                throw BadValue{value.place, inField("id", tr("missing"))};
            m_builder.add(readObject(value));
            m_places.push_back(value.place);
        } catch (const BadValue& bad) {
            if (id && !id->text.empty())
                throw BadValue{bad.place, inObject(id->text, bad.cause)};
            throw BadValue{bad.place,
                           tr("object number %1, %2").arg(m_places.size() + 1).arg(bad.cause)};
        }
    }

    Object readObject(const JsonValue& value)
    {
        Object object(typeOf(value));
        const auto& specs = object.type->spec().fields;
        readMembers(value, [&](const JsonValue& member) {
            const auto spec = std::ranges::find_if(
                specs, [&](const FieldSpec& known) { return member.key == known.name; });
            if (spec != specs.end())
                object.fields[spec - specs.begin()] = m_fields.field(member, *spec);
            else
                readCommonField(member, object);
        });
        for (const FieldSpec& spec : specs)
            if (!spec.fallback && !value.find(spec.name))
                throw BadValue{value.place, inField(spec.name, tr("missing"))};
        if (object.isLevel())
            readLevel(object, value.find("file")->place);
        return object;
    }

    void readLevel(Object& object, TextPlace place)
    {
        constexpr std::size_t mostMillions = 40; // of segments
        LevelLink link = linkOf(object);
        link.file =
            QDir::cleanPath(QDir(m_folder).absoluteFilePath(link.file.replace(u'\\', u'/')));
        if (m_find)
            link.file = m_find(link.file);
        const bool isFirst = m_levels.empty();
        LevelRef& level = m_levels[{link.file, link.level, link.solid}];
        if (!level) {
            const auto read = readLinkedLevel(link, m_options);
            if (!read)
                throw BadValue{place, inField("file", read.error().message())};
            level = *read;
        }
        m_levelSegments += std::max(level->level().segments, level->level().walls.size());
        if (!isFirst && m_levelSegments > mostMillions * 1'000'000)
            throw BadValue{
                place,
                inField("file", tr("the scene's levels pass the limit of %1 million segments")
                                    .arg(mostMillions))};
        setLink(object, link);
        setLevel(object, level);
    }

    static const ObjectType& typeOf(const JsonValue& object)
    {
        const JsonValue* name = object.find("type");
        if (!name)
            throw BadValue{object.place, inField("type", tr("missing"))};
        if (const ObjectType* type = findType(name->text))
            return *type;
        std::vector<const char*> names;
        for (const ObjectType* type : objectTypes())
            names.push_back(type->spec().name);
        throw BadValue{name->place,
                       inField("type", tr("unknown type %1; the types are %2")
                                           .arg(inQuotes(name->text), commaList(names)))};
    }

    static void readCommonField(const JsonValue& member, Object& object)
    {
        const ObjectType::Spec& type = object.type->spec();
        if (member.key == "id") {
            object.id = FieldReader::utf8(member);
            if (object.id.empty())
                throw BadValue{member.place, tr("must not be empty")};
        } else if (member.key == "label") {
            object.label = FieldReader::text(member);
        } else if (member.key == "color") {
            object.color = Ink(FieldReader::choice(member, inkNames));
        } else if (member.key == "width") {
            object.width = FieldReader::number(member, thinnestLine, thickestLine);
        } else if (member.key == "dash") {
            object.dash = Dash(FieldReader::choice(member, dashNames));
        } else if (member.key == "labelOffset") {
            const Vec2 offset = FieldReader::pair(member);
            if (magnitude(offset) > farthestLabel || offset != Vec2(offset.array().round()))
                throw BadValue{member.place,
                               tr("must be whole numbers of pixels, up to %1").arg(farthestLabel)};
            object.labelOffset = {std::int16_t(offset.x()), std::int16_t(offset.y())};
        } else if (member.key == "hidden") {
            object.hidden = FieldReader::flag(member);
        } else if (member.key == "locked") {
            object.locked = FieldReader::flag(member);
        } else if (member.key == "wall" && type.canBeWall) {
            object.wall = FieldReader::flag(member);
        } else if (member.key != "type") {
            std::vector<const char*> names;
            for (const FieldSpec& spec : type.fields)
                if (spec.kind != FieldKind::Loaded)
                    names.push_back(spec.name);
            if (type.canBeWall)
                names.push_back("wall");
            throw BadValue{member.place, tr("unknown field; the type %1 has %2, label, "
                                            "labelOffset, color, width, dash, hidden, locked")
                                             .arg(type.name, commaList(names))};
        }
    }

    QString m_folder;
    const LevelOptions& m_options;
    const FindLevel& m_find;
    Scene::Builder m_builder;
    FieldReader m_fields{m_builder};
    std::vector<TextPlace> m_places;                                        // by key
    std::map<std::tuple<QString, QString, QStringList>, LevelRef> m_levels; // each is read once
    std::size_t m_levelSegments = 0;
};

} // namespace

Result<Scene, FileError> readScene(QIODevice& device, const QString& name,
                                   const LevelOptions& options, const FindLevel& find)
{
    auto scene = SceneReader(folderOf(name), options, find).read(device);
    if (scene)
        return scene;
    return FileError{name, scene.error().place, scene.error().cause};
}

} // namespace carom
