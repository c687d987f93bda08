#include "core/bake/bake.h"
#include "core/checks/check.h"
#include "core/model/scene_level.h"
#include "tests/support/public_levels.h"
#include "tests/support/scenes.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class BakeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_notes;

    /// A room of four abutting slabs with a post, a fence in three overlapping parts, and markers.
    static Scene room(const QByteArray& more = {})
    {
        return sceneOf(R"(
{'id': 'a', 'type': 'polygon', 'points': [[0, 0], [50, 0], [50, 10], [0, 10]]},
{'id': 'b', 'type': 'polygon', 'points': [[50, 0], [100, 0], [100, 60], [90, 60], [90, 10], [50, 10]]},
{'id': 'c', 'type': 'polygon', 'points': [[0, 50], [90, 50], [90, 60], [0, 60]]},
{'id': 'd', 'type': 'polygon', 'points': [[0, 10], [10, 10], [10, 50], [0, 50]]},
{'id': 'post', 'type': 'circle', 'center': [70.1, 30], 'radius': 3},
{'id': 'f1', 'type': 'segment', 'from': [20, 40], 'to': [30, 40]},
{'id': 'f2', 'type': 'segment', 'from': [40, 40], 'to': [30, 40]},
{'id': 'f3', 'type': 'polyline', 'points': [[35, 40], [50, 40], [50, 30]]},
{'id': 'mat', 'type': 'segment', 'from': [20, 10], 'to': [30, 10]},
{'id': 'in \'a\' <&>', 'type': 'marker', 'at': [20, 20]},
{'id': 'Exit/2', 'type': 'marker', 'at': [80, 40], 'role': 'goal'})" +
                       more);
    }

    Scene baked(const Scene& scene, const QString& extension, const BakeOptions& options = {})
    {
        const QString path = m_folder.filePath("bäked." + extension);
        const auto summary = bakeScene(scene, path, options);
        const auto back = summary ? loadScene(path) : summary.error();
        if (!back) {
            QTest::qFail(qPrintable(back.error().message()), __FILE__, __LINE__);
            return {};
        }
        m_notes = summary->notes;
        return *back;
    }

    static QStringList checksFailed(const Scene& scene, const CheckSettings& settings)
    {
        QStringList names;
        for (const Finding& finding : checkScene(scene, settings).findings)
            names << finding.check;
        return names;
    }

    static bool isNear(double a, double b) { return std::abs(a - b) <= 1e-6 * b; }

private slots:
    void readsBack_data()
    {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("engine");
        for (const QString& extension : bakeExtensions())
            for (const QString& engine : engineNames() + QStringList(""))
                QTest::newRow(qPrintable(extension + u' ' + engine)) << extension << engine;
    }

    void readsBack()
    {
        QFETCH(QString, extension);
        QFETCH(QString, engine);
        const CheckSettings settings{.radius = 2, .sealed = true, .engine = findEngine(engine)};
        QVERIFY(checksFailed(room(), settings).contains("seam"));
        const Scene scene = baked(room(), extension, {.engine = settings.engine});
        QCOMPARE(m_notes, QStringList());
        QCOMPARE(checksFailed(scene, settings), QStringList());

        const auto level = levelOf(scene);
        QVERIFY(isNear(level->solidArea, levelOf(room())->solidArea));
        QCOMPARE(level->openLength, 40.0);
        const auto isCircle = [](const Shape& wall) {
            return std::holds_alternative<Circle>(wall);
        };
        QCOMPARE(std::ranges::count_if(level->walls, isCircle), 1);
        const double up = extension == "carom" ? 1 : -1;
        const CheckResult result = checkScene(scene, {});
        QVERIFY(result.spawns == std::vector{Vec2(20, 20 * up)});
        QVERIFY(result.goals == std::vector{Vec2(80, 40 * up)});
    }

    void chainsFaceTheOpenSide()
    {
        for (const QString& extension : bakeExtensions()) {
            const auto level =
                levelOf(baked(room(), extension, {.chains = true}), {}, OwnParts::OneEach);
            QCOMPARE(level->openLength, 320 + 240 + 40.0);
            std::vector<double> areas;
            for (const LevelSource::Part& part : level->source.parts)
                if (const auto* loop = std::get_if<Polyline>(&part.shapes[0]);
                    loop && loop->points.size() > 3)
                    areas.push_back(signedArea(loop->points) * (extension == "carom" ? 1 : -1));
            QCOMPARE(areas, std::vector({6000.0, -3200.0}));
        }
    }

    void weldsCornersForTheEngine()
    {
        const Scene chipped = sceneOf("{'id': 'p', 'type': 'polygon', 'points': "
                                      "[[0, 0], [4, 0], [4, 2.99], [3.99, 3], [0, 3]]}");
        const Engine* box2d = findEngine("box2d");
        QCOMPARE(levelOf(baked(chipped, "carom", {.engine = box2d}))->segments, 4U);
        QCOMPARE(m_notes.size(), 1);
        QCOMPARE(
            levelOf(baked(chipped, "carom", {.engine = box2d, .pixelsPerMetre = 0.5}))->segments,
            5U);
    }

    void endsAWallWhereItSlipsUnderASurface()
    {
        const Scene scene = sceneOf(
            "{'id': 'p', 'type': 'polygon', 'points': [[0, 0], [10, 0.001], [10, -5], [0, -5]]},"
            "{'id': 'w', 'type': 'segment', 'from': [-4, 0], 'to': [8, 0]}");
        QCOMPARE(checksFailed(scene, {}), QStringList("seam"));
        const Scene back = baked(scene, "carom");
        QCOMPARE(checksFailed(back, {}), QStringList());
        QCOMPARE(levelOf(back)->openLength, 4.0);
    }

    void measuresGodotsPolygonsFromNearby()
    {
        baked(sceneOf("{'id': 'p', 'type': 'polygon', 'points': "
                      "[[9000, 9000], [9000.5, 9000], [9000, 9000.25]]}"),
              "tscn");
        const QByteArray text = readFile(m_folder.filePath("bäked.tscn"));
        QVERIFY(text.contains("PackedVector2Array(0, 0, "));
        QCOMPARE(text.count("9000"), 2);
    }

    void keepsEachFloorOfOneWayPlatforms()
    {
        QByteArray objects;
        for (const char* place : {R"(x="0" y="40")", R"(x="16" y="40")", R"(x="0" y="56")"})
            objects +=
                QByteArray("<object type=\"OneWay\" width=\"16\" height=\"16\" ") + place + "/>";
        const auto scene = loadScene(
            writeFile(m_folder.filePath("platforms.tmx"),
                      smallLevel().replace("<object id=\"1\"", objects + "<object id=\"1\"")));
        QVERIFY(scene);
        for (const char* extension : {"tmx", "tscn"}) {
            const auto level = levelOf(baked(*scene, extension));
            QCOMPARE(level->solidArea, 4000 + 3 * 256.0);
            QCOMPARE(std::ranges::count_if(level->source.parts, &LevelSource::Part::oneWay), 2);
        }
        baked(*scene, "carom");
        QVERIFY(m_notes.value(0).contains("one-way"));
    }

    void keepsBallsAndLinesOnlyInScenes()
    {
        const Scene scene = sceneOf(everyType);
        const Scene same = baked(scene, "carom");
        QVERIFY(*nodeOf(same, "ball").value().as<Ball>() ==
                *nodeOf(scene, "ball").value().as<Ball>());
        QCOMPARE(same.walls().unboundedPieces().size(), 1U);
        QCOMPARE(checkScene(baked(scene, "tmx"), {}).radius.value().value, 0.5);
        QVERIFY(m_notes.value(0).contains("left out"));
    }

    void writesNothingWhenItCannotBake()
    {
        const QString level = writeFile(m_folder.filePath("own.tmx"), smallLevel());
        const QByteArray text = sceneText("{'id': 'l', 'type': 'level', 'file': 'own.tmx'}");
        const QString path = writeFile(m_folder.filePath("own.carom"), text);
        const auto scene = loadScene(path);
        QVERIFY(scene);
        QVERIFY(!bakeScene(*scene, m_folder.filePath("./own.tmx"), {path}));
        QVERIFY(!bakeScene(*scene, path, {path}));
        QVERIFY(!bakeScene(room(), level, {.progress = [](double done) { return done < 1; }}));
        QVERIFY(!bakeScene(sceneOf(""), level, {}));
        QVERIFY(!bakeScene(room(), m_folder.filePath("own.svg"), {}));
        QCOMPARE(readFile(level), smallLevel());
        QCOMPARE(readFile(path), text);
        QVERIFY(!QFile::exists(m_folder.filePath("own.svg")));
    }

    void canBeCancelledWithinOneLargeSolid()
    {
        std::vector<Vec2> saw{{0, -90'000}};
        for (int i = 0; i <= 20'000; ++i)
            saw.emplace_back(i, i % 2);
        Object object = objectOf(Polygon{saw});
        object.id = "saw";
        Scene scene;
        scene.apply({{{0, object}}});
        const QString path = m_folder.filePath("saw.tscn");
        std::vector<double> reports;
        const auto keep = [&](double done) {
            reports.push_back(done);
            return true;
        };
        QVERIFY(bakeScene(scene, path, {.progress = keep}));
        QVERIFY(std::ranges::is_sorted(reports) && reports.size() > 100 && reports.back() == 1);
        QVERIFY(QFile::remove(path));
        std::size_t left = reports.size() / 2;
        QVERIFY(!bakeScene(scene, path, {.progress = [&](double) { return --left > 0; }}));
        QCOMPARE(left, 0U);
        QVERIFY(!QFile::exists(path));
    }

    void publicLevelsReadBack_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("solid");
        QTest::addColumn<QString>("level");
        const std::vector<PublicLevel> levels = publicLevels();
        if (levels.empty())
            QSKIP("The public levels are not beside the project.");
        for (const PublicLevel& each : levels)
            QTest::newRow(qPrintable(each.name))
                << each.path << each.options.solid << each.options.level;
    }

    void publicLevelsReadBack()
    {
        QFETCH(QString, path);
        QFETCH(QStringList, solid);
        QFETCH(QString, level);
        const auto scene = loadScene(path, {solid, level});
        QVERIFY(scene);
        // Whether a lip or a spawn is at fault depends on the ball, which not every format holds.
        const CheckSettings settings{
            .radius = 1, .skip = {"gap", "step", "wedge", "tight", "spawn-overlap", "unreachable"}};
        const QStringList failedBefore = checksFailed(*scene, settings);
        for (const QString& extension : bakeExtensions()) {
            const Scene back = baked(*scene, extension);
            QVERIFY2(isNear(levelOf(back)->solidArea, levelOf(*scene)->solidArea),
                     qPrintable(extension));
            for (const QString& check : checksFailed(back, settings))
                QVERIFY2(check != "seam" && failedBefore.contains(check),
                         qPrintable(extension + u' ' + check));
        }
    }
};

CAROM_TEST_SUITE(BakeTest)
#include "bake_test.moc"
