#include "core/io/json/json_writer.h"
#include "core/io/save_file.h"
#include "core/io/scene/scene_file.h"
#include "core/model/linked_level.h"
#include "core/model/object_type.h"

#include <QDir>

namespace carom {
namespace {

/// A level that is built into the program has no place on the disk.
QString savedPath(const QString& path, const QString& folder)
{
    return folder.isEmpty() || path.startsWith(u':') ? path : QDir(folder).relativeFilePath(path);
}

void writeRing(const Scene& scene, const Ring& ring, JsonWriter& json)
{
    json.open('[');
    auto joint = ring.joints.begin();
    for (std::size_t index = 0; index < ring.points.size(); ++index) {
        if (joint != ring.joints.end() && joint->index == index)
            json.text(scene.object((joint++)->ref.key).id);
        else
            json.pair(ring.points[index]);
    }
    json.close();
}

void writeField(const Scene& scene, const FieldSpec& spec, const Field& field,
                const QString& folder, JsonWriter& json)
{
    const auto idOf = [&scene](const Ref& ref) -> std::string_view {
        return scene.object(ref.key).id;
    };
    json.key(spec.name);
    std::visit(Overloaded{
                   [&](double number) { json.number(number); },
                   [&](bool flag) { json.flag(flag); },
                   [&](const Vec2& pair) { json.pair(pair); },
                   [&](const Ref& ref) { json.text(idOf(ref)); },
                   [&](const RefPair& refs) {
                       json.open('[').text(idOf(refs[0])).text(idOf(refs[1])).close();
                   },
                   [&](const Choice& choice) { json.text(spec.choices[choice.index]); },
                   [&](const QString& text) {
                       json.text(spec.kind == FieldKind::Path ? savedPath(text, folder) : text);
                   },
                   [&](const QStringList& names) {
                       json.open('[');
                       for (const QString& name : names)
                           json.text(name);
                       json.close();
                   },
                   [](const LevelRef& /*unsaved*/) {},
                   [&](const Rings& rings) {
                       if (spec.kind == FieldKind::Holes)
                           json.open('[');
                       for (const Ring& ring : rings)
                           writeRing(scene, ring, json);
                       if (spec.kind == FieldKind::Holes)
                           json.close();
                   },
               },
               field);
}

void writeObject(const Scene& scene, const Object& object, const QString& folder, JsonWriter& json)
{
    const ObjectType::Spec& type = object.type->spec();
    json.open('{').key("id").text(object.id).key("type").text(type.name);
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
        const FieldSpec& spec = type.fields[i];
        // A choice is spelled out even at its default, since neither option goes without saying.
        if (spec.kind == FieldKind::Choice ||
            (spec.kind != FieldKind::Loaded && object.fields[i] != spec.fallback))
            writeField(scene, spec, object.fields[i], folder, json);
    }
    if (type.canBeWall && !object.wall)
        json.key("wall").flag(false);
    if (!object.label.isNull())
        json.key("label").text(object.label);
    if (object.color)
        json.key("color").text(inkNames[std::size_t(*object.color)]);
    if (object.width > 0)
        json.key("width").number(object.width);
    if (object.dash)
        json.key("dash").text(dashNames[std::size_t(*object.dash)]);
    if (const auto& offset = object.labelOffset)
        json.key("labelOffset").pair({(*offset)[0], (*offset)[1]});
    if (object.hidden)
        json.key("hidden").flag(true);
    if (object.locked)
        json.key("locked").flag(true);
    json.close();
}

} // namespace

bool isLevelSource(const Scene& scene, const QString& path)
{
    return std::ranges::any_of(scene.levels(), [&](Key key) {
        return isAmongFiles(path, scene.value(key).level()->level().source.files);
    });
}

bool writeScene(const Scene& scene, QIODevice& device, const QString& folder,
                const LevelProgress& progress)
{
    const Settings& settings = scene.settings();
    JsonWriter json(device);
    json.open('{').breakLine().key("carom").number(sceneFormatVersion);
    if (!settings.title.isEmpty())
        json.breakLine().key("title").text(settings.title);
    if (!settings.description.isEmpty())
        json.breakLine().key("description").text(settings.description);
    json.breakLine().key("yAxis").text(settings.yAxis == YAxis::Up ? "up" : "down");
    json.breakLine().key("gravity").pair(settings.gravity);
    json.breakLine().key("objects").open('[');
    for (Key key = 0; key < scene.keyCount(); ++key) {
        constexpr Key keysBetweenReports = 1 << 12;
        if (progress && key % keysBetweenReports == 0 && !progress(double(key) / scene.keyCount()))
            return false;
        if (scene.has(key))
            writeObject(scene, scene.object(key), folder, json.breakLine());
    }
    json.breakLine().close().breakLine().close().endLine();
    return true;
}

std::optional<FileError> saveScene(const Scene& scene, const QString& path,
                                   const LevelProgress& progress)
{
    if (isLevelSource(scene, path))
        return FileError{path,
                         {},
                         QCoreApplication::translate(
                             "SceneFile", "is part of a level, and Carom never writes to those")};
    return saveFile(path, [&](QSaveFile& file) {
        if (!writeScene(scene, file, folderOf(path), progress))
            file.cancelWriting();
    });
}

} // namespace carom
