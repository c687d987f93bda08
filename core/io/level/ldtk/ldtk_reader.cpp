#include "core/io/level/ldtk/level_contents.h"
#include "core/io/level/ldtk/tiles.h"

#include <QFileInfo>

namespace carom {
namespace ldtk {
namespace {

struct ListedLevel {
    QString name; // with its world, if there are several
    QString world;
    Fields fields;
};

std::vector<ListedLevel> levelsOf(const Fields& project, LevelImport& import)
{
    std::vector<ListedLevel> levels;
    for (const Fields& level : project.objects("levels"))
        levels.push_back({level.text("identifier"), "World", level});
    const std::vector<Fields> worlds = project.objects("worlds");
    for (const Fields& world : worlds) {
        const QString name = world.text("identifier");
        const std::vector<Fields> own = world.objects("levels");
        import.characters.spend(own.size() * name.size(), world.where());
        for (const Fields& level : own)
            levels.push_back(
                {(worlds.size() > 1 ? name + u'/' : QString()) + level.text("identifier"), name,
                 level});
    }
    if (levels.empty())
        project.where().fail(Messages::tr("the project has no levels"));
    return levels;
}

const ListedLevel& levelAskedFor(const std::vector<ListedLevel>& levels, LevelImport& import)
{
    QStringList names;
    for (const ListedLevel& level : levels)
        names.append(level.name);
    if (names.size() > 1)
        import.source.levels = names;
    if (import.options.level.isEmpty())
        return levels.front();
    for (const Qt::CaseSensitivity strictness : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const ListedLevel& level : levels) {
            const QString identifier = level.fields.text("identifier");
            if (QStringList{identifier, level.world + u'/' + identifier}.contains(
                    import.options.level, strictness))
                return level;
        }
    }
    import.failUnknownLevel(names);
}

const ListedLevel& levelSavedIn(const QString& file, const std::vector<ListedLevel>& levels)
{
    for (const ListedLevel& level : levels)
        if (QFileInfo(resolveReference(level.fields.text("externalRelPath"),
                                       level.fields.where().file)) == QFileInfo(file))
            return level;
    FilePlace{file}.fail(Messages::tr("this is not among the levels of %1")
                             .arg(QFileInfo(levels.front().fields.where().file).fileName()));
}

void withFieldsOf(const QString& file, LevelImport& import,
                  const std::function<void(const Fields&)>& use)
{
    import.readJson(file, packingFor(file), [&](const JsonValue& document) {
        use({document, file});
    });
}

void read(LevelImport& import)
{
    // An external level lies in a folder named after its project, which defines its values.
    const QFileInfo opened(import.path);
    const bool isExternal = opened.suffix().compare("ldtkl", Qt::CaseInsensitive) == 0;
    const QString projectFile = isExternal
                                    ? locateFile(opened.absolutePath() + ".ldtk", {import.path},
                                                 Messages::tr("project"), {"ldtk"})
                                    : import.path;
    withFieldsOf(projectFile, import, [&](const Fields& project) {
        if (!project.has("defs"))
            project.where().fail(Messages::tr("not an LDtk project: it has no \"defs\""));
        const Fields definitions = project.object("defs");
        const std::vector<ListedLevel> levels = levelsOf(project, import);
        const ListedLevel& level = isExternal && import.options.level.isEmpty()
                                       ? levelSavedIn(import.path, levels)
                                       : levelAskedFor(levels, import);
        import.source.level = level.name;
        if (level.fields.has("layerInstances")) {
            readContents(level.fields, definitions, import);
        } else if (level.fields.has("externalRelPath")) {
            withFieldsOf(locateFile(level.fields.text("externalRelPath"), level.fields.where(),
                                    Messages::tr("level"), {"ldtkl"}),
                         import, [&](const Fields& external) {
                             readContents(external, definitions, import);
                         });
        } else {
            level.fields.where().fail(
                Messages::tr("the level has neither \"layerInstances\" nor \"externalRelPath\""));
        }
    });
}

} // namespace
} // namespace ldtk

void readLdtk(LevelImport& import)
{
    ldtk::read(import);
}

} // namespace carom
