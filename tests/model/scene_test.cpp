#include "core/model/edits/moving.h"
#include "tests/support/frames.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <set>

using namespace carom;
using namespace carom::test;

class SceneTest : public QObject {
    Q_OBJECT

    static Edit moved(const Scene& scene, const char* id, const Vec2& offset)
    {
        Draft draft(scene);
        moveObjects(draft, std::array{*scene.find(id)}, offset);
        return std::move(draft).finish();
    }

private slots:
    void aKeyBeyondTheSceneHasNoDependents()
    {
        const Scene scene = test::sceneOf(test::everyType);
        const std::vector<Key> beyond{scene.keyCount(), 4'000'000'000};
        QCOMPARE(scene.withDependents(beyond), beyond);
    }

    void usersAreThoseThatNameAnObject()
    {
        Dice dice(3);
        UserIndex index;
        std::set<UserIndex::Link> links;
        for (int round = 0; round < 200; ++round) {
            std::array<std::vector<UserIndex::Link>, 2> changes;
            for (auto& some : changes)
                for (std::size_t left = dice.below(60); left > 0; --left)
                    some.push_back({Key(dice.below(30) * 31), Key(dice.below(12))});
            const UserIndex snapshot = index;
            const auto before = links;
            index.change(changes[0], changes[1]);
            for (const UserIndex::Link& link : changes[0])
                links.erase(link);
            links.insert(changes[1].begin(), changes[1].end());

            const auto linksOf = [](const UserIndex& all) {
                std::vector<UserIndex::Link> found;
                for (Key input = 0; input < 1100; ++input)
                    for (const Key user : all.usersOf(input))
                        found.push_back({input, user});
                return found;
            };
            QVERIFY(std::ranges::equal(linksOf(index), links));
            QVERIFY(std::ranges::equal(linksOf(snapshot), before));
        }
    }

    void theFixtureHasEveryTypeThatNeedsNoFile()
    {
        const Scene scene = sceneOf(everyType);
        for (const ObjectType* type : objectTypes())
            QVERIFY2(type->spec().kind == Kind::Level ||
                         std::ranges::any_of(
                             scene.keys(), [&](Key key) { return scene.object(key).type == type; }),
                     type->spec().name);
        for (const Key key : scene.keys())
            QCOMPARE(Node(scene, key).whyUndefined(), QString());
    }

    void anEditReachesWallsAndDependentsAndComesBack()
    {
        Scene scene = sceneOf(everyType);
        const Scene snapshot = scene;
        const Edit inverse = scene.apply(moved(scene, "A", {8, -20}));
        COMPARE_NEAR(resultOf<Vec2>(scene, "foot", "at"), Vec2(14, 0), 1e-12);
        COMPARE_NEAR(scene.walls().closest({15, -4})->distance, 1, 1e-12);
        COMPARE_NEAR(resultOf<Vec2>(snapshot, "foot", "at"), Vec2(9, 9), 1e-12);
        scene.apply(inverse);
        QCOMPARE(savedText(scene), savedText(snapshot));
        COMPARE_NEAR(resultOf<Vec2>(scene, "foot", "at"), Vec2(9, 9), 1e-12);
    }

    void gravityReachesBounces()
    {
        Scene scene = sceneOf("{'id': 'floor', 'type': 'line', 'from': [0, 0], 'to': [1, 0]},"
                              "{'id': 'ball', 'type': 'ball', 'center': [0, 6], 'radius': 1},"
                              "{'id': 'hit', 'type': 'bounce', 'of': 'ball', 'off': 'floor'}");
        QCOMPARE(nodeOf(scene, "hit").whyUndefined(), describe(Undefined::AtRest));
        scene.apply({{}, Settings{.gravity = {0, -10}}});
        COMPARE_NEAR(resultOf<double>(scene, "hit", "time"), 1, 1e-12);
    }

    void onlyWallsStopABall()
    {
        Scene scene =
            sceneOf("{'id': 'c', 'type': 'circle', 'center': [0, 0], 'radius': 2, 'hidden': true},"
                    "{'id': 'ball', 'type': 'ball', 'center': [1, 0], 'radius': 0.1}");
        QCOMPARE(resultOf<QString>(scene, "ball", "state"), "overlapping");
        Draft draft(scene);
        draft.change(0).wall = false;
        scene.apply(std::move(draft).finish());
        QCOMPARE(resultOf<QString>(scene, "ball", "state"), "apart");
        QCOMPARE(scene.nonWalls(), (QList<Key>{0, 1}));
    }

    void chainsHaveAnyLength()
    {
        constexpr int links = 100'000;
        QByteArray objects;
        for (int i = links; i > 0; --i)
            objects += QString("{'id': 'v%1', 'type': 'perpendicular', 'of': 'v%2'},")
                           .arg(i)
                           .arg(i - 1)
                           .toUtf8();
        Scene scene = sceneOf(objects + "{'id': 'v0', 'type': 'vector', 'to': 'P'}, {'id': 'P', "
                                        "'type': 'point', 'at': [2, 3]}");
        QCOMPARE(scene.value(0).arrow().vector, Vec2(2, 3));
        scene.apply(moved(scene, "P", {1, 1}));
        QCOMPARE(scene.value(0).arrow().vector, Vec2(3, 4));
    }

    void runawayChainsBecomeUndefined()
    {
        QByteArray objects = "{'id': 'v0', 'type': 'vector', 'to': [1, 1]}";
        for (int i = 1; i < 40; ++i)
            objects += QString(", {'id': 'v%1', 'type': 'scaled', 'of': 'v%2', 'by': 1e15}")
                           .arg(i)
                           .arg(i - 1)
                           .toUtf8();
        QVERIFY(
            nodeOf(sceneOf(objects), "v39").whyUndefined().endsWith(describe(Undefined::TooLarge)));
    }
};

CAROM_TEST_SUITE(SceneTest)
#include "scene_test.moc"
