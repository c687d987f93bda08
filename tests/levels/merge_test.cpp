#include "core/geometry/distance.h"
#include "core/level/curves.h"
#include "core/level/level.h"
#include "tests/support/suite.h"

#include <random>

using namespace carom;

namespace {

Shape boxAt(double x, double y, double width, double height)
{
    return rectangleOf({Vec2(x, y), Vec2(x + width, y + height)});
}

std::shared_ptr<const Level> mergedShapes(const std::vector<Shape>& shapes, bool nonZero = false)
{
    LevelSource source;
    for (const Shape& shape : shapes) {
        source.placements.push_back({.index = std::uint32_t(source.parts.size())});
        source.parts.push_back({.shapes = {shape}, .name = "shape", .fillsNonZero = nonZero});
    }
    return makeLevel(std::move(source));
}

bool anyHolds(const std::vector<Shape>& shapes, const Vec2& point)
{
    return std::ranges::any_of(shapes, [&](const Shape& shape) {
        const auto* polygon = std::get_if<Polygon>(&shape);
        return polygon && contains(*polygon, point);
    });
}

/// Tiles with slopes, halves and overhangs, under some polygons that may cross themselves. Corners
/// lie on a coarse lattice, so that every kind of touching is common.
LevelSource randomSource(std::mt19937& random, const Affine& map)
{
    const Affine linear(map.linear());
    LevelSource source;
    for (const Shape& shape :
         {boxAt(0, 0, 1, 1), boxAt(0, 0.5, 1, 0.5), boxAt(-0.25, 0.25, 1.5, 0.5),
          Shape(Polygon{{{0, 0}, {1, 1}, {0, 1}}}), Shape(Polygon{{{1, 0}, {0, 1}, {1, 1}}})})
        source.parts.push_back({{transformed(shape, linear)}});
    const unsigned choices = 5 + random() % 8;
    for (int cell = 0; cell < 100; ++cell) {
        const int row = cell / 10;
        if (const unsigned kind = random() % choices; kind < 7)
            source.placements.push_back(
                {map * Vec2(cell % 10, row), kind < 5 ? kind : 0, cell % 10, row});
    }
    for (unsigned extra = random() % 4; extra > 0; --extra) {
        std::vector<Vec2> points(3 + random() % 6);
        for (Vec2& point : points)
            point = map * Vec2{double(random() % 21) / 2, double(random() % 21) / 2};
        source.placements.push_back({.index = std::uint32_t(source.parts.size())});
        source.parts.push_back({{Polygon{points}}});
    }
    return source;
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSampling_data()
    {
        QTest::addColumn<double>("degrees");
        QTest::addColumn<double>("scale");
        QTest::addColumn<double>("shift");
        QTest::newRow("whole numbers") << 0.0 << 16.0 << 0.0;
        QTest::newRow("offset") << 0.0 << 0.7 << 0.1;
        QTest::newRow("turned") << 31.0 << 16.0 << 3.3;
        QTest::newRow("tiny") << 45.0 << 1e-9 << 0.0;
        QTest::newRow("huge") << 10.0 << 1e12 << 0.0;
        QTest::newRow("far away") << 77.0 << 16.0 << 1e8;
    }

    void agreesWithSampling()
    {
        QFETCH(double, degrees);
        QFETCH(double, scale);
        QFETCH(double, shift);
        const Affine map =
            Eigen::Translation2d(shift, -shift) * turnByDegrees(degrees).scale(scale);
        for (int seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            std::mt19937 again(seed);
            const auto level = makeLevel(randomSource(random, map));
            std::vector<Shape> authored;
            for (const Placement& placement : level->source.placements)
                authored.push_back(
                    shifted(level->source.parts[placement.index].shapes[0], placement.offset));
            std::uniform_real_distribution<double> anywhere(-1, 11);
            for (int i = 0; i < 200; ++i) {
                const Vec2 point = map * Vec2{anywhere(random), anywhere(random)};
                QCOMPARE(anyHolds(level->walls, point), anyHolds(authored, point));
            }
            for (const Shape& wall : level->walls) {
                forEachEdge(wall, [&](const Straight& edge) {
                    const Vec2 on = edge.from + 0.4321 * edge.along();
                    const Vec2 aside = 1e-6 * scale * leftOf(edge.along().normalized());
                    QVERIFY(anyHolds(authored, on + aside));
                    QVERIFY(!anyHolds(authored, on - aside));
                });
            }
            // Rounding leaves no seam and no extra corner.
            const auto exact = makeLevel(randomSource(again, Affine::Identity()));
            QCOMPARE(level->walls.size(), exact->walls.size());
            QCOMPARE(level->segments, exact->segments);
            QVERIFY(std::abs(level->solidArea / scale / scale - exact->solidArea) < 1e-6);
        }
    }

    void leavesNoSeams()
    {
        const auto floor = mergedShapes(
            {boxAt(0, 0, 2, 1), boxAt(2, 0, 1, 0.5), boxAt(2, 0.5, 1, 0.5), boxAt(0, 0, 2, 1)});
        QCOMPARE(floor->segments, 4U);
        QCOMPARE(floor->solidArea, 3.0);
        QCOMPARE(mergedShapes({boxAt(0, 0, 1, 1), boxAt(1, 1, 1, 1)})->walls.size(), 2U);
        QCOMPARE(mergedShapes({boxAt(0, 0, 1, 1), boxAt(1 + 1e-9, 0, 1, 1)})->walls.size(), 2U);
    }

    void keepsIslandsInHolesApart()
    {
        const auto level =
            mergedShapes({boxAt(3, 3, 1, 1), boxAt(0, 0, 7, 1), boxAt(0, 6, 7, 1),
                          boxAt(0, 0, 1, 7), boxAt(6, 0, 1, 7), boxAt(0.25, 3, 0.5, 1)});
        QCOMPARE(level->walls.size(), 2U);
        QCOMPARE(level->segments, 12U);
        QCOMPARE(level->solidArea, 25.0);
    }

    void fillsByEitherRule()
    {
        QCOMPARE(mergedShapes({Polygon{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}})->solidArea, 8.0);
        const Polygon nested{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}, {{{1, 1}, {2, 1}, {2, 2}, {1, 2}}}};
        QCOMPARE(mergedShapes({nested})->solidArea, 15.0);
        QCOMPARE(mergedShapes({nested}, true)->solidArea, 16.0);
        QCOMPARE(mergedShapes({Polygon{{{0, 0}, {1, 1}, {2, 2}}}})->source.unsupported.size(), 1);
    }

    void unitesADeepPile()
    {
        constexpr int squares = 300;
        std::vector<Shape> pile;
        pile.reserve(squares);
        for (int i = 0; i < squares; ++i)
            pile.push_back(transformed(boxAt(-1, -1, 2, 2), turnByDegrees(90.0 * i / squares)));
        QCOMPARE(mergedShapes(pile)->segments, 8U * squares);
    }

    void measuresCirclesExactly()
    {
        const double pi = std::numbers::pi;
        const Shape square = boxAt(0, 0, 4, 4);
        QCOMPARE(mergedShapes({square, Circle{{4, 4}, 1}})->solidArea, 16 + 0.75 * pi);
        QCOMPARE(mergedShapes({square, Circle{{5, 2}, 1}})->solidArea, 16 + pi);
        QCOMPARE(mergedShapes({square, Circle{{2, 2}, 9}})->solidArea, 81 * pi);
        QCOMPARE(mergedShapes({square, Circle{{2, 2}, 2}})->solidArea, 16.0);
        QCOMPARE(mergedShapes({square, Circle{{2, 2}, 1}})->walls.size(), 1U);
        QCOMPARE(mergedShapes({Circle{{0, 0}, 1}, Circle{{1, 0}, 1}, Circle{{1, 0}, 1}})->solidArea,
                 4 * pi / 3 + std::sqrt(3.0) / 2);

        std::mt19937 random(1);
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<Shape> round;
            std::vector<Shape> flat;
            for (int i = 0; i < 6; ++i) {
                const Circle circle{{double(random() % 9), double(random() % 9)},
                                    double(1 + random() % 3)};
                const Shape box = boxAt(double(random() % 9), double(random() % 9), 2, 3);
                round.insert(round.end(), {circle, box});
                flat.insert(flat.end(), {flattened(circle), box});
            }
            QVERIFY(std::abs(mergedShapes(round)->solidArea / mergedShapes(flat)->solidArea - 1) <
                    1e-3);
        }
    }

    void joinsThinWallsAndCountsBuriedOnes()
    {
        const auto level =
            mergedShapes({boxAt(0, -1, 1, 2), Straight{{0, 0}, {1, 0}}, Straight{{3, 0}, {1, 0}},
                          Straight{{0, 9}, {1, 9}, Extent::Line}});
        QCOMPARE(level->openLength, 3.0);
        QCOMPARE(level->walls.size(), 3U);
        QVERIFY(level->walls[1] == Shape(Straight{{0, 0}, {3, 0}}));
        QCOMPARE(level->bounds.max().y(), 1.0);
    }

    void takesAnEmptyLevel()
    {
        const auto level = makeLevel({});
        QVERIFY(level->walls.empty());
        QVERIFY(level->sourceAt({0, 0}).isEmpty());
    }

    void flattensCurvesFinely()
    {
        for (const double radius : {0.01, 10.0, 5000.0}) {
            forEachEdge(flattened(Circle{{0, 0}, radius}), [&](const Straight& edge) {
                QVERIFY(radius - (edge.from + edge.to).norm() / 2 <= std::min(0.05, radius / 1000));
            });
        }
    }
};

CAROM_TEST_SUITE(MergeTest)
#include "merge_test.moc"
