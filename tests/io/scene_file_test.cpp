#include "core/io/save_file.h"
#include "tests/support/scenes.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <sys/resource.h>

#include <csignal>
#include <random>

using namespace carom;
using namespace carom::test;

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyTypeSurvivesSaving()
    {
        const Scene scene = sceneOf(
            everyType, "'yAxis': 'down', 'gravity': [0, 9.8], 'title': 'T', 'description': 'D', ");
        const QByteArray text = savedText(scene);
        const auto again = readText(text);
        QCOMPARE(again->settings(), scene.settings());
        QCOMPARE(again->objectCount(), scene.objectCount());
        for (const Key key : scene.keys())
            QVERIFY2(again->object(key) == scene.object(key), scene.object(key).id.c_str());
        QCOMPARE(savedText(*again), text);
    }

    void savesOneObjectToALine()
    {
        const Scene scene = sceneOf("{'type': 'point', 'at': [1e9, 0.1], 'id': 'A'}, {'id': 'w', "
                                    "'type': 'ray', 'from': 'A', 'to': [-0.0, 1e-7]}");
        QCOMPARE(
            savedText(scene),
            QByteArray("{\n  'carom': 1,\n  'yAxis': 'up',\n  'gravity': [0, 0],\n  'objects': [\n"
                       "    {'id': 'A', 'type': 'point', 'at': [1000000000, 0.1]},\n"
                       "    {'id': 'w', 'type': 'ray', 'from': 'A', 'to': [0, 1e-07]}\n  ]\n}\n")
                .replace('\'', '"'));
    }

    void everyNumberAndCharacterIsExact()
    {
        std::mt19937_64 random(3);
        std::vector<Vec2> points(5000);
        for (Vec2& point : points)
            for (double& part : point)
                part = std::ldexp(double(std::int64_t(random())), -15 - int(random() % 1100));
        Object object(*findType("polyline"), {Rings{Ring{points}}});
        object.id = "墙 \"é\" \\ 😀";
        object.label = QString::fromUtf8("<b>\0\x01\n\t\x7f", 8);
        Scene scene;
        scene.apply({{{0, object}}});
        QVERIFY(readText(savedText(scene))->object(0) == object);
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QByteArray clean = savedText(sceneOf(everyType));
        for (const QByteArray& variant :
             {"\xEF\xBB\xBF" + clean, QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace("  ", "\t").trimmed(),
              QByteArray(clean).replace("\"carom\": 1", "\"carom\": 1.0"),
              QByteArray(clean).replace("\"A\"", "\"\\u0041\"")})
            QCOMPARE(savedText(*readText(variant)), clean);
    }

    void namesThePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto file = [](const char* name, QByteArray text, const char* message) {
            QTest::newRow(name) << text.replace('\'', '"') << QString(message).replace('\'', '"');
        };
        const auto objects = [&](const char* name, const QByteArray& text, const char* message) {
            file(name, sceneText(text), message);
        };
        file("empty", "", "1:1: the file is empty");
        file("blank", " \n", "2:1: the file is empty");
        file("cut short", "{'carom': 1,\n'objects': [{'id': 'A", "2:22: the file ends too soon");
        file("deep", QByteArray(100'000, '['), "1:66: nested more than 64 levels deep");
        file("UTF-16", QByteArray("\xFF\xFE{\0", 4), "1:1: expected JSON text, encoded as UTF-8");
        file("Latin-1", "{'title': 'caf\xE9 au lait'}", "the text is not UTF-8");
        file("zero byte", QByteArray("{'carom': 1, 'objects': []}\0x", 29), "1:28: not valid JSON");
        file("no-break space", "{'carom':\xC2\xA0 1}",
             "1:10: not valid JSON: the invisible character U+00A0");
        file("no comma", "{'carom': 1\n 'objects': []}", "2:2: not valid JSON: missing a comma");
        file("not a scene", "[1, 2]", "1:1: not a Carom scene");
        file("no objects", "{'carom': 1}", "1:1: field 'objects': missing");
        file("newer", "{'objects': [{'id': 'x', 'type': 'spline'}], 'carom': 2}",
             "1:46: field 'carom': format version 2 is from a newer Carom");
        file("version 0", "{'carom': 0, 'objects': []}",
             "field 'carom': expected version 1, but found 0");
        file("unknown setting", "{'carom': 1, 'gravty': [0, 1], 'objects': []}",
             "1:14: field 'gravty': unknown field");
        file("objects twice", "{'carom': 1, 'objects': [], 'objects': []}",
             "field 'objects': given twice");
        objects("not an object", "3",
                "2:1: object number 1, expected an object in braces, but found 3");
        objects("no id", "{'type': 'point', 'at': [0, 0]}",
                "2:1: object number 1, field 'id': missing");
        objects("unknown type", "{'id': 'é', 'type': 'pont'}",
                "2:13: object 'é', field 'type': unknown type 'pont'; the types are point,");
        objects("unknown field", "{'id': 'A', 'type': 'point', 'at': [0, 0], 'wall': true}",
                "2:44: object 'A', field 'wall': unknown field");
        objects("missing field", "{'id': 'c', 'type': 'circle', 'center': [0, 0]}",
                "object 'c', field 'radius': missing");
        objects("field twice", "{'id': 'A', 'type': 'point', 'at': [0, 0], 'at': [1, 1]}",
                "field 'at': given twice");
        objects("negative radius", "{'id': 'c', 'type': 'circle', 'center': [0, 0], 'radius': -1}",
                "2:49: object 'c', field 'radius': must not be negative");
        objects("restitution",
                "{'id': 'b', 'type': 'ball', 'center': [0, 0], 'radius': 1, 'restitution': 1.5}",
                "must be from 0 to 1, but is 1.5");
        objects("Infinity", "{'id': 'A', 'type': 'point', 'at': [-Infinity, 0]}",
                "object 'A', field 'at': a number must be finite");
        objects("NaN", "{'id': 'A', 'type': 'point', 'at': [0, NaN]}",
                "object 'A', field 'at': a number must be finite");
        objects("overflow", "{'id': 'A', 'type': 'point', 'at': [1e999, 0]}",
                "2:42: a number is too large to be finite");
        objects("past the limit", "{'id': 'A', 'type': 'point', 'at': [1e300, 0]}",
                "field 'at': must be from -1e+15 to 1e+15");
        objects("three numbers", "{'id': 'A', 'type': 'point', 'at': [1, 2, 3]}",
                "id, but found a list of 3");
        objects("too few corners", "{'id': 'p', 'type': 'polygon', 'points': [[0, 0], [1, 1]]}",
                "at least 3 positions, but found a list of 2");
        objects("repeated id",
                "{'id': 'A', 'type': 'point', 'at': [0, 0]},\n{'id': 'A', 'type': 'point', 'at': "
                "[0, 0]}",
                "3:1: object 'A', field 'id': an earlier object has the same id");
        objects("dangling id", "{'id': 'A', 'type': 'point', 'at': 'Z'}",
                "2:1: object 'A', field 'at': no object has the id 'Z'");
        objects("own input", "{'id': 'A', 'type': 'point', 'at': 'A'}",
                "field 'at': it depends on itself, in the cycle A → A");
        objects("cycle",
                "{'id': 'C', 'type': 'point', 'at': 'A'},\n{'id': 'A', 'type': 'point', 'at': "
                "'B'}, {'id': 'B', 'type': 'point', 'at': 'A'}",
                "3:1: object 'A', field 'at': it depends on itself, in the cycle A → B → A");
        objects(
            "wrong kind",
            "{'id': 'v', 'type': 'vector', 'to': [1, 1]}, {'id': 'A', 'type': 'point', 'at': 'v'}",
            "field 'at': 'v' is a vector, but this needs a point");
    }

    void namesThePlaceAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const auto scene = readText(text);
        QVERIFY(!scene);
        const QString given = scene.error().message();
        QVERIFY2(given.startsWith("test.carom:") && given.contains(message), qPrintable(given));
    }

    void refusesEveryCutOfAFile()
    {
        const QByteArray text = savedText(sceneOf(everyType)).trimmed();
        for (qsizetype size = 1; size < text.size(); ++size)
            QVERIFY2(readText(text.left(size)).error().cause.contains("cut short"),
                     text.left(size).right(30));
    }

    void countsLinesInLongFiles()
    {
        const auto scene =
            readText(sceneText(QByteArray(200'000, '\n') + QByteArray(100'000, ' ') + "null"));
        QCOMPARE(scene.error().place.line, 200'002);
        QCOMPARE(scene.error().place.column, 100'001);
    }

    void namesAFileThatCannotBeOpened()
    {
        const QTemporaryDir folder;
        QVERIFY(loadScene(folder.filePath("none.carom"))
                    .error()
                    .message()
                    .contains("none.carom: cannot be opened"));
        QVERIFY(loadScene(folder.path()).error().message().contains("cannot be opened"));
        QVERIFY(saveScene({}, folder.filePath("no/such.carom"))
                    ->message()
                    .contains("such.carom: cannot be saved"));
    }

    /// A limit on file size stands in for a full disk.
    void aFailedSaveLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("größe.carom");
        QVERIFY(!saveScene({}, path));
        const QByteArray before = readFile(path);
        QVERIFY(loadScene(path));

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{500, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        std::vector errors{saveScene(sceneOf(everyType), path)};
        // The last write gets part of the way, whether or not it waits in a buffer.
        for (const qsizetype size : {501, 20'000, 70'000, 1'000'000})
            errors.push_back(
                saveFile(path, [size](QIODevice& file) { file.write(QByteArray(size, 'x')); }));
        setrlimit(RLIMIT_FSIZE, &usual);

        for (const auto& error : errors)
            QCOMPARE(error.value_or(FileError()).cause,
                     "cannot be saved: " + qt_error_string(EFBIG));
        QCOMPARE(readFile(path), before);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
};

CAROM_TEST_SUITE(SceneFileTest)
#include "scene_file_test.moc"
