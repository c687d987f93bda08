#include "tests/geometry/index/samples.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;

namespace {

/// Asks `actual` in batches and `expected` one query at a time.
void compareAnswers(const Walls& actual, const Walls& expected, std::span<const Sweep> sweeps)
{
    std::vector<Vec2> points;
    std::vector<Circle> circles;
    for (const Sweep& sweep : sweeps) {
        points.push_back(sweep.circle.center);
        circles.push_back(sweep.circle);
    }
    std::vector<std::optional<NearestWall>> nearest(sweeps.size());
    std::vector<ContactState> states(sweeps.size());
    std::vector<std::optional<SweepHit>> hits(sweeps.size());
    actual.closest(points, nearest);
    actual.overlap(circles, states);
    actual.sweep(sweeps, hits);

    QCOMPARE(actual.pieceCount(), expected.pieceCount());
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        const auto closest = expected.closest(points[i]);
        QVERIFY(nearest[i]->distance == closest->distance);
        QCOMPARE(nearest[i]->wall, closest->wall);
        QCOMPARE(states[i], expected.overlap(circles[i]));
        QCOMPARE(actual.solidsAt(points[i]), expected.solidsAt(points[i]));
        const auto hit = expected.sweep(circles[i], sweeps[i].move);
        QCOMPARE(hits[i].has_value(), hit.has_value());
        QVERIFY(!hit || (hits[i]->t == hit->t && hits[i]->wall == hit->wall));
    }
}

std::vector<Sweep> probeSweeps(std::size_t count, const Frame& frame, std::span<const Shape> shapes)
{
    test::Dice dice(count);
    std::vector<Sweep> sweeps;
    while (sweeps.size() < count) {
        const Vec2 start = test::probePoint(dice, frame, shapes);
        const double radius = frame.length(0.05 * double(sweeps.size() % 3));
        sweeps.push_back({{start, radius}, test::probePoint(dice, frame, shapes) - start});
    }
    return sweeps;
}

} // namespace

/// Batches, and walls that have been updated, against single queries of walls built afresh.
class WallsUpdatesTest : public QObject {
    Q_OBJECT

private slots:
    void batchesAgree_data() { test::addFrameRows(); }
    void batchesAgree()
    {
        QFETCH(Frame, frame);
        for (const test::Sample& sample : test::samplesIn(frame)) {
            const std::vector<Sweep> sweeps = probeSweeps(150, frame, sample.shapes);
            const Walls expected(sample.shapes);
            for (const Walls& walls : test::wallsForEachTarget(sample.shapes))
                compareAnswers(walls, expected, sweeps);
        }
    }

    void largeBatchesAgreeAndTheIndexIsSmall()
    {
        for (const std::string_view name : test::worldNames) {
            const test::World world = test::makeWorld(name, 30'000);
            const std::vector<Shape> shapes = world.shapes();
            const Walls walls(shapes);
            QVERIFY(walls.bytesUsed() < 100 * walls.pieceCount());
            test::Dice dice(9);
            std::vector<Sweep> sweeps(10'000);
            for (Sweep& sweep : sweeps)
                sweep = {{world.queryPoint(dice), 0.4 * double(dice.below(2))},
                         50 * dice.direction()};
            compareAnswers(walls, walls, sweeps);
        }
    }

    void updatesAgree_data() { test::addFrameRows(); }
    void updatesAgree()
    {
        QFETCH(Frame, frame);
        test::Dice dice(8);
        std::vector<Shape> shapes(600);
        std::vector<bool> exists(shapes.size());
        const auto shapeOf = [&](WallId wall) { return exists[wall] ? &shapes[wall] : nullptr; };
        const auto change = [&](std::size_t count) {
            std::vector<WallId> changed;
            while (changed.size() < count) {
                changed.push_back(WallId(dice.below(shapes.size())));
                shapes[changed.back()] = test::gridShape(dice, frame);
                exists[changed.back()] = dice.below(4) > 0;
            }
            return changed;
        };
        change(800);
        Walls walls(WallId(shapes.size()), shapeOf);
        const Walls snapshot = walls;
        const Walls original(WallId(shapes.size()), shapeOf);
        for (const std::size_t count : {1, 1, 5, 100, 0, 2, 30, 1, 400, 3}) {
            walls.update(change(count), shapeOf);
            const Walls fresh(WallId(shapes.size()), shapeOf);
            compareAnswers(walls, fresh, probeSweeps(30 + count % 7, frame, shapes));
            QVERIFY(walls.bounds().contains(fresh.bounds()));
            std::vector<WallPiece> all;
            walls.piecesIn(walls.bounds(), all);
            QCOMPARE(all.size(), fresh.pieceCount());
            if (count == 30)
                QCOMPARE(walls.crossings().size(), fresh.crossings().size());
        }
        compareAnswers(snapshot, original, probeSweeps(30, frame, shapes));
    }

    void dragsWithoutGrowing()
    {
        std::vector<Shape> shapes = test::makeWorld("tiles", 5000).shapes();
        Walls walls(shapes);
        const std::size_t before = walls.bytesUsed();
        for (int step = 0; step < 1000; ++step) {
            shapes[7] = Circle{Vec2(-step, -50), 1};
            walls.update(std::array<WallId, 1>{7}, [&](WallId wall) { return &shapes[wall]; });
        }
        QCOMPARE(walls.closest({-999, -53})->distance, 2.0);
        QVERIFY(walls.bytesUsed() < before + 4096);
    }
};

CAROM_TEST_SUITE(WallsUpdatesTest)
#include "walls_updates_test.moc"
