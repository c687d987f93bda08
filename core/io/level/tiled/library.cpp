#include "core/io/level/tiled/library.h"

#include "core/io/source_text.h"

namespace carom::tiled {
namespace {

constexpr quint32 largestId = 0x0FFFFFFF;

Points pointsOf(const Element& element)
{
    std::vector<Vec2> points;
    const QString text = element.text(u"points").simplified().replace(", ", ",");
    for (const QStringView pair : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype comma = pair.indexOf(u',');
        bool hasX = false;
        bool hasY = false;
        if (comma > 0)
            points.emplace_back(pair.first(comma).toDouble(&hasX),
                                pair.sliced(comma + 1).toDouble(&hasY));
        if (!hasX || !hasY || !points.back().allFinite())
            element.where.fail(Text::tr("point %1 of the %2 should be two numbers, not %3")
                                   .arg(QString::number(points.size() + (comma > 0 ? 0 : 1)),
                                        element.tag, inQuotes(pair.toUtf8().toStdString())));
    }
    return points;
}

void overrideObject(Object& object, const Element& element, const TilesetList* tilesets)
{
    using enum Object::Form;
    static const QMap<QString, Object::Form> forms{{"ellipse", Ellipse}, {"capsule", Capsule},
                                                   {"polygon", Polygon}, {"polyline", Polyline},
                                                   {"point", Point},     {"text", Text}};
    object.where = element.where;
    object.id = element.whole(u"id", 0, 0xFFFFFFFF);
    if (const QString name = element.text(u"name"); !name.isEmpty())
        object.name = name;
    object.traits.overrideWith(element);
    object.position = element.pair(u"x", u"y");
    object.size = element.pair(u"width", u"height", object.size);
    object.rotation = element.number(u"rotation", object.rotation);
    if (element.find(u"visible"))
        object.visible = element.isVisible();
    for (const Element& child : element.children) {
        object.form = forms.value(child.tag, object.form);
        if (child.tag == u"polygon" || child.tag == u"polyline")
            object.points = pointsOf(child);
    }
    if (const auto gid = quint32(element.whole(u"gid", 0, 0xFFFFFFFF))) {
        const auto user = [&] { return tiled::Text::tr("object %1").arg(object.id); };
        object.tile = tilesets ? tilesets->find(gid, element.where, user) : TileRef{};
    }
}

std::optional<Vec2> anchorNamed(const QString& alignment)
{
    if (alignment.isEmpty() || alignment == u"unspecified")
        return std::nullopt;
    return Vec2(alignment.endsWith("left")    ? 0
                : alignment.endsWith("right") ? 1
                                              : 0.5,
                alignment.startsWith("top")      ? 0
                : alignment.startsWith("bottom") ? 1
                                                 : 0.5);
}

/// Old files leave the numbers of tiles and columns to be worked out from the image.
void layOutImage(Tileset& tileset, const Element& element, const Element& image)
{
    tileset.image = imageOf(element);
    tileset.margin = element.whole(u"margin");
    tileset.spacing = element.whole(u"spacing");
    const auto fitting = [&](QStringView side, QStringView tileSide) {
        return std::max<qint64>(0, image.whole(side) - tileset.margin + tileset.spacing) /
               (element.whole(tileSide, 1) + tileset.spacing);
    };
    const qint64 across = fitting(u"width", u"tilewidth");
    tileset.columns = across > 0 ? across : element.whole(u"columns");
    tileset.count =
        std::max(element.whole(u"tilecount"), across * fitting(u"height", u"tileheight"));
    if (tileset.count == 0)
        tileset.count = largestId;
}

} // namespace

QString imageOf(const Element& element)
{
    const Element* image = element.child(u"image");
    return image ? resolveReference(image->text(u"source"), element.where.file) : QString();
}

void Traits::overrideWith(const Element& element)
{
    for (const QStringView spelling : {u"type", u"class"})
        if (const QString name = element.text(spelling); !name.isEmpty())
            className = name;
    const Element* properties = element.child(u"properties");
    if (!properties)
        return;
    for (const Element& property : properties->children) {
        const QString value = property.text(u"value").trimmed().toLower();
        if (value == u"true" || value == u"false")
            flags[property.text(u"name")] = value == u"true";
    }
}

void Traits::overrideWith(const Traits& other)
{
    if (!other.className.isEmpty())
        className = other.className;
    flags.insert(other.flags);
}

quint64 Traits::weight() const
{
    constexpr quint64 ofFlag = 16;
    quint64 sum = className.size();
    for (const auto [name, value] : flags.asKeyValueRange())
        sum += ofFlag + name.size();
    return sum;
}

quint64 Tile::weight() const
{
    quint64 sum = traits.weight();
    for (const Object& shape : shapes)
        sum += shape.traits.weight();
    return sum;
}

Tile Tileset::tile(quint32 id) const
{
    const auto found = described.find(id);
    Tile made = found == described.end() ? Tile() : found->second;
    if (!made.size.isZero(0))
        return made;
    made.size = tileSize;
    if (columns > 0) {
        const Vec2 place(double(id % columns), double(qint64(id / columns)));
        const Vec2 corner = place.array() * (tileSize.array() + double(spacing)) + double(margin);
        if (corner.maxCoeff() < 1e9) {
            made.image = image;
            made.region =
                QRect(int(corner.x()), int(corner.y()), int(tileSize.x()), int(tileSize.y()));
        }
    }
    return made;
}

TileRef TilesetList::find(quint32 gid, const FilePlace& where,
                          const std::function<QString()>& user) const
{
    const quint32 plain = gid & largestId;
    const auto after = byFirstGid.upper_bound(plain);
    if (after == byFirstGid.begin())
        where.fail(Text::tr("%1 has tile id %2, which is out of range: no tileset holds it")
                       .arg(user(), QString::number(plain)));
    const auto& [first, tileset] = *std::prev(after);
    if (!tileset->has(plain - first))
        where.fail(
            Text::tr("%1 has tile id %2, which is out of range: the tileset \"%3\" has no tile %4")
                .arg(user(), QString::number(plain), tileset->name,
                     QString::number(plain - first)));
    const auto bit = [gid](int place) { return (gid >> place & 1) != 0; };
    return {tileset.get(), plain - first, bit(29), bit(31), bit(30)};
}

TilesetList Library::tilesetsOf(const Element& root)
{
    TilesetList list;
    for (const Element& element : root.children) {
        if (element.tag != u"tileset")
            continue;
        auto& slot = list.byFirstGid[quint32(element.whole(u"firstgid", 1, largestId))];
        if (element.text(u"source").isEmpty()) {
            slot = tileset(element);
            continue;
        }
        const QString file = locateFile(element.text(u"source"), element.where, Text::tr("tileset"),
                                        {"tsx", "tsj", "json", "xml"});
        if (!m_tilesets.contains(file))
            m_tilesets[file] = tileset(readDocument(m_import, file, "tileset"));
        slot = m_tilesets[file];
    }
    return list;
}

std::shared_ptr<const Tileset> Library::tileset(const Element& element)
{
    auto made = std::make_shared<Tileset>();
    made->name = element.text(u"name");
    made->tileSize = {double(element.whole(u"tilewidth")), double(element.whole(u"tileheight"))};
    made->anchor = anchorNamed(element.text(u"objectalignment"));
    made->fillsCell = element.text(u"tilerendersize") == u"grid";
    made->keepsAspect = element.text(u"fillmode") == u"preserve-aspect-fit";
    if (const Element* offset = element.child(u"tileoffset"))
        made->offset = offset->pair(u"x", u"y");
    if (const Element* grid = element.child(u"grid");
        grid && grid->text(u"orientation") == u"isometric")
        made->grid = {{double(grid->whole(u"width", 1)), double(grid->whole(u"height", 1))}, true};
    if (const Element* image = element.child(u"image"))
        layOutImage(*made, element, *image);
    else if (!element.child(u"tile"))
        made->count = element.whole(u"tilecount");
    for (const Element& child : element.children)
        if (child.tag == u"tile")
            describeTile(child, *made);
    return made;
}

void Library::describeTile(const Element& element, Tileset& tileset)
{
    const auto id = quint32(element.whole(u"id", 0, largestId));
    Tile& tile = tileset.described[id];
    tile.traits.overrideWith(element);
    if (const Element* image = element.child(u"image")) {
        const Element& sized = element.whole(u"width") > 0 ? element : *image;
        tile.image = imageOf(element);
        tile.region = QRect(int(element.whole(u"x")), int(element.whole(u"y")),
                            int(sized.whole(u"width")), int(sized.whole(u"height")));
        tile.size = {double(tile.region.width()), double(tile.region.height())};
    }
    const Element* group = element.child(u"objectgroup");
    if (!group)
        return;
    for (const Element& child : group->children) {
        if (child.tag != u"object")
            continue;
        Object shape = object(child, nullptr);
        if (shape.tile)
            m_import.skip(Text::tr("tileset \"%1\", tile %2: a tile object among its shapes")
                              .arg(tileset.name, QString::number(id)));
        else if (shape.form != Object::Form::Point && shape.form != Object::Form::Text)
            tile.shapes.push_back(std::move(shape));
    }
}

const Object& Library::templateFor(const Element& instance, bool withTile)
{
    const std::tuple key(instance.where.file, instance.text(u"template"), withTile);
    if (const auto known = m_templates.find(key); known != m_templates.end())
        return known->second;
    const QString file = locateFile(instance.text(u"template"), instance.where,
                                    Text::tr("template"), {"tx", "tj", "json", "xml"});
    const Element root = readDocument(m_import, file, "template");
    const Element* element = root.child(u"object");
    if (!element)
        root.where.fail(Text::tr("the template has no object"));
    Object made;
    if (withTile)
        m_templateTilesets.push_back(tilesetsOf(root));
    overrideObject(made, *element, withTile ? &m_templateTilesets.back() : nullptr);
    return m_templates[key] = std::move(made);
}

Object Library::object(const Element& element, const TilesetList* tilesets)
{
    Object made =
        element.text(u"template").isEmpty() ? Object() : templateFor(element, tilesets != nullptr);
    m_import.characters.spend(made.name.size() + made.traits.weight(), element.where);
    overrideObject(made, element, tilesets);
    return made;
}

} // namespace carom::tiled
