#pragma once

#include "core/io/level/reading/names.h"
#include "core/io/level/tiled/cells.h"

#include <QMap>

#include <map>

namespace carom::tiled {

/// What a layer, tile or object says about itself.
struct Traits {
    QString className;
    QMap<QString, bool> flags; // its true or false properties

    /// Takes on whatever the element sets, and keeps the rest.
    void overrideWith(const Element& element);
    void overrideWith(const Traits& other);
    /// In characters, about what it costs to copy or search.
    quint64 weight() const;
};

/// The cells of a map, or those in which a tileset's shapes were drawn.
struct Grid {
    Vec2 cell = Vec2::Ones();
    bool isometric = false;
    double rows = 1;
};

struct Tileset;

/// One of a tileset's tiles, as a gid names it.
struct TileRef {
    const Tileset* tileset = nullptr;
    quint32 id = 0;
    bool swapsAxes = false;
    bool mirrorsX = false;
    bool mirrorsY = false;
};

struct Object {
    enum class Form : quint8 { Rectangle, Ellipse, Capsule, Polygon, Polyline, Point, Text };

    FilePlace where;
    qint64 id = 0;
    QString name;
    Traits traits;
    Form form = Form::Rectangle;
    Vec2 position = Vec2::Zero();
    Vec2 size = Vec2::Zero();
    double rotation = 0;
    Points points;
    std::optional<TileRef> tile;
    bool visible = true;
};

struct Tile {
    Traits traits;
    std::vector<Object> shapes;
    QString image;
    QRect region; // of the image
    Vec2 size = Vec2::Zero();

    /// Of its own traits and those of its shapes.
    quint64 weight() const;
};

struct Tileset {
    QString name;
    Vec2 tileSize;
    Vec2 offset = Vec2::Zero();
    std::optional<Vec2> anchor; // of tile objects, from (0, 0) at top left to (1, 1)
    Grid grid;
    bool fillsCell = false;
    bool keepsAspect = false;

    QString image;    // if all tiles share one
    qint64 count = 0; // of the tiles in that image
    qint64 columns = 0;
    qint64 margin = 0;
    qint64 spacing = 0;
    std::map<quint32, Tile> described;

    bool has(quint32 id) const { return id < count || described.contains(id); }
    Tile tile(quint32 id) const;
};

/// The tilesets of one map or template, by their first gid.
struct TilesetList {
    std::map<quint32, std::shared_ptr<const Tileset>> byFirstGid;

    /// `user`, such as `object 3`, names who has the gid if no tileset does.
    TileRef find(quint32 gid, const FilePlace& where, const std::function<QString()>& user) const;
};

/// A tile or object layer, with all that its groups pass down.
struct Layer {
    enum class Kind : quint8 { Tiles, Objects, Image };

    Kind kind = Kind::Tiles;
    FilePlace where;
    QStringList names; // its groups', then its own
    Traits traits;
    TellingWords words; // in all those names and their classes
    Vec2 offset = Vec2::Zero();
    bool visible = true;
    bool hasParallax = false;
    bool oneWay = false;

    std::vector<CellBlock> blocks;
    std::vector<Object> objects;
    QString image;
};

struct Map {
    Grid grid;
    std::optional<Vec2> cells; // unless it is infinite
    TilesetList tilesets;
    std::vector<TilesetList> templateTilesets; // keeps them alive
    std::vector<Layer> layers;
    QStringList layerAndGroupNames;
};

Map readMap(LevelImport& import);

} // namespace carom::tiled
