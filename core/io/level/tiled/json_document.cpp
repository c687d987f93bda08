#include "core/io/level/tiled/element.h"

#include <QLocale>

namespace carom::tiled {
namespace {

using Type = JsonValue::Type;

QString scalarText(const JsonValue* value)
{
    if (!value)
        return {};
    if (value->type == Type::Number)
        return QString::number(value->number, 'g', QLocale::FloatingPointShortest);
    if (value->type == Type::Flag)
        return value->number != 0 ? "true" : "false";
    return QString::fromUtf8(value->text);
}

/// Rearranges Tiled's JSON as TMX.
class JsonConverter {
public:
    explicit JsonConverter(QString file) : m_file(std::move(file)) {}

    Element convert(const JsonValue& object, const QString& tag)
    {
        Element made = start(tag, object);
        if (object.type != Type::Object)
            made.where.fail(Text::tr("a %1 should be a JSON object").arg(tag));
        m_members.require(object.count(), made.where);
        // Elsewhere "type" does the work of the tag.
        const bool typeIsClass = tag == u"object" || tag == u"tile";
        for (const JsonValue& member : object) {
            if (member.type != Type::Null && (member.key != "type" || typeIsClass))
                addMember(made, object, member);
        }
        return made;
    }

private:
    Element start(const QString& tag, const JsonValue& at)
    {
        Element made{tag, {m_file, at.place}};
        m_elements.spend(1, made.where);
        return made;
    }

    /// Makes room for an element for each item, or refuses before any is made.
    const JsonValue& itemsFor(Element& parent, const JsonValue& items) const
    {
        const std::size_t count = items.count();
        m_elements.require(count, {m_file, items.place});
        if (count > parent.children.size())
            parent.children.reserve(parent.children.size() + count);
        return items;
    }

    void addMember(Element& made, const JsonValue& object, const JsonValue& member)
    {
        const QString key = QString::fromUtf8(member.key);
        std::vector<Element>& children = made.children;
        if (key == u"layers") {
            for (const JsonValue& layer : itemsFor(made, listIn(member))) {
                const QString type = scalarText(layer.find("type"));
                children.push_back(convert(layer, type == u"tilelayer" ? "layer" : type));
            }
        } else if (key == u"tilesets" || key == u"objects") {
            for (const JsonValue& item : itemsFor(made, listIn(member)))
                children.push_back(convert(item, key.chopped(1)));
        } else if (key == u"tiles" || key == u"tileproperties") {
            addTiles(made, member);
        } else if (key == u"properties") {
            children.push_back(properties(member));
        } else if (key == u"data" && made.tag == u"chunk") {
            setCells(made, member);
        } else if (key == u"data" || key == u"chunks") {
            children.push_back(data(object, member));
        } else if (key == u"polygon" || key == u"polyline") {
            children.push_back(points(member));
        } else if (key == u"ellipse" || key == u"capsule" || key == u"point") {
            if (member.number != 0)
                children.push_back(start(key, member));
        } else if (key == u"image") {
            children.push_back(start(key, member));
            copy(children.back(), "source", &member);
            copy(children.back(), "width", object.find("imagewidth"));
            copy(children.back(), "height", object.find("imageheight"));
        } else if (member.type == Type::Object) {
            children.push_back(convert(member, key));
        } else {
            made.attributes.emplace_back(key, scalarText(&member));
        }
    }

    const JsonValue& listIn(const JsonValue& member) const
    {
        if (member.type != Type::List)
            FilePlace{m_file, member.place}.fail(
                Text::tr("\"%1\" should be a list").arg(QString::fromUtf8(member.key)));
        return member;
    }

    static void copy(Element& to, const QString& attribute, const JsonValue* value)
    {
        if (value && value->type != Type::Null)
            to.attributes.emplace_back(attribute, scalarText(value));
    }

    /// Before Tiled 1.2, tiles and their properties were two objects keyed by id.
    void addTiles(Element& tileset, const JsonValue& tiles)
    {
        for (const JsonValue& item : itemsFor(tileset, tiles)) {
            Element tile = tiles.key == "tiles" ? convert(item, "tile") : start("tile", item);
            if (tiles.key != "tiles")
                tile.children.push_back(properties(item));
            if (tiles.type == Type::Object)
                tile.attributes.emplace_back("id", QString::fromUtf8(item.key));
            tileset.children.push_back(std::move(tile));
        }
    }

    /// Before Tiled 1.2, properties were an object keyed by name.
    Element properties(const JsonValue& all)
    {
        Element made = start("properties", all);
        const bool isKeyed = all.type == Type::Object;
        for (const JsonValue& item : itemsFor(made, all)) {
            Element& property = made.children.emplace_back(start("property", item));
            property.attributes.emplace_back("name", isKeyed ? QString::fromUtf8(item.key)
                                                             : scalarText(item.find("name")));
            copy(property, "value", isKeyed ? &item : item.find("value"));
        }
        return made;
    }

    Element points(const JsonValue& list)
    {
        QString text;
        for (const JsonValue& point : listIn(list))
            text += scalarText(point.find("x")) + u',' + scalarText(point.find("y")) + u' ';
        Element made = start(QString::fromUtf8(list.key), list);
        made.attributes.emplace_back("points", text);
        return made;
    }

    Element data(const JsonValue& layer, const JsonValue& member)
    {
        Element made = start("data", member);
        // JSON's "csv" is a plain list.
        if (scalarText(layer.find("encoding")) != u"csv")
            copy(made, "encoding", layer.find("encoding"));
        copy(made, "compression", layer.find("compression"));
        if (member.key == "data") {
            setCells(made, member);
        } else {
            for (const JsonValue& chunk : itemsFor(made, listIn(member)))
                made.children.push_back(convert(chunk, "chunk"));
        }
        return made;
    }

    void setCells(Element& made, const JsonValue& cells) const
    {
        if (cells.type == Type::Text) {
            made.encoded = QByteArray(cells.text.data(), qsizetype(cells.text.size()));
            return;
        }
        for (const JsonValue& other : listIn(cells))
            FilePlace{m_file, other.place}.fail(
                Text::tr("a tile id should be a whole number from 0 to 4294967295"));
        made.cells.assign(cells.packed().begin(), cells.packed().end());
    }

    QString m_file;
    Budget m_elements{mostElements, Text::tr("elements")};
    const Budget m_members{mostAttributes, Text::tr("fields in one object")};
};

/// Old files have no "type", but each kind has a key of its own.
QString kindOf(const JsonValue& root)
{
    if (root.find("layers") && root.find("tilewidth"))
        return "map";
    if (root.find("object"))
        return "template";
    if (root.find("tilewidth") && !root.find("orientation"))
        return "tileset";
    return scalarText(root.find("type"));
}

} // namespace

Element readJsonDocument(LevelImport& import, const QString& file, const QString& kind)
{
    Element document;
    import.readJson(file, "data", [&](const JsonValue& root) {
        const FilePlace where{file, root.place};
        if (root.find("carom"))
            where.fail(
                Text::tr("this is a Carom scene, not a level; name it so that it ends in .carom"));
        const QString found = kindOf(root);
        if (found.isEmpty())
            where.fail(Text::tr("this JSON is not a Tiled %1").arg(kind));
        document = JsonConverter(file).convert(root, found);
    });
    return document;
}

} // namespace carom::tiled
