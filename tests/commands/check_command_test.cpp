#include "tests/commands/program.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class CheckCommandTest : public QObject, Program {
    Q_OBJECT

    static QByteArray ldtkLevel(const QByteArray& name, const QByteArray& cells)
    {
        return "{'identifier': '" + name +
               "', 'pxWid': 48, 'pxHei': 16, 'layerInstances': [{'__identifier': 'Walls', "
               "'__type': 'IntGrid', '__cWid': 3, '__cHei': 1, '__gridSize': 16, "
               "'__pxTotalOffsetX': 0, "
               "'__pxTotalOffsetY': 0, 'layerDefUid': 1, 'intGridCsv': [" +
               cells + "]}]}";
    }

private slots:
    void initTestCase()
    {
        write("gap.carom",
              sceneText("{'id': 'a', 'type': 'segment', 'from': [-8, 0], 'to': [0, 0]},"
                        "{'id': 'b', 'type': 'segment', 'from': [0.125, 0], 'to': [8, 0]},"
                        "{'id': 'hero', 'type': 'ball', 'center': [0, 5], 'radius': 1}"));
        write("knöt.carom",
              sceneText(
                  "{'id': 'k', 'type': 'polygon', 'points': [[0, 0], [4, 4], [4, 0], [0, 4]]}"));
        write("clean.tmx", smallLevel());
        write("broken.carom", "{");
    }
    void cleanup() { QFile::remove(m_folder.filePath("carom.checks")); }

    void printsCompilerLines()
    {
        const Outcome outcome = run("check gap.carom");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(
            outcome.out.startsWith("gap.carom: warning: at (0.0625, 0): A gap of 0.125 between "),
            outcome.out);
        QVERIFY(outcome.out.contains(
            "Radius 1, from the ball \"hero\"; movement is free, with no gravity."));
        QVERIFY(run("check gap.carom --radius 1.4985").out.contains("Radius 1.4985, as set"));
        QCOMPARE(run("check gap.carom --fail-on-warnings").status, 1);
        QCOMPARE(run("check gap.carom --fail-on-warnings --radius 0.4").status, 0);
        QCOMPARE(run("check knöt.carom").status, 1);
    }

    void aBadFileHidesNoOther()
    {
        const Outcome outcome = run("check knöt.carom broken.carom clean.tmx gap.carom --json");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("broken.carom:1:"));
        const QJsonValue files = outcome.json()["files"];
        QCOMPARE(files[0]["findings"][0]["check"], "self-intersection");
        QCOMPARE(files[0]["findings"][0]["severity"], "error");
        QCOMPARE(files[0]["findings"][0]["at"], pair(2, 2));
        QVERIFY(files[1]["error"].isString());
        QCOMPARE(files[2]["findings"], QJsonArray());
        QCOMPARE(files[2]["skipped"][0]["check"], "tight");
        QCOMPARE(files[3]["file"], "gap.carom");
        QCOMPARE(files[3]["findings"][0]["size"], 0.125);
    }

    void optionsReachTheChecks()
    {
        const auto first = [&](const QString& options) {
            return run("check clean.tmx --json " + options).json()["files"][0]["findings"][0];
        };
        QCOMPARE(first("--sealed")["check"], "leak");
        QVERIFY(first("--sealed --edge-is-wall").isUndefined());
        QCOMPARE(first("--spawn 40,98 --radius 5")["push"], pair(0, -3));
        QCOMPARE(first("--goal -5,-50 --edge-is-wall")["check"], "unreachable");
        QCOMPARE(first("--speed 1000 --hz 30")["size"], 20);
        QCOMPARE(first("--engine box2d --pixels-per-metre 2000")["rule"], "too-small");
        QCOMPARE(first("--solid Props --spawn 155,65")["check"], "spawn-overlap");
    }

    void checksAllLevels()
    {
        write("world.ldtk",
              QByteArray(
                  "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'identifier': 'Walls', 'uid': 1, "
                  "'type': 'IntGrid', '__type': 'IntGrid', 'intGridValues': [{'value': 1}]}]}, "
                  "'levels': [" +
                  ldtkLevel("One", "1, 0, 0") + ", " + ldtkLevel("Empty", "0, 0, 0") + ", " +
                  ldtkLevel("Three", "0, 0, 1") + "]}")
                  .replace('\'', '"'));
        const Outcome outcome = run("check world.ldtk --all-levels --spawn 40,8 --json");
        QVERIFY2(outcome.status == 1, outcome.err);
        const QJsonValue files = outcome.json()["files"];
        QCOMPARE(files[0]["findings"], QJsonArray());
        QCOMPARE(files[2]["level"], "Three");
        QCOMPARE(files[2]["findings"][0]["check"], "spawn-overlap");
        QCOMPARE(run("check world.ldtk --spawn 40,8").status, 0);
        QCOMPARE(run("check world.ldtk --spawn 40,8 --level Three").status, 1);
    }

    void keepsSettingsAndAcceptedFindings()
    {
        write("carom.checks", R"({"failOnWarnings": true, "files": {"gap.carom": {"radius": 2}}})");
        QCOMPARE(run("check gap.carom --json").json()["files"][0]["radius"], 2);
        QCOMPARE(run("check gap.carom").status, 1);
        QCOMPARE(run("check gap.carom --radius 0.4").status, 0);
        QCOMPARE(run("check gap.carom --accept all --reason drain").status, 0);
        QCOMPARE(run("check gap.carom --json").json()["files"][0]["accepted"][0]["reason"],
                 "drain");
        write("carom.checks", R"({"raduis": 2})");
        QVERIFY(run("check gap.carom").err.contains("carom.checks:1:2: unknown setting"));
    }

    void writesAReportDespiteABadFile()
    {
        QCOMPARE(run("check gap.carom broken.carom --report out.html").status, 2);
        const QByteArray page = readFile(m_folder.filePath("out.html"));
        QVERIFY(page.contains("0.125</text>") && page.contains("broken.carom:1"));
    }

    void bakesIntoANewFile()
    {
        QCOMPARE(run("bake clean.tmx -o baked.tscn --engine box2d --json").json()["segments"], 4);
        QCOMPARE(run("info baked.tscn --json").json()["solidArea"], 4000);
        for (const char* options : {"", "-o clean.tmx", "-o new.png", "-o new.tmx --engine havok",
                                    "-o new.tmx --pixels-per-metre 0"})
            QCOMPARE(run(QString("bake clean.tmx ") + options).status, 2);
        QCOMPARE(readFile(m_folder.filePath("clean.tmx")), smallLevel());
    }

    void refusesBadOptions()
    {
        QCOMPARE(run("check").status, 2);
        for (const char* options :
             {"--radius -1", "--radius nan", "--hz 0", "--spawn 1", "--goal 1,2,3",
              "--engine havok", "--skip gaps", "--accept all", "--accept gap-0 --reason why",
              "--settings none.checks", "--report out.pdf", "--all-levels --level One"}) {
            const Outcome outcome = run(QString("check gap.carom ") + options);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.err.isEmpty(),
                     options);
        }
    }
};

CAROM_TEST_SUITE(CheckCommandTest)
#include "check_command_test.moc"
