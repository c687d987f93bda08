#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "core/io/json/json_writer.h"
#include "core/model/linked_level.h"
#include "core/model/scene_level.h"

namespace carom {
namespace {

const char* nameOf(LevelSource::Marker::Role role)
{
    return std::array{"spawn", "goal", "other"}[std::size_t(role)];
}

/// The layers, markers and omissions to list. A scene's own come with those of its levels.
LevelSource contentsOf(const Scene& scene, const Level& level)
{
    LevelSource all{.unsupported = level.source.unsupported};
    if (scene.objectCount() == 1 && scene.levels().size() == 1 && scene.nonWalls().isEmpty()) {
        all.level = level.source.level;
        all.levels = level.source.levels;
    } else {
        all.layers.push_back({"walls", Command::tr("objects"), true,
                              Command::tr("the scene's own walls"), ownWallsOf(scene).size()});
    }
    for (const Key key : scene.keys()) {
        if (const LinkedLevel* linked = scene.value(key).level();
            linked && scene.object(key).wall) {
            const LevelSource& own = linked->level().source;
            all.layers.insert(all.layers.end(), own.layers.begin(), own.layers.end());
            all.markers.insert(all.markers.end(), own.markers.begin(), own.markers.end());
        } else if (const auto marker = markerOf(scene, key)) {
            all.markers.push_back(*marker);
        }
    }
    return all;
}

void writeInfo(const Level& level, const LevelSource& source, JsonWriter& json)
{
    const auto writeTexts = [&json](const char* name, const QStringList& texts) {
        json.breakLine().key(name).open('[');
        for (const QString& text : texts)
            json.breakLine().text(text);
        json.breakLine().close();
    };
    json.open('{').breakLine().key("bounds");
    if (const Box& box = level.bounds; box.isEmpty())
        json.null();
    else
        json.open('[')
            .number(box.min().x())
            .number(box.min().y())
            .number(box.max().x())
            .number(box.max().y())
            .close();
    json.breakLine().key("solidArea").number(level.solidArea);
    json.breakLine().key("openLength").number(level.openLength);
    json.breakLine().key("segments").number(double(level.segments));
    json.breakLine().key("layers").open('[');
    for (const LevelSource::Layer& layer : source.layers) {
        json.breakLine()
            .open('{')
            .key("name")
            .text(layer.name)
            .key("type")
            .text(layer.type)
            .key("solid")
            .flag(layer.solid);
        json.key("items").number(double(layer.items)).key("reason").text(layer.reason).close();
    }
    json.breakLine().close().breakLine().key("markers").open('[');
    for (const LevelSource::Marker& marker : source.markers) {
        json.breakLine()
            .open('{')
            .key("name")
            .text(marker.name)
            .key("role")
            .text(nameOf(marker.role))
            .key("at")
            .pair(marker.at);
        if (marker.size)
            json.key("size").pair(*marker.size);
        json.close();
    }
    json.breakLine().close();
    if (!source.level.isEmpty()) {
        json.breakLine().key("level").text(source.level);
        writeTexts("levels", source.levels);
    }
    writeTexts("unsupported", source.unsupported);
    json.breakLine().close().endLine();
}

void printInfo(const Level& level, const LevelSource& source, QIODevice& out)
{
    const auto row = [&out](const QString& name, const QString& text) {
        printLine(out, name.leftJustified(13) + text);
    };
    if (source.levels.size() > 1)
        row(Command::tr("level"),
            Command::tr("%1, of %2").arg(source.level, source.levels.join(", ")));
    if (!level.bounds.isEmpty())
        row(Command::tr("bounds"),
            Command::tr("%1 to %2")
                .arg(readable(level.bounds.min()), readable(level.bounds.max())));
    row(Command::tr("solid area"), readable(level.solidArea));
    row(Command::tr("open length"), readable(level.openLength));
    row(Command::tr("segments"), QString::number(level.segments));
    for (const LevelSource::Layer& layer : source.layers)
        row(layer.solid ? Command::tr("solid") : Command::tr("not solid"),
            QString("%1 (%2, %3): %4")
                .arg(layer.name, layer.type, QString::number(layer.items), layer.reason));
    for (const LevelSource::Marker& marker : source.markers)
        row(marker.role == LevelSource::Marker::Role::Other ? Command::tr("marker")
                                                            : nameOf(marker.role),
            Command::tr("%1 at %2").arg(marker.name, readable(marker.at)));
    for (const QString& skipped : source.unsupported)
        row(Command::tr("unsupported"), skipped);
}

int runInfo(const Invocation& invocation)
{
    Activity activity(Command::tr("Merging the walls of %1").arg(invocation.file));
    const auto level = levelOf(invocation.scene, activity.reporter());
    const LevelSource contents = contentsOf(invocation.scene, *level);
    if (invocation.json) {
        JsonWriter json(invocation.out);
        writeInfo(*level, contents, json);
    } else {
        printInfo(*level, contents, invocation.out);
    }
    return 0;
}

} // namespace

Command infoCommand()
{
    return {
        "info",
        Command::tr("Describe what is solid in a level or scene."),
        Command::tr(
            "The area is that of the union of the solids; the length is that of the thin walls."),
        {},
        runInfo};
}

} // namespace carom
