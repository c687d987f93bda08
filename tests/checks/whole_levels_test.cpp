#include "core/checks/settings_file.h"
#include "tests/checks/sketch.h"
#include "tests/support/public_levels.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class WholeLevelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Sketch slit() { return Sketch().box("a", -8, -2, 0, 0).box("b", 0.1, -2, 8, 0); }

    /// A floor of three kinds of whole tile, with a short one as every third.
    static LevelSource tiledFloor(int count)
    {
        const auto tile = [](const char* name, double width) {
            return LevelSource::Part{
                {Polygon{{{0, 0}, {width, 0}, {width, 16}, {0, 16}}}}, name, 0, true};
        };
        LevelSource source{{{"Ground"}},
                           {tile("tile 1", 16), tile("tile 2", 16), tile("tile 7", 15.75)}};
        source.tileSize = Vec2(16, 16);
        for (int x = 0; x <= 3 * count; ++x)
            source.placements.push_back(
                {Vec2(16 * x, 0), std::uint32_t(x % 3 == 2 ? 2 : x % 2), x, 0});
        return source;
    }

    static CheckResult checked(LevelSource source, const CheckSettings& settings = {})
    {
        Object object = levelObject({});
        object.id = "level";
        setLevel(object, std::make_shared<const LinkedLevel>(
                             LevelLink(), makeLevel(std::move(source)), LinkedLevel::Time()));
        Scene scene;
        scene.apply({{{0, object}}});
        return checkScene(scene, settings);
    }

private slots:
    void aBadTileIsOneFinding()
    {
        const CheckResult result = checked(tiledFloor(300));
        const auto found = Sketch::only(result);
        COMPARE_CHECKS(found, "gap");
        QCOMPARE(found[0].places.size(), 300U);
        QVERIFY2(found[0].message.contains("Ground: tile 7 at ("), qPrintable(found[0].message));
        QVERIFY(!found[0].fix);
        QCOMPARE(result.radius.value().from, CheckRadius::From::TileSize);
        QCOMPARE(Sketch::only(checked(tiledFloor(20))).at(0).id, found[0].id);
    }

    void stackedTilesAndAStandingSpawnAreFine()
    {
        LevelSource source = tiledFloor(0);
        source.placements.push_back({Vec2(0, 0), 1});
        source.markers.push_back({"Player", LevelSource::Marker::Role::Spawn, {8, 0}});
        COMPARE_CHECKS(Sketch::only(checked(source, {.radius = 5})), "");
        source.markers[0].at.y() = 6;
        COMPARE_CHECKS(Sketch::only(checked(source)), "spawn-overlap");
    }

    void aBallThatFitsNowhereNearItsSpawnIsAnError()
    {
        LevelSource source{{{"Walls"}},
                           {{{Polygon{{{-900, -900}, {900, -900}, {900, 900}, {-900, 900}},
                                      {{{0, 0}, {9, 0}, {9, 9}, {0, 9}}}}},
                             "rock",
                             0}},
                           {{}}};
        source.markers.push_back({"Player", LevelSource::Marker::Role::Spawn, {4, 8.9}});
        COMPARE_CHECKS(Sketch::only(checked(source, {.radius = 3})), "");
        for (const double radius : {6, 200})
            COMPARE_CHECKS(Sketch::only(checked(source, {.radius = radius})), "spawn-overlap");
    }

    void oneWayWallsLetTheBallThrough()
    {
        LevelSource source{
            {{"Walls"}}, {{{Polyline{{{0, 0}, {9, 0}, {9, 9}, {0, 9}}, true}}, "cage", 0}}, {{}}};
        const CheckSettings settings{.radius = 1, .spawns = {{4, 4}}, .goals = {{20, 4}}};
        COMPARE_CHECKS(Sketch::only(checked(source, settings)), "unreachable");
        source.parts[0].oneWay = true;
        COMPARE_CHECKS(Sketch::only(checked(source, settings)), "");
    }

    void aWalledOffPortalIsFine()
    {
        LevelSource source = tiledFloor(0);
        source.markers.push_back({"Player", LevelSource::Marker::Role::Spawn, {8, -30}});
        source.markers.push_back({"Portal", LevelSource::Marker::Role::Goal, {8, 8}});
        COMPARE_CHECKS(Sketch::only(checked(source)), "");
        source.markers[1].name = "Goal";
        COMPARE_CHECKS(Sketch::only(checked(source)), "unreachable");
    }

    void theMapsEdgeCanSeal()
    {
        LevelSource source = tiledFloor(0);
        source.page = Box(Vec2(0, -50), Vec2(80, 16));
        CheckSettings settings{.spawns = {{40, -20}}, .sealed = true};
        COMPARE_CHECKS(Sketch::only(checked(source, settings)), "leak");
        settings.edgeIsWall = true;
        COMPARE_CHECKS(Sketch::only(checked(source, settings)), "");
    }

    void aGapAsWideAsTheBall()
    {
        Sketch drawn = Sketch()
                           .box("a", -16, 0, 0, 16)
                           .box("b", 16, 0, 32, 16)
                           .circle("ball", {8, 40}, 8, "ball");
        drawn.settings = {};
        COMPARE_CHECKS(drawn.found(), "tight");
        QVERIFY(drawn.found()[0].message.contains("clearance of 0,"));
        QCOMPARE(drawn.check().radius.value().from, CheckRadius::From::Ball);
    }

    void saysWhatItSkipped()
    {
        const CheckResult result = checkScene(slit().scene(), {});
        QVERIFY(result.complete && result.findings.empty() && !result.radius);
        QVERIFY(std::ranges::count(result.skipped, "gap", &SkippedCheck::check) == 1);
        QVERIFY(checkScene(Scene(), {.radius = 1,
                                     .spawns = {{0, 0}},
                                     .goals = {{5, 0}},
                                     .speed = 900,
                                     .engine = findEngine("box2d")})
                    .complete);
    }

    void aCancelledCheckIsIncomplete()
    {
        const Sketch drawn = slit().marker("spawn", {0, 5});
        std::vector<double> reported;
        const auto record = [&](double done) { return reported.push_back(done), true; };
        QVERIFY(checkScene(drawn.scene(), drawn.settings, {record}).complete);
        QVERIFY(reported.size() > 5 && std::ranges::is_sorted(reported) && reported.back() <= 1);
        for (std::size_t allowed = 0; allowed < reported.size(); ++allowed) {
            std::size_t calls = 0;
            QVERIFY(!checkScene(drawn.scene(), drawn.settings,
                                {[&](double) { return calls++ < allowed; }})
                         .complete);
        }
    }

    void acceptanceOutlastsOtherChanges()
    {
        const QString level = m_folder.filePath("ü.carom");
        SettingsFile settings{
            settingsPathFor(level),
            {.radius = 1, .spawns = {{0, 5}}, .engine = findEngine("godot"), .skip = {"seam"}}};
        settings.accept(settings.keyFor(level), slit().found().at(0), "a \"drain\"");
        QVERIFY(!saveSettings(settings));
        auto loaded = loadSettings(settings.path);
        QVERIFY(loaded && loaded->shared == settings.shared && loaded->files == settings.files);

        const Scene changed = Sketch()
                                  .box("new", -20, -2, -8.2, 0)
                                  .box("b", 0.1, -2, 9, 0)
                                  .box("a", -8, -2, 0, 0)
                                  .scene();
        const CheckResult result = checkScene(changed, loaded->settingsFor(level));
        QCOMPARE(result.accepted.size(), 1U);
        QCOMPARE(result.accepted[0].acceptedBecause, "a \"drain\"");
        COMPARE_CHECKS(result.findings, "gap");
        QVERIFY(result.findings[0].objects.contains("new"));
        QVERIFY(loaded->settingsFor(m_folder.filePath("other.carom")).accepted.empty());
        loaded->withdraw(loaded->keyFor(level, "Cellar"), result.accepted[0].id);
        QVERIFY(loaded->settingsFor(level).accepted.empty());
    }

    void settingsAreReadStrictly()
    {
        const auto errorIn = [&](QByteArray text) {
            const auto loaded = loadSettings(
                writeFile(m_folder.filePath("strict.checks"), text.replace('\'', '"')));
            return loaded ? QString() : loaded.error().message().section("strict.checks", 1);
        };
        QCOMPARE(errorIn("\xEF\xBB\xBF{'radius': 2,\r\n'files': {'a.tmx': {'sealed': true}}}"), "");
        QVERIFY(errorIn("{\n 'raduis': 2}").startsWith(":2:2: unknown setting \"raduis\""));
        for (const char* bad :
             {"", "[]", "{'radius': 0}", "{'hz': 1, 'hz': 1}", "{'engine': 'havok'}",
              "{'skip': ['gaps']}", "{'accepted': [{'id': 'gap-1'}]}",
              "{'files': {'a': {'files': {}}}}", "{'caromChecks': 2}", "{'': []}"})
            QVERIFY2(!errorIn(bad).isEmpty(), bad);
    }

    void publicLevelsRaiseFewAlarms()
    {
        std::vector<std::size_t> counts;
        for (const PublicLevel& level : publicLevels()) {
            if (level.format == "svg")
                continue;
            const auto scene = loadScene(level.path, level.options);
            QVERIFY2(scene, qPrintable(level.name));
            const auto found = Sketch::only(checkScene(*scene, {}));
            QVERIFY2(found.size() <= 40, qPrintable(level.name));
            counts.push_back(found.size());
            if (!level.name.contains("kaboom") && !level.name.contains("quillys"))
                continue;
            for (const auto fault : level.expected["faults"].toArray()) {
                const QJsonArray ids = fault.toObject()["objects"].toArray();
                const auto isFault = [&](const Finding& finding) {
                    return finding.check == "gap" &&
                           std::ranges::all_of(ids, [&](const QJsonValue& id) {
                               return finding.message.contains(
                                   QRegularExpression(QString("object %1\\b").arg(id.toInt())));
                           });
                };
                QVERIFY2(
                    ids.size() < 2 || std::ranges::any_of(found, isFault),
                    qPrintable(level.name + QJsonDocument(ids).toJson(QJsonDocument::Compact)));
            }
        }
        if (counts.empty())
            QSKIP("The public levels are not here.");
        std::ranges::sort(counts);
        QVERIFY(counts[counts.size() / 2] <= 2);
    }
};

CAROM_TEST_SUITE(WholeLevelsTest)
#include "whole_levels_test.moc"
