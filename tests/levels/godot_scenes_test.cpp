#include "tests/levels/godot_text.h"

using namespace carom;
using namespace carom::test;

class GodotScenesTest : public QObject {
    Q_OBJECT

    static QString withShape(const QString& type, const QString& properties = {},
                             const QString& ofBody = {})
    {
        return godotScene("[sub_resource type=\"" + type + "Shape2D\" id=\"s\"]\n" + properties,
                          godotBody("Root", ofBody, "StaticBody2D", "shape = SubResource(\"s\")"));
    }

    static QString withPolygon(const QString& properties)
    {
        return godotScene({}, godotNode("Root", "StaticBody2D") +
                                  godotNode("Outline", "CollisionPolygon2D", properties));
    }

    static QString withNodes(const QString& nodes) { return godotScene({}, godotRoot() + nodes); }

    WrittenLevel m_files;

private slots:
    void initTestCase()
    {
        m_files.write("game/project.godot", "");
        m_files.write("game/parts/block.tscn",
                      godotScene({}, godotBody("Root", "position = Vector2(500, 0)"))
                          .replace("format=3", "format=3 uid=\"uid://block\"")
                          .toUtf8());
        m_files.write("game/parts/disc.tres",
                      "[gd_resource type=\"CircleShape2D\" format=3]\n[resource]\nradius = 5.0\n");
        m_files.write("game/parts/packed.scn", "RSRC");
    }

    void measures_data()
    {
        constexpr double pi = std::numbers::pi;
        addMeasureColumns();
        addMeasures("rectangle", withShape("Rectangle", "size = Vector2(4, 6)"), "-2 -3 2 3", 24);
        addMeasures("circle", withShape("Circle"), "-10 -10 10 10", 100 * pi);
        addMeasures("ellipse", withShape("Circle", {}, "scale = Vector2(2, 1)"), "-20 -10 20 10",
                    200 * pi);
        addMeasures("capsule", withShape("Capsule"), "-10 -15 10 15", 200 + 100 * pi);
        addMeasures("short capsule", withShape("Capsule", "height = 8.0"), "-4 -4 4 4", 16 * pi);
        addMeasures("segment", withShape("Segment"), "0 0 0 10", 0, 10);
        addMeasures("convex",
                    withShape("ConvexPolygon", "points = PackedVector2Array(0, 0, 4, 0,\n0, 3)"),
                    "0 0 4 3", 6);
        addMeasures(
            "concave",
            withShape("ConcavePolygon", "segments = PackedVector2Array(0, 0, 4, 0, 0, 9, 3, 9)"),
            "0 0 4 9", 0, 7);
        addMeasures("polygon of segments",
                    withPolygon("build_mode = 1\npolygon = PackedVector2Array(0, 0, 4, 0, 0, 3)"),
                    "0 0 4 3", 0, 12);
        addMeasures(
            "polygon that winds twice",
            withPolygon(
                "polygon = PackedVector2Array(0, 0, 3, 0, 3, 2, 1, 2, 1, 1, 2, 1, 2, 3, 0, 3)"),
            "0 0 3 3", 8);

        addMeasures("skew", withShape("Segment", {}, "skew = 0.523599\nscale = Vector2(1, 2)"),
                    "-10 0 0 17.3", 0, 20);
        addMeasures("turn", withShape("Segment", {}, "position = Vector2(1, 2)\nrotation = 1.5708"),
                    "-9 2 1 2", 0, 10);
        const QString moved = godotNode("A", "Node2D", "position = Vector2(100, 0)");
        addMeasures("parent", withNodes(moved + godotBody("A/B")), "90 -10 110 10", 400);
        addMeasures("plain parent",
                    withNodes(moved + godotNode("A/B", "Node") + godotBody("A/B/C")),
                    "-10 -10 10 10", 400);
        addMeasures("top level", withNodes(moved + godotBody("A/B", "top_level = true")),
                    "-10 -10 10 10", 400);
        addMeasures("top level shape",
                    withNodes(moved + godotBody("A/B", {}, "StaticBody2D", "top_level = true")),
                    "90 -10 110 10", 400);
        addMeasures("control",
                    withNodes(godotNode("A", "ColorRect", "offset_left = 30.0") + godotBody("A/B")),
                    "20 -10 40 10", 400);
        const QString far = "position = Vector2(99, 0)\n";
        addMeasures("what is not solid",
                    withNodes(godotBody("Hidden", "visible = false") +
                              godotBody("A", far, "Area2D") + godotBody("B", far, "RigidBody2D") +
                              godotBody("C", far, "AnimatableBody2D") +
                              godotBody("D", far + "collision_layer = 0") +
                              godotBody("E", far, "StaticBody2D", "disabled = true") +
                              godotBody("F", far + "process_mode = 4") +
                              godotBody("Hidden/NotDirect", far, "Node2D")),
                    "-10 -10 10 10", 400);
        addMeasures(
            "awkward text",
            QString(u'\uFEFF') + "; a comment\n" +
                withNodes(
                    godotBody("A",
                              "note = \"\\\"\n[node name=\\\"X\\\"]\\\\\"\n\"a b\" = {\n\"]\": "
                              "[&\"c\", Array[int]([1])]\n}\nposition = Vector2( 1e+01, 0 ) ; why"))
                    .replace("\n", "\r\n"),
            "0 -10 20 10", 400);

        const QString block = godotLink("block", "res://parts/block.tscn");
        const auto placed = [](const QString& link) {
            return godotScene(link,
                              godotRoot() + godotNode("A", "block", "position = Vector2(10, 10)"));
        };
        addMeasures("instance", placed(block), "0 0 20 20", 400);
        addMeasures("relative path", placed(godotLink("block", "../parts/block.tscn")), "0 0 20 20",
                    400);
        addMeasures("moved file",
                    placed(godotLink("block", "res://old.tscn", "uid=\"uid://block\"")),
                    "0 0 20 20", 400);
        addMeasures("uid alone", placed(godotLink("block", "uid://block")), "0 0 20 20", 400);
        addMeasures("edited child of one instance",
                    placed(block) + godotNode("A/Shape", {}, "scale = Vector2(0.5, 0.5)") +
                        godotNode("B", "block"),
                    "5 -10 510 15", 500);
        addMeasures("inherited, with its own resource of the same id",
                    godotScene("size = Vector2(2, 2)\n" + block,
                               godotNode("Root", "block") +
                                   godotNode("Shape", {}, "shape = SubResource(\"box\")")),
                    "499 -1 501 1", 4);
        addMeasures(
            "shape in a file",
            godotScene(godotLink("disc", "res://parts/disc.tres") +
                           godotLink("art", "res://none.png"),
                       godotBody("Root", {}, "StaticBody2D", "shape = ExtResource(\"disc\")")),
            "-5 -5 5 5", 25 * pi);
    }

    void measures()
    {
        QFETCH(QString, text);
        verifyMeasures(m_files.load("game/levels/level.tscn", text.toUtf8()));
    }

    void findsFilesWithoutAProject()
    {
        const WrittenLevel loose;
        const QString block =
            loose.write("parts/block.tscn", godotScene({}, godotBody("Root")).toUtf8());
        const Level level = loose.load(
            "levels/a.tscn",
            godotScene(godotLink("b", "res://parts/block.tscn"), godotNode("Root", "b")).toUtf8());
        QCOMPARE(level.source.files, QStringList({loose.path("levels/a.tscn"), block}));
    }

    void keepsWhatTheChecksNeed()
    {
        const Level round = m_files.load(
            "a.tscn", withShape("Circle", {}, "rotation = 1.0\nscale = Vector2(-3, 3)").toUtf8());
        QCOMPARE(std::get<Circle>(round.walls.at(0)).radius, 30.0);
        const Level bow = m_files.load(
            "a.tscn",
            withPolygon(
                "one_way_collision = true\npolygon = PackedVector2Array(0, 0, 4, 4, 4, 0, 0, 4)")
                .toUtf8());
        const LevelSource::Part& part = bow.source.parts.at(0);
        QCOMPARE(part.name, "Outline");
        QVERIFY(part.oneWay);
        QVERIFY(part.shapes.at(0) == Shape(Polygon{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}, {}}));
    }

    void findsMarkers()
    {
        const QString nodes =
            godotBody("Wall") +
            godotBody("Player2", "position = Vector2(5, 6)\nscale = Vector2(1, 2)",
                      "CharacterBody2D") +
            godotNode("Player2/SpawnOfBullets", "Marker2D") + godotNode("startHere", "Marker2D") +
            godotBody("Exit", {}, "Area2D", "position = Vector2(7, 0)") +
            godotNode("PlayerLight", "PointLight2D") + godotNode("Waypoint", "Marker2D");
        QCOMPARE(
            markersOf(m_files.load("a.tscn", withNodes(nodes).toUtf8())),
            "spawn Player2 5 6 (20 40), spawn startHere 0 0, goal Exit 7 0, other Waypoint 0 0");
    }

    void picksByName()
    {
        const QByteArray scene = withNodes(godotNode("Props", "Node2D") + godotBody("Props/Wall") +
                                           godotBody("Props/Crate") + godotBody("Wall") +
                                           godotBody("Coin", {}, "Area2D"))
                                     .toUtf8();
        QCOMPARE(layersOf(m_files.load("a.tscn", scene)), "+Props +./Wall -Coin");
        verifyLayersCanBePicked(m_files.path("a.tscn"));
        QCOMPARE(m_files.load("a.tscn", scene, {.solid = {"wall"}}).source.parts.size(), 2U);
        QCOMPARE(m_files.load("a.tscn", scene, {.solid = {"Props/Crate"}}).source.parts.size(), 1U);
        VERIFY_SAYS(m_files.error("a.tscn", scene, {.solid = {"Roof"}}),
                    R"("Props", "./Wall", "Coin")");
    }

    void listsWhatItSkips()
    {
        const QString scene =
            withShape("WorldBoundary") + godotNode("Gone/Shape", {}) +
            "[node name=\"Later\" parent=\".\" instance_placeholder=\"res://x.tscn\"]\n";
        const QString skipped = m_files.load("a.tscn", scene.toUtf8(), {.mayBeEmpty = true})
                                    .source.unsupported.join(u'\n');
        VERIFY_SAYS(skipped, "Shape is left out: a WorldBoundaryShape2D has no bounds");
        VERIFY_SAYS(skipped, "Gone/Shape, which no longer exists");
        VERIFY_SAYS(skipped, "Later is a placeholder");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const auto instancing = [](const char* path) {
            return godotScene(godotLink("s", path), godotNode("Root", "s"));
        };
        QTest::newRow("empty") << ""
                               << "bad.tscn: the file is empty";
        QTest::newRow("Godot 3") << "[gd_scene load_steps=2 format=2]"
                                 << "bad.tscn:1:31: format: saved by Godot 3";
        QTest::newRow("binary") << "RSRC"
                                << "bad.tscn: a binary Godot file";
        QTest::newRow("binary instance")
            << instancing("res://parts/packed.scn")
            << "bad.tscn:3:1: the scene \"res://parts/packed.scn\" is binary";
        QTest::newRow("missing scene") << instancing("res://none.tscn")
                                       << "bad.tscn:3:1: the scene \"res://none.tscn\" is missing";
        QTest::newRow("other kind of file")
            << instancing("res://project.godot") << "should end in .tscn";
        QTest::newRow("includes itself")
            << instancing("res://bad.tscn") << "includes itself: bad.tscn → bad.tscn";
        QTest::newRow("cut off") << withNodes("position = Vector2(1,")
                                 << "bad.tscn:6:22: the file ends too soon";
        QTest::newRow("merge conflict")
            << withNodes("<<<<<<< HEAD\n") << "bad.tscn:6:1: expected name = value";
        QTest::newRow("not a number") << withNodes("position = Vector2(nan, 1)")
                                      << "bad.tscn:6:20: position: expected a number";
        QTest::newRow("unknown id") << withShape("Circle").replace("id=\"s\"", "id=\"t\"")
                                    << "no resource with the id \"s\"";
        QTest::newRow("nothing solid") << withNodes({}) << "nothing solid";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        VERIFY_SAYS(m_files.error("game/bad.tscn", text.toUtf8()), error);
    }

    void refusesInstancesThatMultiply()
    {
        QString scene = godotScene({}, godotBody("Root"));
        for (int i = 0; i < 40; ++i) {
            const QString inner = m_files.write(QString("%1.tscn").arg(i), scene.toUtf8());
            scene = godotScene(godotLink("s", inner),
                               godotRoot() + godotNode("A", "s") + godotNode("B", "s"));
        }
        VERIFY_SAYS(m_files.error("a.tscn", scene.toUtf8()), "limit of 2,000,000 nodes");
    }
};

CAROM_TEST_SUITE(GodotScenesTest)
#include "godot_scenes_test.moc"
