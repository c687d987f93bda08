#include "tests/levels/written_level.h"

using namespace carom;

namespace {

const QString tiledFixtures = CAROM_SOURCE_DIR "/tests/levels/tiled/";

/// Two cells of 10 by 10. Tile 2 has the shape (1, 2) to (4, 3), 3 is a ladder and 5 a circle.
QString mapWith(const QString& body, const QString& attributes = "orientation='orthogonal'")
{
    return "<map width='2' height='1' tilewidth='10' tileheight='10' " + attributes +
           ">\n<tileset firstgid='1' source='" + tiledFixtures.toHtmlEscaped() + "blocks.tsx'/>\n" +
           body + "</map>";
}

QString tileLayer(const QString& data, const QString& attributes = "encoding='csv'",
                  const QString& name = "Solid")
{
    return "<layer name='" + name + "' width='2' height='1'><data " + attributes + ">" + data +
           "</data></layer>";
}

QString objectLayer(const QString& objects, const QString& name = "Solid")
{
    return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
}

/// One tile of 10 by 20 with the gid 11.
QString tallTileset(const QString& attributes, const QString& body = {})
{
    return "<tileset firstgid='11' name='tall' tilewidth='99' tileheight='99' " + attributes + ">" +
           body +
           "<tile id='0'><image source='a.png' width='10' height='20'/><objectgroup>"
           "<object x='0' y='0' width='4' height='2'/></objectgroup></tile></tileset>";
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void placesShapes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("bounds");
        const auto row = [](const char* name, const QString& body, const QString& bounds,
                            const QString& attributes = {}) {
            QTest::newRow(name) << mapWith(body, attributes) << bounds;
        };
        const QString second = "10 0 20 10";
        row("xml tiles", tileLayer("<tile/><tile gid='1'/>", {}), second);
        row("base64", tileLayer("\r\n AAAAAAEAAAA=\r\n", "encoding='base64'"), second);
        row("zlib", tileLayer("eJxjYGBgYARiAAAMAAI=", "encoding='base64' compression='zlib'"),
            second);
        row("gzip",
            tileLayer("H4sIAAAAAAACA2NgYGBgBGIADLie3QgAAAA=",
                      "encoding='base64' compression='gzip'"),
            second);
        row("zstd",
            tileLayer("KLUv/QRYQQAAAAAAAAEAAACpoo4m", "encoding='base64' compression='zstd'"),
            second);
        row("chunks",
            tileLayer("<chunk x='-4' y='-2' width='2' height='1'>0,1</chunk>") + tileLayer(""),
            "-30 -20 -20 -10", "infinite='1'");
        row("bit 28", tileLayer("268435458,0"), "1 2 4 3");
        row("mirror x", tileLayer("2147483650,0"), "6 2 9 3");
        row("mirror y", tileLayer("1073741826,0"), "1 7 4 8");
        row("swap, then mirror x", tileLayer("2684354562,0"), "7 1 8 4");
        row("tall tile", tallTileset({}, "<tileoffset x='1' y='2'/>") + tileLayer("11,0"),
            "1 -8 5 -6");
        row("tall tile swapped", tallTileset({}) + tileLayer("536870923,0"), "0 0 2 4");
        row("grid size", tallTileset("tilerendersize='grid'") + tileLayer("11,0"), "0 0 4 1");
        row("kept aspect",
            tallTileset("tilerendersize='grid' fillmode='preserve-aspect-fit'") + tileLayer("11,0"),
            "2.5 0 4.5 1");
        row("turned", objectLayer("<object x='5' y='5' width='4' height='2' rotation='90'/>"),
            "3 5 5 9");
        row("ellipse", objectLayer("<object width='8' height='2'><ellipse/></object>"), "0 0 8 2");
        row("capsule", objectLayer("<object width='2' height='8'><capsule/></object>"), "0 0 2 8");
        row("one zero side", objectLayer("<object width='8'/><object x='50'/>"), "0 0 8 0");
        row("tile object", objectLayer("<object gid='2' y='20' width='20' height='20'/>"),
            "2 4 8 6");
        row("squashed circle", objectLayer("<object gid='5' y='10' width='20' height='10'/>"),
            "0 0 20 10");
        row("alignment",
            tallTileset("objectalignment='topright'") + objectLayer("<object gid='11'/>"),
            "-10 0 -6 2");
        row("template overridden",
            objectLayer("<object template='" + QString(tiledFixtures).replace(u'/', u'\\') +
                        "crate.tx' y='20' width='40'/>"),
            "4 4 16 6");
        const QString isometric = "orientation='isometric'";
        row("isometric cell", tileLayer("0,1"), "5 5 15 15", isometric);
        row("isometric object", objectLayer("<object width='20' height='10'/>"), "0 0 15 15",
            isometric);
        row("isometric tile object", objectLayer("<object gid='1'/>"), "0 -10 10 0", isometric);
        row("isometric tile shape",
            tallTileset({}, "<grid orientation='isometric' width='10' height='10'/>") +
                tileLayer("11,0"),
            "4 0 7 3", isometric);

        const QString close = "<object width='1' height='1'/>";
        const auto distant = [](const QString& attributes, const QString& property = {}) {
            return "<object x='5' width='1' height='1' " + attributes + "><properties>" + property +
                   "</properties></object>";
        };
        row("own flag", objectLayer(close + distant({}, "<property name='Solid' value='false'/>")),
            "0 0 1 1");
        row("flag beats veto",
            objectLayer(distant("class='lava'", "<property name='collides' value='true'/>"), "Any"),
            "5 0 6 1");
        row("veto class", objectLayer(close + distant("type='WaterZone'")), "0 0 1 1");
        row("veto property",
            objectLayer(close + distant({}, "<property name='isSensor' value='true'/>")),
            "0 0 1 1");
        row("hidden", objectLayer(close + distant("visible='0'")), "0 0 6 1");
        row("group flag",
            "<group name='A'><properties><property name='solid' value='true'/></properties>" +
                objectLayer(close, "B") + "</group>",
            "0 0 1 1");
        row("veto layer", objectLayer(close) + objectLayer(distant({}), "Collision triggers"),
            "0 0 1 1");
        row("terrain comes second", objectLayer(close) + objectLayer(distant({}), "Walls"),
            "0 0 1 1");
        row("ground", tileLayer("1,1", "encoding='csv'", "Ground") + objectLayer(close, "Ground"),
            "0 0 1 1");
    }

    void placesShapes()
    {
        QFETCH(QString, text);
        const auto level = loadLevel(write(text), {});
        if (!level)
            QFAIL(qPrintable(level.error().message()));
        QTEST(test::roughly((*level)->bounds), "bounds");
    }

    void readsXmlAndJsonAlike()
    {
        for (const char* name : {"room.tmx", "room.tmj"}) {
            const auto loaded = loadLevel(tiledFixtures + name, {.withArt = true});
            QVERIFY(loaded);
            const Level& level = **loaded;
            QCOMPARE(test::roughly(level.bounds), "0 5 123 20");
            QCOMPARE(level.solidArea, 212.0);
            QCOMPARE(level.openLength, 5.0);
            QCOMPARE(level.sourceAt({15, 10}), "Ground: tile 3 at (1, 1)");
            QCOMPARE(level.sourceAt({102, 10}), "Things: object 1 \"Crate\"");
            const LevelSource& source = level.source;
            QVERIFY(source.parts[0].oneWay && !source.parts[1].oneWay);
            QCOMPARE(source.markers.size(), 2U);
            QVERIFY(source.markers[0].at == Vec2(143, 9) && source.markers[0].size == Vec2(6, 8));
            QVERIFY(source.markers[1].role == LevelSource::Marker::Role::Goal);
            QCOMPARE(source.unsupported, QStringList{"Things: object 5 is text"});
            QCOMPARE(source.layers[0].reason, "its items have the property Collides = true");
            QCOMPARE(source.files.size(), 3);
            QCOMPARE(source.art.size(), 5U);
            QCOMPARE(source.sprites[0].region, QRect(25, 1, 10, 10));
        }
        QCOMPARE((*loadLevel(tiledFixtures + "old.json", {}))->solidArea, 150.0);
    }

    void obeysOptions()
    {
        const QString room = tiledFixtures + "room.tmx";
        QCOMPARE((*loadLevel(room, {.solid = {"GROUND"}}))->solidArea, 400.0);
        QCOMPARE((*loadLevel(room, {.solid = {"collisions"}}))->solidArea, 12.0);
        QVERIFY(loadLevel(room, {.solid = {"Floor"}})
                    .error()
                    .cause.endsWith("\"Ground\", \"Collisions\", \"Things\""));
        QVERIFY(loadLevel(room, {.level = "Two"}).error().cause.contains("--level"));
        QVERIFY(loadLevel(write(mapWith({})), {.mayBeEmpty = true}));
        for (const double limit : {0.0, 0.4})
            QVERIFY(loadLevel(room, {.progress = [=](double done) { return done < limit; }})
                        .error()
                        .cause.contains("cancelled"));
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& text, const char* message) {
            QTest::newRow(message) << text << QString(message);
        };
        const QString zlib = "encoding='base64' compression='zlib'";
        row("", "the file is empty");
        row(mapWith(tileLayer("1,1")).chopped(9), "ends too soon");
        row(mapWith("<tileset firstgid='9' source='gone.tsx'/>"),
            ":3:1: the tileset \"gone.tsx\" is missing");
        row(mapWith("<tileset firstgid='9' source='notes.txt'/>"), "should end in .tsx");
        row(mapWith("<tileset firstgid='9' source='https://example.invalid/a.tsx'/>"),
            "not a local file");
        row(mapWith(objectLayer("<object template='gone.tx'/>")),
            "the template \"gone.tx\" is missing");
        row(mapWith(tileLayer("1,7")),
            "cell (1, 0) of the layer \"Solid\" has tile id 7, which is out of range");
        row(mapWith(tileLayer("1")), "has 1 cells, but 2 by 1 needs 2");
        row(mapWith(tileLayer("\n1,x")), ":4:3: expected tile ids");
        row(mapWith(tileLayer("", "encoding='base64'")), "has 0 cells, but 2 by 1 needs 2");
        row(mapWith(tileLayer("?", "encoding='base64'")), "not valid base64");
        row(mapWith(tileLayer("eJxjYGBgYARiAAA=", zlib)), "corrupt or cut short");
        row(mapWith(tileLayer(qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64(), zlib)),
            "expands past the 2 cells");
        row(mapWith("<layer width='99999' height='99999'><data/></layer>"),
            "limit of 128,000,000 cells");
        row(mapWith(objectLayer("<object x='nan'/>")), "\"x\" should be a number");
        row(mapWith(objectLayer("<object><polygon points='0,0 1'/></object>")),
            "point 2 of the polygon");
        row(mapWith({}, "orientation='hexagonal'"), "orientation is \"hexagonal\"");
        row(mapWith(QString("<group>").repeated(99)), "nested more than 64");
        row("<!DOCTYPE map [<!ENTITY a 'b'>]>" + mapWith({}), "entities are not allowed");
        row(mapWith(tileLayer("1,1", "encoding='csv'", "Art")), "choose with --solid from \"Art\"");
        row(mapWith(objectLayer("<object/>")), "has a shape with no area");
        row("<tileset/>", "expected a Tiled map");
        row("{\"carom\": 1}", "this is a Carom scene");
        row("{\"name\": 1}", "not a Tiled map");
        row(R"({"tilewidth": 1, "layers": [{"data": [1, -1]}]})",
            ":1:42: a tile id should be a whole number");
    }

    void refusesBadInput()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString path = write(text);
        const auto level = loadLevel(path, {});
        QVERIFY(!level);
        QCOMPARE(level.error().file, path);
        QVERIFY2(level.error().message().contains(message), qPrintable(level.error().message()));
    }

private:
    QString write(const QString& text) const
    {
        return m_folder.write(text.startsWith(u'{') ? "map.json" : "map.tmx", text.toUtf8());
    }

    test::WrittenLevel m_folder;
};

CAROM_TEST_SUITE(TiledTest)
#include "tiled_test.moc"
