#include "core/io/level/godot/tile_layer.h"

#include <QtEndian>

#include <charconv>
#include <set>
#include <unordered_map>

namespace carom::godot {
namespace {

constexpr qsizetype cellBytes = 12;

/// All that one kind of tile adds to the level, worked out at its first cell.
struct Stamp {
    bool exists = false;
    bool hasPolygons = false;
    std::vector<std::uint32_t> parts;
    std::optional<std::uint32_t> sprite;
    const Value* scene = nullptr;
};

Stamp stampOf(const TileId& id, TileSet& tiles, const TilePlacing& how, LevelImport& import)
{
    import.tileKinds.spend(1, how.where);
    const Tile* tile = tiles.find(id);
    if (!tile)
        return {};
    Stamp stamp{.exists = true, .hasPolygons = !tile->colliders.empty(), .scene = tile->scene};
    const Affine toLevel = Affine(how.toLevel.linear()) * id.flips();
    for (const bool oneWay : {false, true}) {
        LevelSource::Part part{.name = id.name(),
                               .layer = how.layer,
                               .isTile = true,
                               .oneWay = oneWay,
                               .fillsNonZero = true};
        for (const Tile::Collider& collider : tile->colliders)
            if (how.takeSolids && collider.oneWay == oneWay)
                part.shapes.push_back(
                    import.counted(transformed(Polygon{collider.points, {}}, toLevel), how.where));
        if (!part.shapes.empty())
            stamp.parts.push_back(import.addPart(std::move(part), how.where));
    }
    if (how.art)
        stamp.sprite =
            how.art->addSprite(tile->texture, tile->region, toLevel * tile->regionToCell);
    return stamp;
}

/// Calls visit(id, column, row) for each cell that holds a tile, and now and then onProgress(done).
template <class Progress, class Visit>
void forEachCell(const Value& data, const Progress& onProgress, const Visit& visit)
{
    constexpr qsizetype cellsBetweenReports = 1 << 16;
    constexpr quint16 erased = 0xFFFF;
    const QByteArray bytes = data.bytes();
    const qsizetype header = data.key == "tile_map_data" && !bytes.isEmpty() ? 2 : 0;
    if (bytes.size() % cellBytes != header)
        data.fail(Messages::tr("the data is corrupt: %1 bytes are no whole number of cells")
                      .arg(bytes.size()));
    if (header > 0 && qFromLittleEndian<quint16>(bytes.constData()) != 0)
        data.fail(Messages::tr("only version 0 of the cell data can be read"));
    const qsizetype count = bytes.size() / cellBytes;
    for (qsizetype i = 0; i < count; ++i) {
        if (i % cellsBetweenReports == 0)
            onProgress(double(i) / double(count));
        const char* const cell = bytes.constData() + header + i * cellBytes;
        const auto field = [&](int index) { return qFromLittleEndian<quint16>(cell + 2 * index); };
        if (const TileId id{field(2), field(3), field(4), field(5)}; id.source != erased)
            visit(id, qint16(field(0)), qint16(field(1)));
    }
}

std::set<unsigned> layerNumbersOf(const Node& tileMap)
{
    constexpr std::string_view prefix = "layer_";
    std::set<unsigned> numbers;
    for (const Section* section : tileMap.sections) {
        for (const Value& value : section->startingWith(prefix)) {
            unsigned number = 0;
            const char* const end = value.key.data() + value.key.size();
            const auto read = std::from_chars(value.key.data() + prefix.size(), end, number);
            if (read.ec == std::errc() && read.ptr != end && *read.ptr == '/')
                numbers.insert(number);
        }
    }
    return numbers;
}

} // namespace

std::vector<TileLayer> tileLayersOf(const Node& node)
{
    if (node.type == u"TileMapLayer")
        return {{{},
                 node.find("tile_map_data"),
                 flagOf(node, "enabled", true),
                 flagOf(node, "collision_enabled", true),
                 0}};
    if (numberOf(node, "format", 2) != 2)
        node.find("format")->fail(
            Messages::tr("these cells are in the form of Godot 3; save the scene in Godot 4"));
    std::vector<TileLayer> layers;
    QSet<QString> names{QString()};
    for (const unsigned number : layerNumbersOf(node)) {
        const std::string prefix = "layer_" + std::to_string(number) + '/';
        const Value* given = node.find(prefix + "name");
        QString name = given ? given->string() : QString();
        if (names.contains(name))
            name += QString::number(number);
        names.insert(name);
        layers.push_back({name, node.find(prefix + "tile_data"),
                          flagOf(node, prefix + "enabled", true), true,
                          numberOf(node, prefix + "z_index", 0)});
    }
    return layers;
}

std::vector<std::pair<TileId, quint64>> tileCountsIn(const Value& data, const FilePlace& where,
                                                     const LevelImport& import)
{
    std::vector<std::pair<TileId, quint64>> counts;
    std::unordered_map<quint64, std::size_t> places;
    forEachCell(
        data, [&](double /*done*/) { import.report(0); },
        [&](const TileId& id, int /*column*/, int /*row*/) {
            const auto [place, isNew] = places.try_emplace(id.key(), counts.size());
            if (isNew) {
                counts.emplace_back(id, 0);
                import.tileKinds.require(counts.size(), where);
            }
            ++counts[place->second].second;
        });
    return counts;
}

TileCounts placeTiles(const Value& data, TileSet& tiles, const TilePlacing& how,
                      LevelImport& import)
{
    std::unordered_map<quint64, Stamp> stamps;
    TileCounts counts;
    std::size_t unknown = 0;
    QString firstUnknown;
    forEachCell(data, how.onProgress, [&](const TileId& id, int column, int row) {
        const auto [entry, isNew] = stamps.try_emplace(id.key());
        if (isNew)
            entry->second = stampOf(id, tiles, how, import);
        const Stamp& stamp = entry->second;
        const auto cellName = [&] { return QString("(%1, %2)").arg(column).arg(row); };
        if (!stamp.exists && unknown++ == 0)
            firstUnknown = Messages::tr("%1 at %2").arg(id.name(), cellName());

        const Vec2 centre = tiles.centreOf(column, row);
        const Vec2 offset = how.toLevel * centre;
        for (const std::uint32_t part : stamp.parts)
            import.place({offset, part, column, row}, how.where);
        if (stamp.sprite)
            how.art->place({offset, *stamp.sprite, column, row}, how.z);
        if (stamp.scene)
            how.onScene(*stamp.scene, centre, cellName());
        ++counts.cells;
        counts.withPolygons += stamp.hasPolygons ? 1 : 0;
    });
    // Deleting a tile from its set leaves its cells behind, and Godot runs with them empty.
    if (unknown > 0)
        import.skip(
            Messages::tr("%1: the tile set lacks %2; cells left empty for that cause: %3")
                .arg(import.source.layers[how.layer].name, firstUnknown, QString::number(unknown)));
    return counts;
}

} // namespace carom::godot
