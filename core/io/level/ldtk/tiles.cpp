#include "core/io/level/ldtk/tiles.h"

#include <map>
#include <ranges>

namespace carom::ldtk {
namespace {

constexpr std::size_t numbersInTile = 5;

int toPixel(double coordinate)
{
    constexpr double farthest = 1e9;
    return int(std::clamp(coordinate, -farthest, farthest));
}

void addBackground(const Fields& level, const QString& project, LevelImport& import)
{
    const QString image = resolveReference(level.text("bgRelPath"), project);
    if (image.isEmpty() || !level.has("__bgPos"))
        return;
    const Fields position = level.object("__bgPos");
    const std::vector<double> crop = position.numbers("cropRect", 4);
    const auto sprite = import.addSprite(
        {image, QRect(toPixel(crop[0]), toPixel(crop[1]), toPixel(crop[2]), toPixel(crop[3])),
         Eigen::Affine2d(position.pair("scale").asDiagonal())});
    if (sprite)
        import.placeArt({position.pair("topLeftPx"), *sprite});
}

void addTileArt(const Fields& layer, const Definitions& tilesets, const Definitions& layers,
                LevelImport& import)
{
    const Fields* tileset = tilesets.find(layer.number("__tilesetDefUid", -1));
    if (!tileset || !layer.flag("visible", true))
        return;
    const QString written = tileset->text("relPath");
    import.characters.spend(written.size(), layer.where());
    const QString image = resolveReference(written, tileset->where().file);
    if (image.isEmpty())
        return;
    const int side = tileset->whole("tileGridSize", 1);
    const int grid = layer.whole("__gridSize", 1);
    Vec2 offset = offsetOf(layer);
    if (const Fields* own = layers.find(layer.number("layerDefUid", -1)))
        offset += (grid - side) * Vec2(own->number("tilePivotX", 0), own->number("tilePivotY", 0));

    std::map<std::tuple<int, int, quint32>, std::uint32_t> known;
    forEachTile(layer, [&](const Tile& tile) {
        const auto [sprite, isNew] =
            known.try_emplace({tile.inImage.x(), tile.inImage.y(), tile.flips});
        if (isNew) {
            const Vec2 mirrored(tile.flips & 1, (tile.flips >> 1) & 1);
            sprite->second =
                *import.addSprite({image, QRect(tile.inImage, QSize(side, side)),
                                   Eigen::Translation2d(side * mirrored) *
                                       Eigen::Scaling(Vec2(Vec2::Ones() - 2 * mirrored))});
        }
        import.placeArt({offset + Vec2(tile.inLayer.x(), tile.inLayer.y()), sprite->second,
                         tile.inLayer.x() / grid, tile.inLayer.y() / grid});
    });
}

} // namespace

JsonPacking packingFor(const QString& file)
{
    return {"intGridCsv",
            {"autoLayerTiles", "gridTiles"},
            [file](const JsonValue& item, std::vector<quint32>& numbers) {
                const Fields tile(item, file);
                for (const char* key : {"px", "src"})
                    for (const double coordinate : tile.numbers(key, 2))
                        numbers.push_back(toPixel(coordinate));
                numbers.push_back(toPixel(tile.number("f", 0)));
            }};
}

void forEachTile(const Fields& layer, const std::function<void(const Tile&)>& visit)
{
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        const std::span<const quint32> all = layer.packed(list);
        for (std::size_t i = 0; i < all.size(); i += numbersInTile)
            visit({{int(all[i]), int(all[i + 1])}, {int(all[i + 2]), int(all[i + 3])}, all[i + 4]});
    }
}

Vec2 offsetOf(const Fields& layer)
{
    return {layer.number("__pxTotalOffsetX", layer.number("pxOffsetX", 0)),
            layer.number("__pxTotalOffsetY", layer.number("pxOffsetY", 0))};
}

void addArt(const Fields& level, const Fields& definitions, LevelImport& import)
{
    addBackground(level, definitions.where().file, import);
    const std::vector<Fields> layers = level.objects("layerInstances");
    const Definitions tilesets(definitions, "tilesets");
    const Definitions ofLayers(definitions, "layers");
    for (const Fields& layer : std::views::reverse(layers))
        addTileArt(layer, tilesets, ofLayers, import);
}

} // namespace carom::ldtk
