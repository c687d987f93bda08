#include "core/io/level/tiled/library.h"
#include "core/io/source_text.h"

namespace carom::tiled {
namespace {

constexpr quint64 mostCells = 128'000'000;
constexpr quint64 mostLayers = 100'000;

Grid gridOf(const Element& root)
{
    const QString orientation = root.text(u"orientation");
    if (!orientation.isEmpty() && orientation != u"orthogonal" && orientation != u"isometric")
        root.where.fail(
            Text::tr("the map's orientation is %1; only orthogonal and isometric maps can be read")
                .arg(inQuotes(orientation.toStdString())));
    return {{double(root.whole(u"tilewidth", 1)), double(root.whole(u"tileheight", 1))},
            orientation == u"isometric",
            double(root.whole(u"height"))};
}

Layer layerWithin(const Layer& group, const Element& element)
{
    Layer layer = group;
    layer.where = element.where;
    layer.names.append(element.text(u"name"));
    if (layer.names.last().isEmpty())
        layer.names.last() = Text::tr("unnamed %1").arg(element.text(u"id")).trimmed();
    layer.traits.overrideWith(element);
    for (const QString& name : {layer.names.last(), layer.traits.className}) {
        layer.words.add(TellingWords(name));
        layer.oneWay = layer.oneWay || saysOneWay(name);
    }
    layer.offset += element.pair(u"offsetx", u"offsety");
    layer.visible = layer.visible && element.isVisible();
    layer.hasParallax =
        layer.hasParallax || element.pair(u"parallaxx", u"parallaxy", Vec2::Ones()) != Vec2::Ones();
    return layer;
}

class MapReader {
public:
    explicit MapReader(LevelImport& import) : m_import(import), m_library(import) {}

    Map read()
    {
        Element root = readDocument(m_import, m_import.path, "map");
        m_map.grid = gridOf(root);
        if (root.text(u"infinite") != u"1" && root.text(u"infinite") != u"true")
            m_map.cells = Vec2(double(root.whole(u"width")), m_map.grid.rows);
        Budget cells(mostCells, Text::tr("cells in all tile layers"));
        spendOnCells(root, !m_map.cells, cells);
        m_map.tilesets = m_library.tilesetsOf(root);
        addLayersIn(root, {});
        m_map.templateTilesets = m_library.takeTemplateTilesets();
        return std::move(m_map);
    }

private:
    void addLayersIn(Element& parent, const Layer& group)
    {
        static const QStringList layerTags{"layer", "objectgroup", "imagelayer", "group"};
        for (Element& element : parent.children) {
            if (layerTags.contains(element.tag))
                addLayer(element, layerWithin(group, element));
            else if (element.tag != u"tileset" && element.find(u"name"))
                m_import.skip(Text::tr("%1: a layer of the unknown kind \"%2\"")
                                  .arg(element.text(u"name"), element.tag));
        }
    }

    void addLayer(Element& element, Layer layer)
    {
        m_import.report(0.3);
        m_layers.spend(1, element.where);
        m_import.characters.spend(layer.traits.weight(), element.where);
        if (element.tag != u"imagelayer")
            m_map.layerAndGroupNames.append(layer.names.last());
        if (element.tag == u"group") {
            addLayersIn(element, layer);
            return;
        }
        if (element.tag == u"layer") {
            layer.blocks = takeCells(element, !m_map.cells);
        } else if (element.tag == u"objectgroup") {
            layer.kind = Layer::Kind::Objects;
            for (const Element& child : element.children)
                if (child.tag == u"object")
                    addObject(child, layer);
        } else {
            layer.kind = Layer::Kind::Image;
            layer.image = imageOf(element);
            // Before Tiled 0.15, an image layer was moved by its x and y.
            if (!element.find(u"offsetx"))
                layer.offset += element.pair(u"x", u"y");
        }
        element.children.clear();
        m_map.layers.push_back(std::move(layer));
    }

    /// Templates and tiles let a few bytes stand for a shape of any size.
    void addObject(const Element& element, Layer& layer)
    {
        const Object& object =
            layer.objects.emplace_back(m_library.object(element, &m_map.tilesets));
        quint64 corners = object.points.size();
        quint64 characters = layer.names.last().size() + layer.traits.weight();
        if (object.tile) {
            const Tile tile = object.tile->tileset->tile(object.tile->id);
            for (const Object& shape : tile.shapes)
                corners += std::max<quint64>(4, shape.points.size());
            characters += tile.weight();
        }
        m_import.corners.require(m_corners += corners, element.where);
        m_import.characters.spend(characters, element.where);
    }

    LevelImport& m_import;
    Library m_library;
    Budget m_layers{mostLayers, Text::tr("layers and groups")};
    quint64 m_corners = 0; // that the objects will have, before any curve is flattened
    Map m_map;
};

} // namespace

Map readMap(LevelImport& import)
{
    return MapReader(import).read();
}

} // namespace carom::tiled
