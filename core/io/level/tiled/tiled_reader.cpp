#include "core/io/level/tiled/choice.h"
#include "core/io/level/tiled/placing.h"

#include <unordered_map>

namespace carom::tiled {
namespace {

using Marker = LevelSource::Marker;

Box boxRound(const std::vector<Shape>& shapes)
{
    Box box;
    for (const Shape& shape : shapes)
        box.extend(boundsOf(shape));
    return box;
}

/// A name says more than a class, except that "Ada" of class "Player" is still the player.
QString markerName(const Object& object, const Traits& traits, const Layer& layer)
{
    const QStringList classWords = wordsOf(traits.className);
    const bool isPlayer = classWords.contains("player") || classWords.contains("hero");
    if (!object.name.isEmpty() && !(isPlayer && markerRoleOf(object.name) == Marker::Role::Other))
        return object.name;
    if (traits.className.isEmpty() && object.form == Object::Form::Point)
        return layer.names.last();
    return traits.className;
}

/// Adds one layer's solids, markers and art to the level.
class LayerImport {
public:
    LayerImport(LevelImport& import, const Map& map, const Layer& layer, const Choice& choice)
        : m_import(import), m_map(map), m_layer(layer), m_choice(choice),
          m_entry{layer.names.last(),
                  layer.kind == Layer::Kind::Tiles ? Text::tr("tile layer")
                                                   : Text::tr("object layer"),
                  false, choice.on(layer).reason, 0}
    {
    }

    /// `advance` is told of the cells and objects as they are done.
    void run(const std::function<void(std::size_t)>& advance)
    {
        if (m_layer.kind == Layer::Kind::Image) {
            addImage();
            return;
        }
        for (const CellBlock& block : m_layer.blocks) {
            for (int row = 0; row < block.area.height() && !block.gids.empty(); ++row) {
                addRow(block, row);
                advance(block.area.width());
            }
        }
        for (const Object& object : m_layer.objects) {
            addObject(object);
            advance(1);
        }
        if (m_entry.items == 0)
            m_entry.reason = Text::tr("it is empty");
        if (m_entry.solid && m_layer.hasParallax)
            skip(Text::tr("its parallax is ignored"));
        m_import.addLayer(m_entry);
    }

private:
    /// What a gid stands for in this layer.
    struct CellKind {
        std::optional<std::uint32_t> part;
        std::optional<std::uint32_t> sprite;
        std::optional<Marker> spawn;
    };

    void skip(const QString& what) { m_import.skip(m_entry.name + ": " + what); }

    bool takes(const Traits& item, bool hasShapes)
    {
        const Verdict verdict = m_choice.on(m_layer, item, hasShapes);
        // Of an item left out, the reason is worth giving only if it differs from the layer's.
        if (!m_entry.solid && (verdict.solid || verdict.reason != m_choice.on(m_layer).reason))
            m_entry.reason = verdict.reason;
        m_entry.solid = m_entry.solid || verdict.solid;
        return verdict.solid;
    }

    std::uint32_t layerIndex() const { return std::uint32_t(m_import.source.layers.size()); }

    std::optional<std::uint32_t> addSprite(const QString& image, const QRect& region,
                                           const Affine& toLevel)
    {
        if (!m_import.options.withArt || !m_layer.visible)
            return std::nullopt;
        return m_import.addSprite({image, region, toLevel});
    }

    void addImage()
    {
        if (const auto sprite = addSprite(m_layer.image, {}, Affine::Identity()))
            m_import.placeArt({m_layer.offset, *sprite});
        if (m_choice.on(m_layer).solid)
            skip(Text::tr("an image layer has no shapes"));
    }

    std::vector<Shape> shapesOn(const Tile& tile, const Tileset& tileset, const Affine& image,
                                const FilePlace& where)
    {
        const Affine toLevel = image * shapesOnImage(tile, tileset);
        std::vector<Shape> shapes;
        shapes.reserve(tile.shapes.size());
        for (const Object& object : tile.shapes)
            shapes.push_back(m_import.counted(shapeOf(object, tileset.grid, toLevel), where));
        return shapes;
    }

    CellKind describeCell(quint32 gid, const FilePlace& where, const QPoint& cell)
    {
        const TileRef ref = m_map.tilesets.find(gid, where, [&] {
            return Text::tr("cell (%1, %2) of the layer \"%3\"")
                .arg(cell.x())
                .arg(cell.y())
                .arg(m_entry.name);
        });
        const Tile tile = ref.tileset->tile(ref.id);
        m_import.tileKinds.spend(1, where);
        m_import.characters.spend(tile.weight() + m_layer.traits.weight(), where);
        const Affine image = imageInCell(ref, tile, m_map.grid);
        std::vector<Shape> shapes = shapesOn(tile, *ref.tileset, image, where);
        if (shapes.empty())
            shapes.emplace_back(cellShape(m_map.grid));

        CellKind kind{.sprite = addSprite(tile.image, tile.region, image)};
        if (markerRoleOf(tile.traits.className) == Marker::Role::Spawn) {
            const Box box = boxRound(shapes);
            kind.spawn =
                Marker{tile.traits.className, Marker::Role::Spawn, box.center(), box.sizes()};
        } else if (takes(tile.traits, !tile.shapes.empty())) {
            const QString name =
                m_map.tilesets.byFirstGid.size() > 1
                    ? Text::tr("tile %1 of \"%2\"").arg(QString::number(ref.id), ref.tileset->name)
                    : Text::tr("tile %1").arg(ref.id);
            kind.part = m_import.addPart({std::move(shapes), name, layerIndex(), true,
                                          isOneWay(m_layer, tile.traits, tile.shapes)},
                                         where);
        }
        return kind;
    }

    void addRow(const CellBlock& block, int rowInBlock)
    {
        constexpr quint32 idBits = 0x0FFFFFFF;
        const int width = block.area.width();
        const int row = block.area.top() + rowInBlock;
        const quint32* gids = block.gids.data() + std::size_t(rowInBlock) * width;
        for (int i = 0; i < width; ++i) {
            if ((gids[i] & idBits) == 0)
                continue;
            const int column = block.area.left() + i;
            auto& [gid, kind] = m_recent[(gids[i] ^ gids[i] >> 24) % m_recent.size()];
            if (std::exchange(gid, gids[i]) != gids[i]) {
                if (!m_kinds.contains(gid))
                    m_kinds[gid] = describeCell(gid, block.where, {column, row});
                kind = &m_kinds[gid];
            }
            ++m_entry.items;
            const Vec2 corner = m_cellCorners * Vec2(column, row) + m_layer.offset;
            if (kind->part)
                m_import.place({corner, *kind->part, column, row}, block.where);
            if (kind->sprite)
                m_import.placeArt({corner, *kind->sprite, column, row});
            if (kind->spawn) {
                Marker spawn = *kind->spawn;
                spawn.at += corner;
                m_import.addMarker(std::move(spawn), block.where);
            }
        }
    }

    void addObject(const Object& object)
    {
        ++m_entry.items;
        const Affine layer(Eigen::Translation2d(m_layer.offset));
        if (!object.tile) {
            const Shape shape = m_import.counted(shapeOf(object, m_map.grid, layer), object.where);
            addShapes(object, {.traits = object.traits}, {shape}, boundsOf(shape).center());
            return;
        }
        Tile tile = object.tile->tileset->tile(object.tile->id);
        tile.traits.overrideWith(object.traits);
        const Affine image = layer * imageOfObject(object, tile, m_map.grid);
        if (const auto sprite =
                object.visible ? addSprite(tile.image, tile.region, image) : std::nullopt)
            m_import.placeArt({.index = *sprite});
        std::vector<Shape> shapes = shapesOn(tile, *object.tile->tileset, image, object.where);
        if (shapes.empty())
            shapes.push_back(transformed(rectangleOf({Vec2(0, 0), tile.size}), image));
        addShapes(object, tile, std::move(shapes), image * Vec2(tile.size / 2));
    }

    void addShapes(const Object& object, const Tile& tile, std::vector<Shape> shapes,
                   const Vec2& center)
    {
        QString name = object.id > 0 ? Text::tr("object %1").arg(object.id)
                                     : Text::tr("object on line %1").arg(object.where.place.line);
        if (!object.name.isEmpty())
            name += " \"" + object.name + u'"';
        if (object.form == Object::Form::Text) {
            if (m_choice.on(m_layer, tile.traits).solid)
                skip(Text::tr("%1 is text").arg(name));
            return;
        }
        const bool isPoint = object.form == Object::Form::Point;
        const QString label = markerName(object, tile.traits, m_layer);
        Marker marker{label, markerRoleOf(label), center};
        const bool isSpawn = marker.role == Marker::Role::Spawn;
        if (const Vec2 size = boxRound(shapes).sizes(); isSpawn && size.minCoeff() > 0)
            marker.size = size;
        if (isPoint || marker.role != Marker::Role::Other)
            m_import.addMarker(marker, object.where);
        if (isPoint || isSpawn || !takes(tile.traits, false))
            return;
        const std::uint32_t part = m_import.addPart({std::move(shapes), name, layerIndex(), false,
                                                     isOneWay(m_layer, tile.traits, tile.shapes)},
                                                    object.where);
        m_import.place({.index = part}, object.where);
    }

    LevelImport& m_import;
    const Map& m_map;
    const Layer& m_layer;
    const Choice& m_choice;
    const Affine m_cellCorners = cellCorners(m_map.grid);
    LevelSource::Layer m_entry;
    std::unordered_map<quint32, CellKind> m_kinds;
    std::array<std::pair<quint32, const CellKind*>, 1024> m_recent{};
};

void importLayers(LevelImport& import, const Map& map, const Choice& choice, double from, double to)
{
    constexpr std::size_t reportEvery = 20'000;
    std::size_t total = 0;
    for (const Layer& layer : map.layers) {
        total += layer.objects.size();
        for (const CellBlock& block : layer.blocks)
            total += block.gids.size();
    }
    std::size_t done = 0;
    const auto advance = [&](std::size_t items) {
        done += items;
        if (done % reportEvery < items)
            import.report(from + (to - from) * double(done) / double(total));
    };
    for (const Layer& layer : map.layers)
        LayerImport(import, map, layer, choice).run(advance);
}

} // namespace
} // namespace carom::tiled

namespace carom {

void readTiled(LevelImport& import)
{
    if (!import.options.level.isEmpty())
        import.failUnknownLevel({});
    const tiled::Map map = tiled::readMap(import);
    tiled::Choice choice{import.options.solid};
    for (const QString& name : choice.named)
        if (!map.layerAndGroupNames.contains(name, Qt::CaseInsensitive))
            import.failUnknownSolid(name, map.layerAndGroupNames);

    LevelSource& source = import.source;
    source.tileSize = map.grid.cell;
    if (map.cells)
        source.page = tiled::pageOf(map.grid, *map.cells);
    tiled::importLayers(import, map, choice, 0.4, 0.9);
    if (!import.hasSolids() && choice.named.isEmpty()) {
        import.startOver();
        choice.takesTerrain = true;
        tiled::importLayers(import, map, choice, 0.9, 1);
    }
}

} // namespace carom
