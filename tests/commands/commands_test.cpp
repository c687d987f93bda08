#include "tests/commands/program.h"
#include "tests/support/scenes.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class CommandsTest : public QObject, Program {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        write("every.carom", sceneText(everyType));
        write("bäd.carom",
              sceneText("{'id': 'c', 'type': 'circle', 'center': [0, 0], 'radius': -1}"));
        write("room.tmx", smallLevel());
        write("empty.carom", sceneText(""));
        write(
            "box.carom",
            sceneText(
                "{'id': 'box', 'type': 'polyline', 'points': [[0, 0], [4, 0], [4, 2], [0, 2]], "
                "'closed': true},"
                "{'id': 'rock', 'type': 'polygon', 'points': [[10, 0], [14, 0], [14, 4], [10, 4]]},"
                "{'id': 'ball', 'type': 'ball', 'center': [1, 0.5], 'radius': 0, 'velocity': [1, "
                "1]},"
                "{'id': 'buried', 'type': 'ball', 'center': [12, 2], 'radius': 0.5, 'velocity': "
                "[1, 0]},"
                "{'id': 'no line', 'type': 'line', 'from': [9, 9], 'to': [9, 9]}"));
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(run("--help").out.contains("  eval "));
        QVERIFY(run("trace --help").out.contains("--bounces <N>"));
        QVERIFY(run("--version").out.startsWith("carom 0."));
        QCOMPARE(run("-h").status, 0);
    }

    void evalGivesEachTypesResults()
    {
        const Outcome outcome = run("eval every.carom --json");
        QCOMPARE(outcome.status, 0);
        const QJsonValue objects = outcome.json()["objects"];
        QCOMPARE(objects.toObject().size(), qsizetype(sceneOf(everyType).objectCount()));
        QCOMPARE(objects["A"]["at"], pair(6, 12));
        QCOMPARE(objects["a"]["length"], 5);
        QCOMPARE(objects["rock"]["area"], 98);
        QCOMPARE(objects["fence"]["length"], 32);
        QCOMPARE(objects["ball"]["state"], "apart");
        QCOMPARE(objects["d"]["closest"][1], pair(20, 10));
        QCOMPARE(objects["n"]["vector"], pair(-8, -8));
        QCOMPARE(run("eval --json box.carom").json()["objects"]["no line"],
                 QJsonValue(QJsonObject{{"undefined", describe(Undefined::CoincidentPoints)}}));
        QVERIFY(run("eval every.carom")
                    .out.contains("a (vector)\n  vector       (3, 4)\n  length       5\n"));
    }

    void traceFollowsABall()
    {
        const QJsonDocument lap = run("trace box.carom --time 8 --json").json();
        QCOMPARE(lap["bounces"], 6);
        QCOMPARE(lap["hits"][0], QJsonValue(QJsonObject{{"time", 1.5},
                                                        {"center", pair(2.5, 2)},
                                                        {"contact", pair(2.5, 2)},
                                                        {"normal", pair(0, -1)},
                                                        {"velocity", pair(1, -1)},
                                                        {"wall", "box"}}));
        QCOMPARE(lap["end"]["reason"], "time");
        QCOMPARE(lap["end"]["center"][0].toDouble(), 1.0);
        QCOMPARE(lap["end"]["center"][1].toDouble(), 0.5);

        const QJsonDocument summary = run("trace box.carom --summary --json").json();
        QCOMPARE(summary["bounces"], 1000);
        QVERIFY(summary["hits"].isUndefined());
        QCOMPARE(run("trace box.carom --ball buried --json").json()["end"]["reason"], "stuck");
        QVERIFY(run("trace box.carom --bounces 1")
                    .out.startsWith("1. t 1.5: off box at (2.5, 2), leaving at (1, -1)\n"));
    }

    void queryAnswersEachLine()
    {
        const Outcome outcome =
            run("query box.carom",
                "\xEF\xBB\xBF"
                "closest 11 2\r\n overlap\t2 1 1\n\nsweep 6 1 1 +6 0\nsweep 6 1 0 1 0");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(
            outcome.out,
            QByteArray("{'distance': -1, 'at': [10, 2], 'wall': 'rock'}\n{'state': 'touching'}\n"
                       "{'t': 0.5, 'contact': [10, 1], 'normal': [-1, 0], 'wall': 'rock'}\n"
                       "{'t': null, 'contact': null, 'normal': null, 'wall': null}\n")
                .replace('\'', '"'));
        QVERIFY(run("query empty.carom", "closest 0 0").json()["undefined"].isString());
    }

    void aBadQueryNamesItsLineAndTheRestAreAnswered()
    {
        const Outcome outcome =
            run("query box.carom", "overlap 2 1 0\nnearest 1 1\nclosest 1\noverlap 1 1 -1\nclosest "
                                   "nan 1\noverlap 2 1 5\n");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out.count('\n'), 6);
        QVERIFY(outcome.out.endsWith("{\"state\": \"overlapping\"}\n"));
        for (const char* message : {"input:2: unknown query", "input:3: expected 2 numbers",
                                    "input:4: the radius", "input:5: \"nan\" is not a number"})
            QVERIFY2(outcome.err.contains(message), outcome.err);
    }

    void queryAnswersBeforeItsInputEnds()
    {
        QProcess process;
        start(process, {"query", "box.carom"});
        process.write("overlap 2 1 0\nover");
        QTRY_COMPARE_WITH_TIMEOUT(process.peek(99), "{\"state\": \"apart\"}\n", 60'000);
        process.write("lap 2 1 1\n");
        QTRY_VERIFY_WITH_TIMEOUT(process.peek(99).endsWith("touching\"}\n"), 60'000);
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void manyQueriesAreAnsweredInTheirOrder()
    {
        const QByteArray few = "closest 11 2\nsweep 6 1 1 6 0\n\nclosest 2 3\noverlap 2 1 1\n";
        constexpr int times = 30'000;
        QVERIFY(run("query box.carom", few.repeated(times)).out ==
                run("query box.carom", few).out.repeated(times));
    }

    void anEndlessQueryLineIsRefused()
    {
        const Outcome outcome =
            run("query box.carom", QByteArray(3'000'000, ' ') + "\noverlap 2 1 0\n");
        QVERIFY2(outcome.err.contains("input:1: the line is longer than 65536"), outcome.err);
        QVERIFY(outcome.out.endsWith("\"line\": 1}\n{\"state\": \"apart\"}\n"));
    }

    void infoDescribesLevelsAndScenes()
    {
        const QJsonDocument level = run("info room.tmx --json").json();
        QCOMPARE(level["bounds"], QJsonValue(QJsonArray{0, 100, 200, 120}));
        QCOMPARE(level["solidArea"], 4000);
        QCOMPARE(level["segments"], 4);
        QCOMPARE(level["layers"][0]["solid"], true);
        QCOMPARE(level["markers"][0]["at"], pair(40, 50));
        QCOMPARE(run("info room.tmx --solid props --solid Collisions --json").json()["solidArea"],
                 4100);
        QVERIFY(run("info room.tmx").out.contains("solid area   4000\n"));
        QVERIFY(run("query room.tmx --solid Props", "closest 155 0").out.contains("Crate"));

        const QJsonDocument scene = run("info box.carom --json").json();
        QCOMPARE(scene["solidArea"], 16);
        QCOMPARE(scene["openLength"], 12);
    }

    void badInputOrUsageExitsWithTwo_data()
    {
        QTest::addColumn<QString>("message");
        for (const char* command :
             {"eval bäd.carom", "trace bäd.carom --json", "query bäd.carom", "bäd.carom"})
            QTest::newRow(command)
                << "bäd.carom:2:49: object \"c\", field \"radius\": must not be negative";
        QTest::newRow("eval none.carom") << "none.carom: cannot be opened";
        QTest::newRow("eval") << "takes one file";
        QTest::newRow("info room.tmx --solid Wals") << "Collisions";
        QTest::newRow("info box.carom --solid Walls") << "are for level files";
        QTest::newRow("eval box.carom --jsn") << "Unknown option 'jsn'";
        QTest::newRow("evl box.carom") << "\"evl\" is no command";
        QTest::newRow("box.carom") << "no display";
        QTest::newRow("trace empty.carom") << "empty.carom: the scene has no ball";
        QTest::newRow("trace box.carom --ball box") << "the balls include ball, buried";
        QTest::newRow("trace box.carom --bounces -1") << "--bounces needs a whole number";
        QTest::newRow("trace box.carom --time inf") << "--time needs a number";
    }

    void badInputOrUsageExitsWithTwo()
    {
        QFETCH(QString, message);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(QString(outcome.err).contains(message), outcome.err);
    }
};

CAROM_TEST_SUITE(CommandsTest)
#include "commands_test.moc"
