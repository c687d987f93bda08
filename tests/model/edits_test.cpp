#include "core/model/edits/copying.h"
#include "core/model/edits/corners.h"
#include "core/model/edits/moving.h"
#include "core/model/edits/offers.h"
#include "core/model/edits/removing.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <random>

using namespace carom;
using namespace carom::test;

class EditsTest : public QObject {
    Q_OBJECT

    template <class Change>
    static void change(Scene& scene, Change&& makeChanges)
    {
        Draft draft(scene);
        makeChanges(draft);
        scene.apply(std::move(draft).finish());
    }

    static std::vector<Key> keysOf(const Scene& scene, std::initializer_list<const char*> ids)
    {
        std::vector<Key> keys;
        for (const char* id : ids)
            keys.push_back(scene.find(id).value());
        return keys;
    }

    static Straight straightOf(const Scene& scene, const char* id)
    {
        return std::get<Straight>(nodeOf(scene, id).value().shape());
    }

    /// Two walls, with the end of the first joined to the start of the second.
    static Scene corner()
    {
        Scene scene = sceneOf("{'id': 'a', 'type': 'segment', 'from': [0, 0], 'to': [3, 0]},"
                              "{'id': 'b', 'type': 'segment', 'from': [4, 0], 'to': [4, 4]}");
        change(scene, [](Draft& draft) { join(draft, {0, Place{1}}, {1, Place{0}}); });
        return scene;
    }

    static QStringList offered(const Scene& scene, std::initializer_list<const char*> ids)
    {
        QStringList texts;
        for (const Offer& offer : offersFor(scene, keysOf(scene, ids)))
            texts << offer.text;
        return texts;
    }

    static Edit randomEdit(const Scene& scene, std::mt19937& random)
    {
        const std::vector<Key> all = scene.keys();
        const auto any = [&] { return all[random() % all.size()]; };
        const auto anyVertex = [&](Key key) {
            std::optional<Vertex> vertex;
            forEachPlace(scene.object(key), [&](const Place& place, const Position&) {
                if (!vertex || random() % 2)
                    vertex = Vertex{key, place};
            });
            return vertex;
        };
        std::vector<Key> some{any(), any()};
        sortDistinct(some);
        const Vec2 offset(int(random() % 7) - 3, int(random() % 7) - 3);
        Draft draft(scene);
        switch (random() % 6) {
        case 0:
            return all.size() > 20 ? removeObjects(scene, std::array{any()}) : Edit();
        case 1:
            return unjoin(scene, some);
        case 2:
            insert(draft, all.size() > 40 ? extract(scene, some) : sceneOf(everyType), offset);
            break;
        case 3:
            for (const Offer& offer : offersFor(scene, some))
                draft.add(offer.object, offer.kind);
            break;
        case 4:
            if (const auto end = anyVertex(any()), target = anyVertex(any());
                end && target && canJoin(scene, *end) && movableSource(scene, *end) &&
                std::ranges::count(carriedBy(scene, std::array{end->key}), target->key) == 0)
                join(draft, *end, *target);
            break;
        default:
            moveObjects(draft, some, offset);
        }
        return std::move(draft).finish();
    }

private slots:
    void joinedEndsMoveTogether()
    {
        Scene scene = corner();
        QCOMPARE(straightOf(scene, "a").to, Vec2(4, 0));
        change(scene, [](Draft& draft) { moveObjects(draft, std::array{Key(1)}, {1, 1}); });
        QCOMPARE(straightOf(scene, "a"), (Straight{{0, 0}, {5, 1}}));
        change(scene, [&](Draft& draft) { moveObjects(draft, scene.keys(), {1, 0}); });
        QCOMPARE(straightOf(scene, "b"), (Straight{{6, 1}, {6, 5}}));
    }

    void aLockedWallHoldsItsJoints()
    {
        Scene scene = corner();
        change(scene, [](Draft& draft) { draft.change(0).locked = true; });
        change(scene, [&](Draft& draft) { moveObjects(draft, scene.keys(), {1, 1}); });
        QCOMPARE(straightOf(scene, "a"), (Straight{{0, 0}, {4, 0}}));
        QCOMPARE(straightOf(scene, "b"), (Straight{{4, 0}, {5, 5}}));
    }

    void jointsGoWhenTheyHoldNothing()
    {
        Scene scene = corner();
        scene.apply(unjoin(scene, keysOf(scene, {"joint1"})));
        QCOMPARE(scene.objectCount(), 2);
        QCOMPARE(straightOf(scene, "a").to, Vec2(4, 0));
        scene = corner();
        scene.apply(removeObjects(scene, keysOf(scene, {"a", "b"})));
        QCOMPARE(scene.objectCount(), 0);
    }

    void deletingTakesConstructionsButLeavesShapes()
    {
        Scene scene = sceneOf(everyType);
        scene.apply(removeObjects(scene, keysOf(scene, {"A", "ball"})));
        QCOMPARE(straightOf(scene, "wall").from, Vec2(6, 12));
        for (const char* gone : {"foot", "d", "hit", "moved"})
            QVERIFY2(!scene.find(gone), gone);
        QCOMPARE(nodeOf(scene, "turned").value().arrow().from, Vec2(9, 9));
    }

    void copiesKeepTheirOwnJointsAndInputs()
    {
        Scene scene = corner();
        QCOMPARE(extract(scene, keysOf(scene, {"a"})).objectCount(), 1);
        change(scene, [&](Draft& draft) {
            insert(draft, extract(scene, keysOf(scene, {"a", "b"})), {10, 0});
        });
        QCOMPARE(scene.usersOf(*scene.find("joint2")).size(), 2);
        QCOMPARE(straightOf(scene, "wall1"), (Straight{{10, 0}, {14, 0}}));

        const Scene rich = sceneOf(everyType);
        const Scene part = extract(rich, keysOf(rich, {"hit"}));
        QCOMPARE(part.objectCount(), 3);
        QCOMPARE(resultOf<Vec2>(part, "hit", "outgoing"), resultOf<Vec2>(rich, "hit", "outgoing"));
    }

    void cornersAreAddedAndRemoved()
    {
        Scene scene = sceneOf("{'id': 'p', 'type': 'polygon', 'points': [[0, 0], [4, 0], [0, 4]]}");
        QVERIFY(removeCorner(scene, {0, Place{}}).changes.empty());
        QVERIFY(addCorner(scene, 0, {-1, 2}, 0.5).changes.empty());
        scene.apply(addCorner(scene, 0, {-0.25, 2}, 0.5));
        scene.apply(removeCorner(scene, {0, Place{}}));
        QCOMPARE(std::get<Polygon>(scene.value(0).shape()).outline,
                 (Points{{4, 0}, {0, 4}, {0, 2}}));
    }

    void offersSuitWhatIsSelected()
    {
        const Scene scene = sceneOf(everyType);
        QCOMPARE(offered(scene, {"wall", "ball"}),
                 (QStringList{"Project ball onto wall", "Distance from ball to wall",
                              "Bounce ball off wall"}));
        QCOMPARE(offered(scene, {"A", "exit"}), QStringList{"Distance from A to exit"});
        QVERIFY(offered(scene, {"a", "b"}).contains("Angle between first and b"));
        QVERIFY(offered(scene, {"a", "rock"}).filter("Project").isEmpty());
        QVERIFY(offered(scene, {"b"}).contains("Perpendicular to b"));
        QVERIFY(offered(scene, {"d", "A"}).isEmpty());
    }

    /// The oracle is a scene built afresh from the saved text.
    void randomEditsAgreeWithAFreshSceneAndUndo()
    {
        std::mt19937 random(7);
        Scene scene = sceneOf(everyType);
        const QByteArray original = savedText(scene);
        std::vector<Edit> inverses;
        for (int step = 0; step < 300; ++step) {
            inverses.push_back(scene.apply(randomEdit(scene, random)));
            const auto fresh = readText(savedText(scene));
            QCOMPARE(fresh ? QString() : fresh.error().message(), QString());
            Key freshKey = 0;
            for (const Key key : scene.keys()) {
                const Node twin(*fresh, freshKey++);
                QCOMPARE(Node(scene, key).whyUndefined(), twin.whyUndefined());
                if (!twin.value().as<Missing>() && !twin.value().as<Reading>())
                    QVERIFY(scene.value(key).shape() == twin.value().shape());
            }
            QCOMPARE(scene.walls().pieceCount(), fresh->walls().pieceCount());
            QCOMPARE(scene.nonWalls().size(), fresh->nonWalls().size());
            QCOMPARE(scene.walls().closest({3, 3})->distance,
                     fresh->walls().closest({3, 3})->distance);
        }
        for (; !inverses.empty(); inverses.pop_back())
            scene.apply(inverses.back());
        QCOMPARE(savedText(scene), original);
    }
};

CAROM_TEST_SUITE(EditsTest)
#include "edits_test.moc"
