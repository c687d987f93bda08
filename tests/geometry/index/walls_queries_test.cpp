#include "core/geometry/distance.h"
#include "core/geometry/index/piece_distance.h"
#include "core/geometry/index/piece_sweep.h"
#include "tests/geometry/index/samples.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;

namespace {

/// One question to ask of one sample.
struct Probe {
    std::span<const Shape> shapes;
    std::span<const WallPiece> pieces;
    std::span<const Walls> indexes;
    Circle circle;
    Vec2 move;
    double slack;

    double distanceTo(WallId wall) const { return footOn(shapes[wall], circle.center).distance; }

    double leastDistance(std::optional<WallId> ignored = std::nullopt) const
    {
        double least = spatial::infinity;
        for (WallId wall = 0; wall < shapes.size(); ++wall)
            least = wall == ignored ? least : std::min(least, distanceTo(wall));
        return least;
    }

    /// The part of the move before the circle presses into the piece.
    double timeTo(const WallPiece& piece) const
    {
        const auto course = spatial::Course::of(circle, move);
        const auto touch =
            std::visit([&](const auto& shape) { return firstTouch(course, shape); }, piece.shape);
        return touch ? std::min(touch->travel / course.length, 1.0) : spatial::infinity;
    }
};

void forEachProbe(void (*check)(const Probe&))
{
    QFETCH_GLOBAL(Frame, frame);
    test::Dice dice(5);
    for (const test::Sample& sample : test::samplesIn(frame)) {
        const std::vector<WallPiece> pieces = test::piecesOf(sample.shapes);
        const std::vector<Walls> indexes = test::wallsForEachTarget(sample.shapes);
        for (int i = 0; i < 60; ++i) {
            const Vec2 start = test::probePoint(dice, frame, sample.shapes);
            const Vec2 end = test::probePoint(dice, frame, sample.shapes);
            const double radius = frame.length(std::array{0.0, 0.0, 0.002, 0.1, 0.5, 3.0}[i % 6]);
            if (start == end)
                continue;
            check({sample.shapes,
                   pieces,
                   indexes,
                   {start, radius},
                   end - start,
                   frame.lengthSlack() + 4 * tolerance(magnitude(start))});
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(sample.name + QString(" %1").arg(i)));
        }
    }
}

void checkClosest(const Probe& probe)
{
    const Vec2& point = probe.circle.center;
    const double least = probe.leastDistance();
    const WallId winner = probe.indexes[0].closest(point)->wall;
    const double secondLeast = probe.leastDistance(winner);
    for (const Walls& walls : probe.indexes) {
        const auto nearest = walls.closest(point);
        QCOMPARE(nearest->wall, winner);
        COMPARE_NEAR(nearest->distance, least, probe.slack);
        COMPARE_NEAR(probe.distanceTo(nearest->wall), least, probe.slack);
        COMPARE_NEAR((nearest->at - point).norm(), std::abs(least), probe.slack);

        const auto second = walls.closest(point, winner);
        QCOMPARE(second.has_value(), probe.shapes.size() > 1);
        if (second)
            COMPARE_NEAR(second->distance, secondLeast, probe.slack);
    }
}

void checkOverlap(const Probe& probe)
{
    const double least = probe.leastDistance();
    // Also just the radius that touches, and those that floats cannot tell from it.
    const double hair = 4 * probe.slack;
    for (const double radius : {probe.circle.radius, least, least - hair, least + hair}) {
        const Circle circle{probe.circle.center, std::max(radius, 0.0)};
        auto expected = least < -probe.slack ? ContactState::Overlapping : ContactState::Apart;
        for (const WallPiece& piece : probe.pieces) {
            const auto stateOf = [&](const auto& shape) {
                return spatial::contactWith(shape, circle);
            };
            expected = std::max(expected, std::visit(stateOf, piece.shape));
        }
        if (std::abs(least - circle.radius) > probe.slack)
            QCOMPARE(expected == ContactState::Overlapping, least < circle.radius);
        for (const Walls& walls : probe.indexes)
            QCOMPARE(walls.overlap(circle), expected);
    }
}

void checkSolids(const Probe& probe)
{
    const Vec2& point = probe.circle.center;
    std::vector<WallId> expected;
    for (WallId wall = 0; wall < probe.shapes.size(); ++wall) {
        const auto* polygon = std::get_if<Polygon>(&probe.shapes[wall]);
        if (polygon ? contains(*polygon, point) : probe.distanceTo(wall) < 0)
            expected.push_back(wall);
    }
    for (const Walls& walls : probe.indexes)
        QCOMPARE(walls.solidsAt(point), expected);
}

void checkSweep(const Probe& probe)
{
    const double least = probe.leastDistance();
    double expected = least < -probe.slack ? 0 : spatial::infinity;
    for (const WallPiece& piece : probe.pieces)
        expected = std::min(expected, probe.timeTo(piece));

    const double slack = probe.slack + 4 * tolerance(magnitude(probe.move));
    for (const Walls& walls : probe.indexes) {
        const auto hit = walls.sweep(probe.circle, probe.move);
        const bool entersFromOutline = hit && hit->t == 0 && std::abs(least) <= probe.slack;
        if (!entersFromOutline)
            QCOMPARE(hit ? hit->t : spatial::infinity, expected);
        if (hit)
            COMPARE_NEAR(hit->normal.norm(), 1, 1e-9);
        if (hit && hit->t > 0) {
            const Vec2 center = probe.circle.center + hit->t * probe.move;
            COMPARE_NEAR(hit->contact + probe.circle.radius * hit->normal, center, slack);
            COMPARE_NEAR(footOn(probe.shapes[hit->wall], hit->contact).distance, 0, slack);
            QVERIFY(hit->normal.dot(probe.move) < 0);
        }
        if (least > probe.circle.radius) {
            for (const double part : {0.3, 0.9, 1.0}) {
                const Vec2 center = probe.circle.center + part * (hit ? hit->t : 1) * probe.move;
                QVERIFY(walls.closest(center)->distance >= probe.circle.radius - slack);
            }
        }
    }
}

Shape wholeOf(const WallPiece& piece)
{
    return std::visit([](const auto& shape) { return Shape(shape); }, piece.shape);
}

auto sameAs(const WallPiece& piece)
{
    return [&](const WallPiece& other) {
        return other.wall == piece.wall && other.shape == piece.shape;
    };
}

void checkPiecesAlong(const Probe& probe)
{
    const Straight path{probe.circle.center, probe.circle.center + probe.move};
    std::vector<WallPiece> touched;
    std::ranges::copy_if(probe.pieces, std::back_inserter(touched), [&](const WallPiece& piece) {
        return separation(path, wholeOf(piece)).distance <= probe.circle.radius;
    });
    for (const Walls& walls : probe.indexes) {
        std::vector<WallPiece> seen;
        walls.piecesAlong(probe.circle, probe.move, [&](const WallPiece& piece) {
            seen.push_back(piece);
            return 1.0;
        });
        for (std::size_t i = 0; i < touched.size(); i += 1 + touched.size() / 50)
            QVERIFY(std::ranges::any_of(seen, sameAs(touched[i])));
    }
}

void checkPiecesIn(const Probe& probe)
{
    const Box box = spatial::grown(Box(probe.circle.center), probe.circle.radius);
    std::vector<WallPiece> wanted;
    std::ranges::copy_if(probe.pieces, std::back_inserter(wanted), [&](const WallPiece& piece) {
        return footOn(wholeOf(piece), probe.circle.center).distance <= probe.circle.radius;
    });
    for (const Walls& walls : probe.indexes) {
        std::vector<WallPiece> found;
        walls.piecesIn(box, found);
        for (std::size_t i = 0; i < wanted.size(); i += 1 + wanted.size() / 50) {
            QCOMPARE(std::ranges::count_if(found, sameAs(wanted[i])),
                     std::ranges::count_if(wanted, sameAs(wanted[i])));
        }
        found.clear();
        walls.piecesIn(walls.bounds(), found);
        QCOMPARE(found.size(), probe.pieces.size());
    }
}

} // namespace

/// Each query against brute force, with every set of vector instructions.
class WallsQueriesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void findsClosest() { forEachProbe(checkClosest); }
    void findsOverlap() { forEachProbe(checkOverlap); }
    void findsSolids() { forEachProbe(checkSolids); }
    void sweeps() { forEachProbe(checkSweep); }
    void findsPiecesAlong() { forEachProbe(checkPiecesAlong); }
    void findsPiecesInBoxOnce() { forEachProbe(checkPiecesIn); }
};

CAROM_TEST_SUITE(WallsQueriesTest)
#include "walls_queries_test.moc"
