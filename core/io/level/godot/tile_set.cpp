#include "core/io/level/godot/tile_set.h"

namespace carom::godot {
namespace {

enum TileShape { Square, Isometric, HalfOffsetSquare, Hexagon };
enum TileLayout { Stacked, StackedOffset, StairsRight, StairsDown, DiamondRight, DiamondDown };

constexpr quint16 alternativeBits = 0x0FFF;
constexpr QStringView sceneSource = u"TileSetScenesCollectionSource";

Affine flipped(bool transpose, bool horizontally, bool vertically)
{
    Affine map = Affine::Identity();
    if (transpose)
        map.linear() << 0, 1, 1, 0;
    return map.prescale(Vec2(horizontally ? -1 : 1, vertically ? -1 : 1));
}

int choiceOf(const Section& section, std::string_view key, int last)
{
    const double number = numberOf(section, key, 0);
    if (number < 0 || number > last)
        section.find(key)->fail(Messages::tr("expected a number from 0 to %1").arg(last));
    return int(number);
}

/// For a grid in which every other row is moved by half a cell.
Vec2 inOffsetRows(int x, int y, int layout)
{
    switch (layout) {
    case Stacked:
        return {x + (y & 1) / 2.0, y};
    case StackedOffset:
        return {x + (~y & 1) / 2.0, y};
    case StairsRight:
        return {x + y / 2.0, y};
    case StairsDown:
        return {x / 2.0, 2 * y + x};
    case DiamondRight:
        return {(x + y) / 2.0, y - x};
    default:
        return {(x - y) / 2.0, y + x};
    }
}

} // namespace

Affine TileId::flips() const
{
    return flipped(alternative & 0x4000, alternative & 0x1000, alternative & 0x2000);
}

QString TileId::name() const
{
    QString atlasPlace = QString("%1:%2").arg(x).arg(y);
    if (alternative & alternativeBits)
        atlasPlace += u'/' + QString::number(alternative & alternativeBits);
    return Messages::tr("tile %1 of source %2").arg(atlasPlace).arg(source);
}

TileSet::TileSet(const Section& section, Project& project)
    : m_section(section), m_project(project), m_tileSize(vectorOf(section, "tile_size", {16, 16})),
      m_shape(choiceOf(section, "tile_shape", Hexagon)),
      m_layout(choiceOf(section, "tile_layout", DiamondDown)),
      m_offsetsColumns(choiceOf(section, "tile_offset_axis", 1) == 1)
{
    if (m_tileSize.minCoeff() < 1)
        section.find("tile_size")->fail(Messages::tr("expected a size of at least 1"));
    for (const Value& source : section.startingWith("sources/")) {
        if (source.isNull())
            continue;
        const Section& declaration = source.file->declarationOf(source);
        m_mayHoldScenes = m_mayHoldScenes || declaration.tag == "ext_resource" ||
                          declaration.text("type") == sceneSource;
    }
}

Vec2 TileSet::centreOf(int column, int row) const
{
    Vec2 cell(column, row);
    if (m_shape != Square) {
        // Offset columns mirror offset rows in the diagonal, which exchanges right and down.
        cell = m_offsetsColumns
                   ? inOffsetRows(row, column, m_layout < StairsRight ? m_layout : m_layout ^ 1)
                   : inOffsetRows(column, row, m_layout);
        cell.y() *= m_shape == Isometric ? 0.5 : m_shape == Hexagon ? 0.75 : 1;
        if (m_offsetsColumns)
            std::swap(cell.x(), cell.y());
    }
    return (cell + Vec2(0.5, 0.5)).cwiseProduct(m_tileSize);
}

std::vector<Tile::Collider> TileSet::collidersOf(const Section& atlas,
                                                 const std::string& tile) const
{
    std::vector<Tile::Collider> colliders;
    for (const Value& value : atlas.startingWith(tile + "/physics_layer_")) {
        const std::string_view key = value.key;
        if (!key.ends_with("/points") || atlas.find(key) != &value)
            continue;
        const std::string_view rest = key.substr(tile.size() + 1);
        const std::string layer(rest.substr(0, rest.find('/')));
        // The layer's bits are saved even at their default, so without them there is no layer.
        if (numberOf(m_section, layer + "/collision_layer", 0) == 0)
            continue;
        const std::string polygon(key.substr(0, key.rfind('/')));
        Tile::Collider collider{value.points(), flagOf(atlas, polygon + "/one_way", false)};
        if (collider.points.size() >= 3)
            colliders.push_back(std::move(collider));
    }
    return colliders;
}

const Tile* TileSet::find(TileId id)
{
    id.alternative &= alternativeBits;
    auto known = m_tiles.find(id.key());
    if (known == m_tiles.end())
        known = m_tiles.emplace(id.key(), describe(id)).first;
    return known->second ? &*known->second : nullptr;
}

std::optional<Tile> TileSet::describe(const TileId& id)
{
    const Resource resource = m_project.resourceOf(
        m_section.find("sources/" + std::to_string(id.source)), Messages::tr("tile source"));
    if (!resource.section)
        return std::nullopt;
    const Section& source = *resource.section;
    const std::string alternative = std::to_string(id.alternative);
    if (resource.type == sceneSource) {
        const Value* scene = source.find("scenes/" + alternative + "/scene");
        if (!scene)
            return std::nullopt;
        return Tile{.scene = scene->isNull() ? nullptr : scene};
    }
    const std::string place = std::to_string(id.x) + ':' + std::to_string(id.y);
    const std::string name = place + '/' + alternative;
    if (!source.find(name) && source.startingWith(name + '/').empty())
        return std::nullopt;

    const Vec2 separation = vectorOf(source, "separation");
    const Vec2 step = vectorOf(source, "texture_region_size", {16, 16}) + separation;
    const Vec2 corner = vectorOf(source, "margins") + step.cwiseProduct(Vec2(id.x, id.y));
    const Vec2 size =
        step.cwiseProduct(vectorOf(source, place + "/size_in_atlas", Vec2::Ones())) - separation;
    return Tile{.colliders = collidersOf(source, name),
                .texture = source.find("texture"),
                .region = Box(corner, corner + size),
                .regionToCell = Eigen::Translation2d(-vectorOf(source, name + "/texture_origin")) *
                                flipped(flagOf(source, name + "/transpose", false),
                                        flagOf(source, name + "/flip_h", false),
                                        flagOf(source, name + "/flip_v", false)) *
                                Eigen::Translation2d(-size / 2)};
}

TileSet* TileSets::of(const Node& node)
{
    const Value* reference = node.find("tile_set");
    const auto [type, section] = m_project.resourceOf(reference, Messages::tr("tile set"));
    if (!section)
        return nullptr;
    if (type != u"TileSet")
        reference->fail(Messages::tr("expected a TileSet, but found a %1").arg(type));
    return &m_sets.try_emplace(section, *section, m_project).first->second;
}

} // namespace carom::godot
