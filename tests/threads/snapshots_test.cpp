#include "core/checks/file_checks.h"
#include "core/geometry/clearance/clearance.h"
#include "core/geometry/trace/fan.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <latch>
#include <thread>

using namespace carom;

namespace {

using Answers = std::vector<double>;

const QString exampleLevels = CAROM_SOURCE_DIR "/resources/examples/levels/";
const QStringList levelFiles{exampleLevels + "meadow.tmx", exampleLevels + "cavern.tscn",
                             exampleLevels + "pinball.svg",
                             CAROM_SOURCE_DIR "/tests/levels/tiled/room.tmj"};

/// The threads go first, so that they are the ones to build whatever is built on first use. Each
/// must answer as one thread alone does. `meanwhile` runs on this thread.
void verifyThreadsAgree(const std::function<Answers()>& ask,
                        const std::function<void()>& meanwhile = {})
{
    std::array<Answers, 4> answers;
    std::latch ready(answers.size());
    std::vector<std::thread> threads;
    threads.reserve(answers.size());
    for (Answers& own : answers)
        threads.emplace_back([&] {
            ready.arrive_and_wait();
            own = ask();
        });
    if (meanwhile)
        meanwhile();
    for (std::thread& thread : threads)
        thread.join();
    const Answers alone = ask();
    QVERIFY(!alone.empty());
    for (const Answers& own : answers)
        QVERIFY(own == alone);
}

std::vector<Vec2> pointsOver(const Box& box, int side)
{
    std::vector<Vec2> points;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            points.emplace_back(box.min() +
                                box.sizes().cwiseProduct(Vec2(column + 0.3, row + 0.6)) / side);
    return points;
}

/// A solid of many corners, whose interior is indexed on first use, among posts and fences.
std::vector<Shape> starAmongPosts()
{
    std::vector<Vec2> star;
    star.reserve(2000);
    for (int i = 0; i < 2000; ++i)
        star.push_back(Eigen::Rotation2Dd(i * std::numbers::pi / 1000) * Vec2(30 + i % 2, 0));
    std::vector<Shape> shapes{Polygon{std::move(star), {}}};
    for (const Vec2& point : pointsOver({Vec2(-60, -60), Vec2(60, 60)}, 12)) {
        shapes.emplace_back(Circle{point, 1});
        shapes.emplace_back(Straight{point + Vec2(3, 0), point + Vec2(4, 5)});
    }
    return shapes;
}

Answers summaryOf(const CheckResult& result)
{
    Answers answers{result.level->solidArea};
    for (const Finding& finding : result.findings)
        answers.push_back(double(qHash(finding.id + finding.message)));
    return answers;
}

} // namespace

/// Uses only the standard library's threads, so that the thread sanitizer can follow them.
class SnapshotsTest : public QObject {
    Q_OBJECT

private slots:
    void answersBatchesWhileTheOriginalChanges()
    {
        std::vector<Shape> shapes = starAmongPosts();
        Walls walls(shapes);
        const Walls snapshot = walls;
        // Enough for each batch to start threads of its own.
        const std::vector<Vec2> points = pointsOver(snapshot.bounds(), 92);
        std::vector<Circle> circles;
        std::vector<Sweep> sweeps;
        sweeps.reserve(points.size());
        for (const Vec2& point : points)
            sweeps.push_back({circles.emplace_back(Circle{point, 0.5}), {7, 3}});
        const auto ask = [&] {
            std::vector<std::optional<NearestWall>> nearest(points.size());
            std::vector<ContactState> states(points.size());
            std::vector<std::optional<SweepHit>> hits(points.size());
            snapshot.closest(points, nearest);
            snapshot.overlap(circles, states);
            snapshot.sweep(sweeps, hits);
            Answers answers{double(snapshot.crossings().size())};
            for (std::size_t i = 0; i < points.size(); ++i)
                answers.insert(answers.end(), {nearest[i]->distance, double(states[i]),
                                               hits[i] ? hits[i]->t : -1});
            return answers;
        };
        verifyThreadsAgree(ask, [&] {
            for (WallId id = 1; id < shapes.size(); ++id) {
                shapes[id] = Circle{{id, 70}, 2};
                walls.update({&id, 1}, [&](WallId wall) { return &shapes[wall]; });
            }
        });
    }

    void tracesFans()
    {
        const Walls walls(starAmongPosts());
        verifyThreadsAgree([&] {
            Answers answers;
            for (const auto& legs :
                 traceFan(walls, {{-70, 0}, 0.4, {9, 0}}, {0, -1}, {.balls = 300}))
                answers.push_back(legs.back().start.time);
            return answers;
        });
    }

    void readsASceneWhileItIsEdited()
    {
        Scene scene =
            test::sceneOf(test::everyType + ", {'id': 'meadow', 'type': 'level', 'file': '" +
                          levelFiles.front().toUtf8() + "'}");
        const Scene snapshot = scene;
        const LinkedLevel& level = *snapshot.value(snapshot.levels().front()).level();
        const auto ask = [&] {
            Answers answers{double(qHash(test::savedText(snapshot)))};
            for (const Vec2& point : pointsOver(level.level().bounds, 8)) {
                const NearestWall nearest = *snapshot.walls().closest(point);
                answers.push_back(double(snapshot.wallName(nearest.wall, nearest.at).size()));
                answers.push_back(level.walls().closest(point)->distance);
            }
            for (const Key key : snapshot.keys())
                answers.push_back(double(Node(snapshot, key).report().size()));
            return answers;
        };
        verifyThreadsAgree(ask, [&] {
            const Key key = *scene.find("A");
            for (int step = 0; step < 50; ++step) {
                Object point = scene.object(key);
                point.fields[0] = Vec2(6, 12 + step);
                scene.apply({{{key, std::move(point)}}});
            }
        });
    }

    void sharesAClearanceGraph()
    {
        const Box edge(Vec2(-70, -70), Vec2(70, 70));
        const auto clearance = Clearance::build(starAmongPosts(), edge);
        const std::array spawns{Vec2(-65, -65)};
        verifyThreadsAgree([&] {
            Answers answers{clearance->widestBall(spawns[0], {45, 3}, 4).radius};
            for (const int side : {30, 40, 30})
                answers.push_back(
                    double(clearance->region(spawns, 1, {{-70, 70}, 140.0 / side, side, side})
                               .runs.size()));
            return answers;
        });
    }

    void readsMergesAndChecksLevels()
    {
        for (const QString& file : levelFiles) {
            const Scene shared = *loadScene(file);
            verifyThreadsAgree([&] {
                Answers answers = summaryOf(checkScene(shared, {.radius = 4, .speed = 900}));
                answers.push_back((*loadLevel(file, {.withArt = true}))->solidArea);
                return answers;
            });
        }
    }

    void checksFilesInParallel()
    {
        QStringList order;
        checkFiles({.files = levelFiles + levelFiles}, [&](const CheckedFile& checked) {
            order.append(checked.file);
            QVERIFY(summaryOf(checked.result) ==
                    summaryOf(checkScene(checked.scene, checked.settings)));
        });
        QCOMPARE(order, levelFiles + levelFiles);
    }
};

CAROM_TEST_SUITE(SnapshotsTest)
#include "snapshots_test.moc"
