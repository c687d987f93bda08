#include "core/io/level/ldtk/level_contents.h"

#include "core/io/level/ldtk/solid_choice.h"
#include "core/io/level/ldtk/tiles.h"
#include "core/io/level/reading/names.h"
#include "core/level/curves.h"

#include <map>

namespace carom::ldtk {
namespace {

/// The candidates, and the place of each by its layer and value.
struct Candidates {
    std::vector<Candidate> all;
    QHash<QString, QHash<quint32, std::uint32_t>> places;
};

/// Places the cells of one layer.
class Cells {
public:
    Cells(const Fields& layer, const Candidates& candidates, LevelImport& import)
        : m_import(import), m_where(layer.where()), m_name(layer.text("__identifier")),
          m_offset(offsetOf(layer)), m_side(layer.whole("__gridSize", 1)),
          m_candidates(candidates.all), m_places(candidates.places.value(m_name))
    {
    }

    void add(quint32 value, int column, int row)
    {
        if (!m_last || m_last->candidate->value != value)
            m_last = &kindOf(value, column, row);
        ++m_import.source.layers[m_last->layer].items;
        if (m_last->part)
            m_import.place({m_offset + m_side * Vec2(column, row), *m_last->part, column, row},
                           m_where);
    }

private:
    struct Kind {
        const Candidate* candidate;
        std::uint32_t layer;
        std::optional<std::uint32_t> part;
    };

    Kind& kindOf(quint32 value, int column, int row)
    {
        if (const auto known = m_kinds.find(value); known != m_kinds.end())
            return known->second;
        const auto place = m_places.constFind(value);
        if (place == m_places.constEnd())
            m_where.fail(
                Messages::tr("the cell at (%1, %2) has the value %3, which the layer \"%4\" "
                             "does not define")
                    .arg(column)
                    .arg(row)
                    .arg(value)
                    .arg(m_name));
        m_import.tileKinds.spend(1, m_where);
        Kind& kind = m_kinds[value] = {&m_candidates[*place], *place};
        if (kind.candidate->solid) {
            const QString& identifier = kind.candidate->identifier;
            m_import.characters.spend(identifier.size() + m_name.size(), m_where);
            kind.part = m_import.addPart(
                {.shapes = {rectangleOf({Vec2::Zero(), Vec2::Constant(m_side)})},
                 .name = value == 0 ? Messages::tr("tile") : Messages::tr("value %1").arg(value),
                 .layer = kind.layer,
                 .isTile = true,
                 .oneWay = saysOneWay(identifier) || saysOneWay(m_name)},
                m_where);
            m_import.source.layers[kind.layer].solid = true;
            if (!m_import.source.tileSize)
                m_import.source.tileSize = Vec2::Constant(m_side);
        }
        return kind;
    }

    LevelImport& m_import;
    FilePlace m_where;
    QString m_name;
    Vec2 m_offset;
    double m_side;
    const std::vector<Candidate>& m_candidates;
    QHash<quint32, std::uint32_t> m_places;
    std::map<quint32, Kind> m_kinds;
    Kind* m_last = nullptr;
};

void addIntGrid(const Fields& layer, Cells cells, const std::function<void(double)>& onProgress)
{
    const int width = layer.whole("__cWid", 1);
    const int height = layer.whole("__cHei", 1);
    if (!layer.has("intGridCsv")) {
        for (const Fields& cell : layer.objects("intGrid")) {
            const int index = cell.whole("coordId", 0);
            if (const int value = cell.whole("v", -1); value >= 0)
                cells.add(quint32(value) + 1, index % width, index / width);
        }
        return;
    }
    const std::span<const quint32> values = layer.packed("intGridCsv");
    if (values.size() != quint64(width) * quint64(height))
        layer.failAt("intGridCsv", Messages::tr("expected %1 × %2 values, but found %3")
                                       .arg(width)
                                       .arg(height)
                                       .arg(values.size()));
    const quint32* value = values.data();
    for (int row = 0; row < height; ++row) {
        if (row % 64 == 0)
            onProgress(double(row) / height);
        for (int column = 0; column < width; ++column, ++value)
            if (*value != 0)
                cells.add(*value, column, row);
    }
}

void addTileCells(const Fields& layer, Cells cells)
{
    const int side = layer.whole("__gridSize", 1);
    // Tiles can be stacked in a cell, and rules can nudge them off its corner.
    std::vector<std::pair<int, int>> filled;
    forEachTile(layer, [&](const Tile& tile) {
        const QPoint cell = tile.inLayer / side; // rounds
        filled.emplace_back(cell.y(), cell.x());
    });
    std::ranges::sort(filled);
    filled.erase(std::unique(filled.begin(), filled.end()), filled.end());
    for (const auto& [row, column] : filled)
        cells.add(0, column, row);
}

void addEntities(const Fields& layer, const Definitions& entities, LevelImport& import)
{
    using Role = LevelSource::Marker::Role;
    for (const Fields& entity : layer.objects("entityInstances")) {
        Vec2 size;
        Vec2 pivot;
        if (entity.has("__pivot") && entity.has("width")) {
            size = {entity.number("width"), entity.number("height")};
            pivot = entity.pair("__pivot");
        } else if (const Fields* kind = entities.find(entity.number("defUid"))) {
            size = {entity.number("width", kind->number("width")),
                    entity.number("height", kind->number("height"))};
            pivot = {kind->number("pivotX"), kind->number("pivotY")};
        } else {
            entity.failAt("defUid", Messages::tr("no entity is defined with this uid"));
        }
        const QString name = entity.text("__identifier");
        const Vec2 centre =
            offsetOf(layer) + entity.pair("px") + size.cwiseProduct(Vec2(0.5, 0.5) - pivot);
        const Role role = markerRoleOf(name);
        import.addMarker(
            {name, role, centre, role == Role::Spawn ? std::optional(size) : std::nullopt},
            entity.where());
        if (const TellingWords words(name); words.collision + words.terrain != QString())
            import.skip(Messages::tr("%1 entities are markers, not solids").arg(name));
    }
}

} // namespace

void readContents(const Fields& level, const Fields& definitions, LevelImport& import)
{
    Candidates candidates{candidatesIn(definitions, import)};
    chooseSolids(candidates.all, import);
    for (const Candidate& candidate : candidates.all) {
        const std::uint32_t place = import.addLayer(
            {candidate.name(),
             candidate.value == 0 ? Messages::tr("tile layer") : Messages::tr("IntGrid value"),
             false, candidate.reason, 0});
        if (auto& ofLayer = candidates.places[candidate.layer]; !ofLayer.contains(candidate.value))
            ofLayer.insert(candidate.value, place);
    }
    const Definitions entities(definitions, "entities");
    import.source.page = Box(Vec2::Zero(), Vec2(level.whole("pxWid", 0), level.whole("pxHei", 0)));

    const std::vector<Fields> layers = level.objects("layerInstances");
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Fields& layer = layers[i];
        const QString type = layer.text("__type");
        const auto onProgress = [&](double done) {
            import.report(0.5 + 0.5 * (double(i) + done) / double(layers.size()));
        };
        onProgress(0);
        if (type == u"IntGrid")
            addIntGrid(layer, {layer, candidates, import}, onProgress);
        else if (type == u"Tiles" || type == u"AutoLayer")
            addTileCells(layer, {layer, candidates, import});
        else if (type == u"Entities")
            addEntities(layer, entities, import);
        else
            import.skip(Messages::tr("the layer %1 is of the unknown type \"%2\"")
                            .arg(layer.text("__identifier"), type));
    }
    for (LevelSource::Layer& layer : import.source.layers)
        if (layer.items == 0)
            layer.reason = Messages::tr("this level has none of it");
    if (import.options.withArt)
        addArt(level, definitions, import);
}

} // namespace carom::ldtk
