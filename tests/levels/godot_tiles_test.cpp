#include "tests/levels/godot_text.h"

#include <QtEndian>

using namespace carom;
using namespace carom::test;

class GodotTilesTest : public QObject {
    Q_OBJECT

    /// Each cell is x, y, source, atlas x, atlas y and alternative.
    static QString layerOf(const QList<int>& fields, const QString& path = "Tiles",
                           const QString& more = {})
    {
        QByteArray bytes(2, 0);
        for (const int field : fields)
            bytes.append(char(field)).append(char(field >> 8));
        return godotNode(path, "TileMapLayer",
                         "tile_set = SubResource(\"set\")\ntile_map_data = PackedByteArray(\"" +
                             bytes.toBase64() + "\")\n" + more);
    }

    /// Tile 0:0 has a lopsided triangle, and 1:0 a square on a layer that collides with nothing.
    static QString withTiles(const QString& nodes, const QString& ofSet = {})
    {
        return godotScene(godotLink("block", "block.tscn") + godotLink("art", "art.png") + R"(
[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("art")
margins = Vector2i(1, 1)
separation = Vector2i(2, 2)
0:0/0 = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(1, 2, 7, 2, 1, 4)
0:0/1 = 1
0:0/2 = 2
0:0/2/flip_h = true
0:0/2/texture_origin = Vector2i(0, 5)
0:0/2/physics_layer_2/polygon_0/points = PackedVector2Array(1, 2, 7, 2, 1, 4)
0:0/2/physics_layer_2/polygon_0/one_way = true
1:0/0 = 0
1:0/0/physics_layer_1/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
[sub_resource type="TileSetScenesCollectionSource" id="scenes"]
scenes/1/scene = ExtResource("block")
[sub_resource type="TileSet" id="set"]
physics_layer_0/collision_layer = 1
physics_layer_1/collision_layer = 0
physics_layer_2/collision_layer = 4
sources/0 = SubResource("atlas")
sources/5 = SubResource("scenes")
)" + ofSet,
                          godotRoot() + nodes);
    }

    const QList<int> m_oneCell{0, 0, 0, 0, 0, 0};
    WrittenLevel m_files;

private slots:
    void initTestCase()
    {
        m_files.write("block.tscn",
                      godotScene({}, godotBody("Root", "position = Vector2(1, 0)")).toUtf8());
        QByteArray header("\x89PNG\r\n\x1a\n....IHDR........");
        qToBigEndian<quint32>(60, header.data() + 16);
        qToBigEndian<quint32>(40, header.data() + 20);
        m_files.write("art.png", header);
    }

    void measures_data()
    {
        const auto flipped = [](int bits) { return withTiles(layerOf({0, 0, 0, 0, 0, bits})); };
        addMeasureColumns();
        addMeasures("negative cell", withTiles(layerOf({-1, -2, 0, 0, 0, 0})), "-7 -22 -1 -20", 6);
        addMeasures("flip x", flipped(0x1000), "1 10 7 12", 6);
        addMeasures("flip y", flipped(0x2000), "9 4 15 6", 6);
        addMeasures("swap, then flip x", flipped(0x5000), "4 9 6 15", 6);
        addMeasures("an alternative flips only its picture", flipped(2), "9 10 15 12", 6);
        addMeasures("what is not solid",
                    withTiles(layerOf({0, 0, 0, 0, 0, 0, 5, 5, 0, 0, 0, 1, 6, 6, 0, 1, 0, 0}) +
                              layerOf({9, 9, 0, 0, 0, 0}, "Off", "enabled = false") +
                              layerOf({9, 9, 0, 0, 0, 0}, "Art", "collision_enabled = false")),
                    "9 10 15 12", 6);
        addMeasures("scaled layer",
                    withTiles(layerOf(m_oneCell, "Tiles",
                                      "scale = Vector2(2, 2)\nposition = Vector2(1, 0)")),
                    "19 20 31 24", 24);
        addMeasures(
            "decimal bytes",
            withTiles(godotNode("Tiles", "TileMapLayer",
                                "tile_set = SubResource(\"set\")\ntile_map_data = "
                                "PackedByteArray(0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)")),
            "-7 10 -1 12", 6);
        addMeasures("TileMap",
                    withTiles(godotNode(
                        "Map", "TileMap",
                        "tile_set = SubResource(\"set\")\nformat = 2\nlayer_0/tile_data = "
                        "PackedInt32Array(-65535, 0, 268435456)\n"
                        "layer_1/enabled = false\nlayer_1/tile_data = PackedInt32Array(9, 0, 0)")),
                    "17 -6 23 -4", 6);
        addMeasures("scene tile", withTiles(layerOf({1, 0, 5, 0, 0, 1})), "15 -2 35 18", 400);
    }

    void measures()
    {
        QFETCH(QString, text);
        verifyMeasures(m_files.load("level.tscn", text.toUtf8()));
    }

    void placesCellsInEveryLayout()
    {
        // Where the cell (3, -5) lies, by offset axis and layout, before rows overlap.
        const std::array<std::array<Vec2, 6>, 2> places{{
            {{{3.5, -5}, {3, -5}, {0.5, -5}, {1.5, -7}, {-1, -8}, {4, -2}}},
            {{{3, -4.5}, {3, -5}, {1, -2.5}, {3, -3.5}, {-2, -4}, {8, -1}}},
        }};
        for (const auto& [shape, overlap] : {std::pair(1, 0.5), {2, 1}, {3, 0.75}}) {
            for (int axis = 0; axis < 2; ++axis) {
                for (int layout = 0; layout < 6; ++layout) {
                    const QString set =
                        QString("tile_shape = %1\ntile_offset_axis = %2\ntile_layout = "
                                "%3\ntile_size = Vector2i(32, 16)")
                            .arg(shape)
                            .arg(axis)
                            .arg(layout);
                    const Level level = m_files.load(
                        "a.tscn", withTiles(layerOf({3, -5, 0, 0, 0, 0}), set).toUtf8());
                    Vec2 cell = places[axis][layout];
                    cell[1 - axis] *= overlap;
                    QVERIFY2(level.source.placements.at(0).offset ==
                                 Vec2(32 * cell.x() + 16, 16 * cell.y() + 8),
                             qPrintable(set));
                }
            }
        }
    }

    void describesLayersAndTiles()
    {
        const QString map =
            "tile_set = SubResource(\"set\")\nlayer_0/name = \"Mid\"\nlayer_0/tile_data = "
            "PackedInt32Array(0, 0, 0)\nlayer_1/tile_data = PackedInt32Array(0, 65536, 0)";
        const Level level = m_files.load(
            "a.tscn", withTiles(layerOf({4, 7, 0, 0, 0, 2}) + layerOf(m_oneCell, "Tiles/Inner") +
                                godotBody("Tiles/Crate") + godotNode("Map", "TileMap", map) +
                                layerOf({0, 0, 5, 0, 0, 1}, "Props"))
                          .toUtf8());
        QCOMPARE(layersOf(level), "+./Tiles +Tiles/Inner +Tiles/Crate +Map:Mid -Map:1 +Props");
        verifyLayersCanBePicked(m_files.path("a.tscn"));
        const LevelSource::Part& part = level.source.parts.at(0);
        QCOMPARE(part.name, "tile 0:0/2 of source 0");
        QVERIFY(part.isTile && part.oneWay);
        QCOMPARE(level.source.placements.at(0).row, 7);
        QVERIFY(level.source.tileSize == Vec2(16, 16));
        QVERIFY(level.source.art.empty());
    }

    void placesArtInOrder()
    {
        const QString sprite =
            "texture = ExtResource(\"art\")\nhframes = 3\nframe = 2\nz_index = -1\n";
        const QString nodes = layerOf({0, 0, 0, 0, 0, 2, 1, 0, 0, 1, 0, 0}) +
                              godotNode("Back", "Sprite2D", sprite) +
                              godotNode("Unseen", "Sprite2D", sprite + "visible = false");
        QCOMPARE(artOf(m_files.load("a.tscn", withTiles(nodes).toUtf8(), {.withArt = true})),
                 QStringList({"art.png 40 0: -10 -20 10 20", "art.png 1 1: 16 -5 0 11",
                              "art.png 19 1: 16 0 32 16"}));
    }

    void namesCellsOfDeletedTiles()
    {
        const Level level = m_files.load(
            "a.tscn", withTiles(layerOf({0, 0, 0, 0, 0, 0, 2, 3, 0, 9, 9, 0})).toUtf8());
        VERIFY_SAYS(level.source.unsupported.value(0), "lacks tile 9:9 of source 0 at (2, 3)");
    }

    void refusesBadData()
    {
        const auto error = [&](const QString& text) {
            return m_files.error("a.tscn", text.toUtf8());
        };
        VERIFY_SAYS(error(withTiles(layerOf({0, 0, 0}))),
                    "a.tscn:33:17: tile_map_data: the data is corrupt");
        VERIFY_SAYS(error(withTiles(layerOf(m_oneCell).replace("AAAA", "AA?A"))),
                    "not valid base64");
        VERIFY_SAYS(error(withTiles(godotNode("Map", "TileMap", "format = 1"))), "Godot 3");
        VERIFY_SAYS(error(godotScene(godotLink("set", "none.tres"),
                                     godotRoot() + layerOf(m_oneCell).replace("Sub", "Ext"))),
                    "a.tscn:3:1: the tile set");
        VERIFY_SAYS(error(withTiles(layerOf({0, 0, 5, 0, 0, 1})).replace("block.tscn", "a.tscn")),
                    "nested more than 256 deep");
    }
};

CAROM_TEST_SUITE(GodotTilesTest)
#include "godot_tiles_test.moc"
