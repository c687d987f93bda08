#include "core/io/level/tiled/library.h"
#include "core/io/source_text.h"

namespace carom::tiled {
namespace {

constexpr quint64 mostCells = 128'000'000;
constexpr quint64 mostObjectCorners = 20'000'000;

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
        if (element.tag != u"imagelayer")
            m_map.layerAndGroupNames.append(layer.names.last());
        if (element.tag == u"group") {
            addLayersIn(element, layer);
            return;
        }
        if (element.tag == u"layer") {
            layer.blocks = takeCells(element, !m_map.cells, m_cells);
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
        if (object.tile)
            for (const Object& shape : object.tile->tileset->tile(object.tile->id).shapes)
                corners += std::max<quint64>(4, shape.points.size());
        m_corners.spend(corners, element.where);
    }

    LevelImport& m_import;
    Library m_library;
    Budget m_cells{mostCells, Text::tr("cells in all tile layers")};
    Budget m_corners{mostObjectCorners, Text::tr("corners in all objects")};
    Map m_map;
};

} // namespace

Map readMap(LevelImport& import)
{
    return MapReader(import).read();
}

} // namespace carom::tiled
