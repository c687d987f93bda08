#include "core/model/edits/level_edits.h"
#include "tests/support/frames.h"
#include "tests/support/scenes.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class LevelObjectTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Result<Scene, FileError> sceneWith(const QByteArray& objects) const
    {
        return loadScene(writeFile(m_folder.filePath("scene.carom"), sceneText(objects)));
    }

private slots:
    void initTestCase()
    {
        QVERIFY(QDir(m_folder.path()).mkpath("maps"));
        writeFile(m_folder.filePath("maps/room.tmx"), smallLevel());
    }

    void aLevelIsReadOnceHoweverOftenItIsNamed()
    {
        const QByteArray room = "{'id': '%', 'type': 'level', 'file': 'maps/room.tmx'}";
        const Scene scene = *sceneWith(QByteArray(room).replace('%', "a") + ',' + room);
        QCOMPARE(scene.value(0).level(), scene.value(1).level());

        writeFile(m_folder.filePath("oval.svg"), "<svg><ellipse rx='1e9' ry='2e9'/></svg>");
        const QByteArray oval = "{'id': 'a', 'type': 'level', 'file': 'oval.svg'},";
        QVERIFY(
            sceneWith(oval.repeated(1000) + room).error().cause.contains("40 million segments"));
    }

    void aLevelIsAWallLikeAnyOther()
    {
        const Scene scene = *sceneWith(
            "{'id': 'room', 'type': 'level', 'file': 'maps\\\\room.tmx', 'solid': ['Collisions', "
            "'Props']},"
            "{'id': 'ball', 'type': 'ball', 'center': [40, 50], 'radius': 10, 'velocity': [10, "
            "20]},"
            "{'id': 'rod', 'type': 'segment', 'from': [100, 70], 'to': [147, 65], 'wall': false},"
            "{'id': 'gap', 'type': 'distance', 'between': ['room', 'rod']},"
            "{'id': 'foot', 'type': 'projection', 'of': 'ball', 'onto': 'room'},"
            "{'id': 'hit', 'type': 'bounce', 'of': 'ball', 'off': 'room'}");
        QCOMPARE(resultOf<double>(scene, "room", "solidArea"), 4100.0);
        QCOMPARE(resultOf<double>(scene, "ball", "distance"), 40.0);
        QVERIFY(resultOf<QString>(scene, "ball", "wall").contains("Floor"));
        QCOMPARE(resultOf<double>(scene, "gap", "distance"), 3.0);
        COMPARE_NEAR(resultOf<Vec2>(scene, "foot", "at"), Vec2(40, 100), 1e-12);
        COMPARE_NEAR(resultOf<Vec2>(scene, "hit", "contact"), Vec2(60, 100), 1e-12);
    }

    void savingElsewhereKeepsTheLink()
    {
        const Scene scene = *loadScene(m_folder.filePath("maps/room.tmx"), {.solid = {"Props"}});
        QCOMPARE(scene.settings().yAxis, YAxis::Down);
        QVERIFY(QDir(m_folder.path()).mkpath("other"));
        const QString path = m_folder.filePath("other/linked.carom");
        QVERIFY(!saveScene(scene, path));
        QVERIFY(readFile(path).contains(
            R"("file": "../maps/room.tmx", "solid": ["Props"], "locked": true})"));
        QCOMPARE(resultOf<double>(*loadScene(path), "level", "solidArea"), 100.0);

        QVERIFY(
            saveScene(scene, m_folder.filePath("maps/room.tmx"))->cause.contains("never writes"));
        QCOMPARE(readFile(m_folder.filePath("maps/room.tmx")), smallLevel());
    }

    void aBadLevelIsNamedWithItsObject()
    {
        QString message =
            sceneWith("{'id': 'room', 'type': 'level', 'file': 'gone.tmx'}").error().message();
        QVERIFY2(message.contains("scene.carom:2:33: object \"room\", field \"file\": ") &&
                     message.contains("gone.tmx"),
                 qPrintable(message));
        message =
            sceneWith("{'id': 'room', 'type': 'level', 'file': 'maps/room.tmx', 'solid': 'Wals'}")
                .error()
                .message();
        QVERIFY2(message.contains("Wals") && message.contains("Collisions"), qPrintable(message));
    }

    void wallsKeepTheirOwnersAsTheSceneGrows()
    {
        Scene scene = *loadScene(m_folder.filePath("maps/room.tmx"));
        const auto ownerNear = [&scene](const Vec2& point) {
            return scene.ownerOf(scene.walls().closest(point)->wall);
        };
        for (int round = 1; round <= 3; ++round) {
            Draft draft(scene);
            for (int i = 0; i < 3000; ++i)
                draft.add(objectOf(Circle{{i, -1000 * round}, 0.25}));
            scene.apply(std::move(draft).finish());
            QCOMPARE(ownerNear({0, 90}), 0);
            QCOMPARE(ownerNear({2999, -1000 * round}), scene.keyCount() - 1);
        }
    }

    void makingItEditableKeepsTheGeometryAndUndoes()
    {
        Scene scene = *loadScene(m_folder.filePath("maps/room.tmx"));
        const Edit inverse = scene.apply(makeEditable(scene, 0));
        QVERIFY(scene.levels().isEmpty());
        QCOMPARE(resultOf<double>(scene, "polygon1", "area"), 4000.0);
        QCOMPARE(resultOf<Vec2>(scene, "marker1", "at"), Vec2(40, 50));
        QCOMPARE(scene.walls().pieceCount(), 4);
        scene.apply(inverse);
        QCOMPARE(scene.ownerOf(scene.walls().closest({0, 0})->wall), 0);
        QCOMPARE(scene.walls().pieceCount(), 4);
    }
};

CAROM_TEST_SUITE(LevelObjectTest)
#include "level_object_test.moc"
