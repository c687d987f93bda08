#include "tests/fuzz/targets.h"

#include "core/checks/settings_file.h"
#include "core/io/query_line.h"
#include "core/io/scene/scene_file.h"

#include <QBuffer>
#include <QFileInfo>

namespace carom::fuzz {
namespace {

void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

template <class T>
bool wasRead(const Result<T, FileError>& result)
{
    require(result || (!result.error().file.isEmpty() && !result.error().cause.isEmpty()),
            "an error names its file and cause");
    return bool(result);
}

void requireFinite(const Shape& shape)
{
    if (const auto* circle = std::get_if<Circle>(&shape))
        require(circle->center.allFinite() && std::isfinite(circle->radius), "circles are finite");
    forEachEdge(shape, [](const Straight& edge) {
        require(edge.from.allFinite() && edge.to.allFinite(), "corners are finite");
    });
}

void requireSound(const Level& level)
{
    const LevelSource& source = level.source;
    std::ranges::for_each(level.walls, requireFinite);
    require(std::isfinite(level.solidArea + level.openLength), "measures are finite");
    require(!source.page || source.page->sizes().allFinite(), "the page is finite");
    require(!source.tileSize || source.tileSize->allFinite(), "the tile size is finite");
    for (const LevelSource::Marker& marker : source.markers)
        require(marker.at.allFinite(), "markers are finite");
    for (const LevelSource::Part& part : source.parts)
        require(part.layer < source.layers.size(), "each part has a layer");
    for (const Placement& art : source.art)
        require(art.offset.allFinite() && source.sprites.at(art.index).toLevel.matrix().allFinite(),
                "art is finite");
}

void ask(const Scene& scene, const Query& query)
{
    const Walls& walls = scene.walls();
    if (const auto nearest = walls.closest(query.circle.center)) {
        require(std::isfinite(nearest->distance) && nearest->at.allFinite(), "closest is finite");
        scene.wallName(nearest->wall, nearest->at);
    }
    walls.overlap(query.circle);
    if (const auto hit = walls.sweep(query.circle, query.move))
        require(hit->t >= 0 && hit->t <= 1 && hit->contact.allFinite() && hit->normal.allFinite(),
                "a hit is finite, and on the way");
}

void requireSound(const Scene& scene)
{
    for (const Key key : scene.keys()) {
        const Value& value = scene.value(key);
        if (value.level())
            requireSound(value.level()->level());
        else if (!value.as<Missing>() && !value.as<Reading>())
            requireFinite(value.shape());
    }
    ask(scene, {Query::Type::Sweep, {{-3, 5}, 0.5}, {90, 40}});
}

void openLevel(const QString& path)
{
    const auto scene = loadScene(path, {.withArt = true, .mayBeEmpty = true});
    if (!wasRead(scene))
        return;
    requireSound(*scene);
    // As when a layer is ticked or another level chosen, for one input in four.
    const LevelSource& source = scene->value(0).level()->level().source;
    const auto dice = std::size_t(QFileInfo(path).size());
    if (dice % 4 != 0 || source.layers.empty())
        return;
    const auto chosen =
        loadScene(path, {.solid = {source.layers[dice / 4 % source.layers.size()].name},
                         .level = source.levels.value(source.levels.size() - 1)});
    if (wasRead(chosen))
        requireSound(*chosen);
}

QByteArray savedText(const Scene& scene, const QString& path)
{
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    writeScene(scene, text, folderOf(path));
    return text.data();
}

void openScene(const QString& path)
{
    const auto scene = loadScene(path);
    if (!wasRead(scene))
        return;
    requireSound(*scene);
    QByteArray text = savedText(*scene, path);
    QBuffer saved(&text);
    saved.open(QIODevice::ReadOnly);
    const auto again = readScene(saved, path);
    require(again && savedText(*again, path) == text && again->settings() == scene->settings(),
            "a saved scene reads back the same");
    for (const Key key : scene->keys())
        require(scene->object(key).isLevel() || scene->object(key) == again->object(key),
                "a saved object reads back the same");
}

void openSettings(const QString& path)
{
    auto settings = loadSettings(path);
    if (!wasRead(settings))
        return;
    require(!saveSettings(*settings), "settings can be saved");
    std::erase_if(settings->files, [](const auto& own) { return own.second == CheckSettings(); });
    const auto again = loadSettings(path);
    require(again && again->shared == settings->shared && again->files == settings->files,
            "saved settings read back the same");
}

void openQueries(const QString& path)
{
    static const Scene scene = *loadScene(CAROM_SOURCE_DIR "/tests/fuzz/seeds/every-type.carom");
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "the input can be read");
    for (const QByteArray& line : file.readAll().split('\n')) {
        if (const auto query = parseQuery({line.begin(), line.end()}))
            ask(scene, *query);
        else
            require(!query.error().isEmpty(), "an error has a cause");
    }
}

} // namespace

const Target* findTarget(const QString& name)
{
    static const std::array<Target, 8> targets{{
        {"scene", "input.carom", openScene},
        {"tiled-xml", "input.tmx", openLevel},
        {"tiled-json", "input.tmj", openLevel},
        {"ldtk", "input.ldtk", openLevel},
        {"godot", "input.tscn", openLevel},
        {"svg", "input.svg", openLevel},
        {"settings", "carom.checks", openSettings},
        {"query", "input.queries", openQueries},
    }};
    const auto found = std::ranges::find(targets, name, &Target::name);
    return found == targets.end() ? nullptr : &*found;
}

} // namespace carom::fuzz
