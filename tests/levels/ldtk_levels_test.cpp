#include "tests/levels/written_level.h"

using namespace carom;
using namespace carom::test;

class LdtkLevelsTest : public QObject {
    Q_OBJECT

    /// Its values are listed last first.
    static QString definition(const QString& name, const QStringList& values,
                              const QString& type = "IntGrid")
    {
        QStringList items;
        for (qsizetype i = values.size(); i > 0; --i)
            items.append(QString("{'value':%1,'identifier':'%2'}").arg(i).arg(values[i - 1]));
        return QString("{'identifier':'%1','__type':'%2','uid':1,'intGridValues':[%3]}")
            .arg(name, type, items.join(u','));
    }

    /// Two cells of 10 pixels each way.
    static QString layer(const QString& name, const QString& contents,
                         const QString& type = "IntGrid")
    {
        return QString(
                   "{'__identifier':'%1','__type':'%2',%3,'__cWid':2,'__cHei':2,'__gridSize':10}")
            .arg(name, type, contents);
    }

    static QString level(const QString& layers, const QString& name = "One")
    {
        return "{'identifier':'" + name +
               "','worldX':900,'pxWid':20,'pxHei':20,'layerInstances':[\n" + layers + "]}";
    }

    static QByteArray json(QString text) { return text.replace(u'\'', u'"').toUtf8(); }

    static QByteArray project(const QString& definitions, const QString& levels)
    {
        return json("{'jsonVersion':'1.5.3','defs':{'layers':[" + definitions +
                    "],'tilesets':[{'uid':7,'relPath':'art.png','tileGridSize':10}],"
                    "'entities':[{'uid':3,'width':8,'height':12,'pivotX':0.5,'pivotY':1}]}," +
                    levels + "}");
    }

    static QByteArray oneLevel(const QString& definitions, const QString& layers)
    {
        return project(definitions, "'levels':[" + level(layers) + "]");
    }

    const QString m_walls = definition("Walls", {"rock"});
    const QString m_corner = layer("Walls", "'intGridCsv':[0,1,0,0]");
    WrittenLevel m_files;

private slots:
    void measures_data()
    {
        addMeasureColumns();
        addMeasures("row by row", oneLevel(m_walls, m_corner), "10 0 20 10", 100);
        addMeasures(
            "offset",
            oneLevel(m_walls,
                     layer("Walls",
                           "'intGridCsv':[1,1,0,0],'__pxTotalOffsetX':3,'__pxTotalOffsetY':-4")),
            "3 -4 23 6", 200);
        addMeasures("values out of order",
                    oneLevel(definition("Walls", {"ladder", "rock"}),
                             layer("Walls", "'intGridCsv':[1,0,2,0]")),
                    "0 10 10 20", 100);
        addMeasures("old and sparse",
                    oneLevel("{'identifier':'Walls','type':'IntGrid','intGridValues':[{'identifier'"
                             ":null},{'identifier':'water'}]}",
                             layer("Walls", "'intGrid':[{'coordId':3,'v':0},{'coordId':0,'v':1}]")),
                    "10 10 20 20", 100);
    }

    void measures()
    {
        QFETCH(QString, text);
        verifyMeasures(m_files.load("a.ldtk", text.toUtf8()));
    }

    void chooses_data()
    {
        QTest::addColumn<QStringList>("names"); // two layers, each followed by its two values
        QTest::addColumn<QStringList>("solid");
        QTest::addColumn<QString>("layers");
        const QStringList plain{"A", "p", "q", "B", "r", ""};
        QTest::newRow("by layer") << QStringList{"Terrain", "p", "lava", "B", "wall", "s"}
                                  << QStringList() << "+Terrain:p -Terrain:lava -B:wall -B:s";
        QTest::newRow("by value") << QStringList{"A", "p", "Walls", "B", "solid", "s"}
                                  << QStringList() << "-A:p +A:Walls +B:solid -B:s";
        QTest::newRow("all that is left") << QStringList{"A", "p", "q", "BgWalls", "r", "s"}
                                          << QStringList() << "+A:p +A:q -BgWalls:r -BgWalls:s";
        QTest::newRow("no sign") << plain << QStringList() << "-A:p -A:q -B:r -B:2";
        QTest::newRow("a layer") << plain << QStringList{"b"} << "-A:p -A:q +B:r +B:2";
        QTest::newRow("values") << plain << QStringList{"a:Q", "B:1"} << "-A:p +A:q +B:r -B:2";
    }

    void chooses()
    {
        QFETCH(QStringList, names);
        QFETCH(QStringList, solid);
        const QString cells = "'intGridCsv':[1,2,0,0]";
        const QByteArray text = oneLevel(definition(names[0], names.mid(1, 2)) + u',' +
                                             definition(names[3], names.mid(4)),
                                         layer(names[0], cells) + u',' + layer(names[3], cells));
        QTEST(layersOf(m_files.load("a.ldtk", text, {.solid = solid, .mayBeEmpty = true})),
              "layers");
        if (solid.isEmpty() && names[0] == u"Terrain")
            verifyLayersCanBePicked(m_files.path("a.ldtk"));
    }

    void readsWorldsAndExternalLevels()
    {
        const QString external =
            m_files.write("w/Far.ldtkl", json(level(layer("Walls", "'intGridCsv':[1,1,1,0]"))));
        const QByteArray text = project(
            m_walls, "'levels':[],'worlds':[{'identifier':'Up','levels':[" + level(m_corner) +
                         "]},{'identifier':'Down','levels':[{'identifier':'One','layerInstances':"
                         "null,'externalRelPath':'w/Far.ldtkl'}]}]");
        const Level first = m_files.load("w.ldtk", text);
        QCOMPARE(first.source.levels, QStringList({"Up/One", "Down/One"}));
        QCOMPARE(first.source.level, "Up/One");
        const Level second = m_files.load("w.ldtk", text, {.level = "down/one"});
        QCOMPARE(second.solidArea, 300.0);
        QCOMPARE(second.source.files, QStringList({m_files.path("w.ldtk"), external}));
        const auto dropped = readLevelSource(external, {});
        QVERIFY(dropped);
        QCOMPARE(dropped->level, "Down/One");
        VERIFY_SAYS(m_files.error("w.ldtk", text, {.level = "Two"}), R"("Up/One", "Down/One")");
        QFile::remove(external);
        VERIFY_SAYS(m_files.error("w.ldtk", text, {.level = "Down/One"}),
                    "the level \"w/Far.ldtkl\" is missing");
    }

    void centresEntities()
    {
        const QString entities =
            layer("Things",
                  "'__pxTotalOffsetX':1,'entityInstances':[{'__identifier':'Player','defUid':3,'px'"
                  ":[10,20]},"
                  "{'__identifier':'Exit','__pivot':[0,0],'width':4,'height':6,'px':[0,0]}]",
                  "Entities");
        QCOMPARE(markersOf(m_files.load("a.ldtk", oneLevel(m_walls, entities + u',' + m_corner))),
                 "spawn Player 11 14 (8 12), goal Exit 3 3");
    }

    void readsTiles()
    {
        const QByteArray text = oneLevel(
            definition("Collisions", {}, "Tiles") + u',' + m_walls,
            layer("Collisions",
                  "'__tilesetDefUid':7,'gridTiles':[{'px':[0,10],'src':[30,0],'f':1},{'px':[0,10],'"
                  "src':[0,0],'f':2}]",
                  "Tiles") +
                u',' +
                layer("Walls", "'__tilesetDefUid':7,'intGridCsv':[0,1,0,0],'autoLayerTiles':[{'px':"
                               "[-10,0],'src':[0,20],'f':0,'d':[1,2]}]"));
        const Level automatic = m_files.load("a.ldtk", text, {.withArt = true});
        QCOMPARE(artOf(automatic),
                 QStringList({"art.png 0 20: -10 0 0 10", "art.png 30 0: 10 10 0 20",
                              "art.png 0 0: 0 20 10 10"}));
        VERIFY_SAYS(automatic.source.unsupported.value(0), "tiles of Collisions");
        const Level chosen = m_files.load("a.ldtk", text, {.solid = {"Collisions"}});
        QCOMPARE(roughly(chosen.bounds), "0 10 10 20");
        QCOMPARE(chosen.source.placements.size(), 1U);
    }

    void refusesBadInput()
    {
        const auto withCells = [&](const QString& cells) {
            return m_files.error("a.ldtk", oneLevel(m_walls, layer("Walls", cells)));
        };
        VERIFY_SAYS(withCells("'intGridCsv':[1,0,0]"),
                    "a.ldtk:2:44: intGridCsv: expected 2 × 2 values, but found 3");
        VERIFY_SAYS(withCells("'intGridCsv':[1,0,0,9]"),
                    "a.ldtk:2:1: the cell at (1, 1) has the value 9");
        VERIFY_SAYS(withCells("'intGridCsv':[1,0,0,-1]"), "expected a whole number");
        VERIFY_SAYS(withCells("'intGridCsv':[0,0,0,0]"), "nothing solid");
        VERIFY_SAYS(withCells("'gridTiles':[{'px':[0]}]"), "px: expected 2 numbers");
        VERIFY_SAYS(m_files.error("a.ldtk", oneLevel(m_walls, m_corner).chopped(9)),
                    "ends too soon");
        VERIFY_SAYS(m_files.error("a.ldtk", "{}"), "not an LDtk project");
        VERIFY_SAYS(m_files.error("a.ldtk", oneLevel(m_walls, m_corner), {.solid = {"Roof"}}),
                    "the choices are \"Walls\"");
    }
};

CAROM_TEST_SUITE(LdtkLevelsTest)
#include "ldtk_levels_test.moc"
