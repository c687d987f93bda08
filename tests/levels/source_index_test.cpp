#include "core/geometry/distance.h"
#include "core/level/curves.h"
#include "core/level/source_index.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace carom;

class SourceIndexTest : public QObject {
    Q_OBJECT

    /// Rows of tiles, and among them objects of every shape, some placed twice.
    static LevelSource jumble(test::Dice& dice)
    {
        LevelSource source{.parts = {{{rectangleOf({Vec2(0, 0), Vec2(1, 1)})}, "tile", 0, true}}};
        const Box land(Vec2(0, 0), Vec2(80, 8));
        for (int row = 0; row < 8; ++row) {
            for (int column = 0; column < 80; ++column)
                if (dice.below(3) > 0)
                    source.placements.push_back({Vec2(column, row), 0, column, row});
            const auto somewhere = [&] { return dice.within(land); };
            for (const Shape& shape : std::array<Shape, 4>{
                     Circle{somewhere(), 3}, Polygon{{somewhere(), somewhere(), somewhere()}},
                     Polyline{{somewhere(), somewhere(), somewhere()}},
                     Straight{somewhere(), somewhere(), Extent(row % 3)}}) {
                for (const Vec2& offset : {Vec2(0, 0), dice.direction()})
                    source.placements.push_back({offset, std::uint32_t(source.parts.size())});
                source.parts.push_back({{shape}, "object", 0});
            }
        }
        return source;
    }

private slots:
    void agreesWithTryingEveryPlacement()
    {
        test::Dice dice(1);
        const LevelSource source = jumble(dice);
        const SourceIndex index;
        for (int trial = 0; trial < 500; ++trial) {
            const Vec2 point = dice.within({Vec2(-20, -5), Vec2(100, 13)});
            const auto distanceTo = [&](const Placement& placed) {
                const Shape& shape = source.parts[placed.index].shapes[0];
                return std::abs(footOn(shape, point - placed.offset).distance);
            };
            const Placement& found = source.placements[index.nearest(point, source).value()];
            const Placement best = std::ranges::min(source.placements, {}, distanceTo);
            QVERIFY(distanceTo(found) - distanceTo(best) < 1e-12);
        }
    }

    void takesTheFirstOfEquals()
    {
        const LevelSource source{.parts = {{{Straight{{0, 0}, {2, 0}}}, "wall", 0}},
                                 .placements = {{Vec2(9, 9)}, {Vec2(2, 0)}, {Vec2(0, 0)}}};
        QCOMPARE(SourceIndex().nearest({2, 0}, source).value(), 1U);
        QVERIFY(!SourceIndex().nearest({2, 0}, {}));
    }

    void namesTheLayerOnce()
    {
        const auto named = [](const char* layer, const char* part) {
            return nameOf({.layers = {{layer}}}, LevelSource::Part{{}, part, 0});
        };
        QCOMPARE(named("Walls", "object 1"), "Walls: object 1");
        QCOMPARE(named("o", "object 1"), "o: object 1");
        QCOMPARE(named("Walls", "Walls/Shape"), "Walls/Shape");
        QCOMPARE(named("", "rock"), "rock");
    }
};

CAROM_TEST_SUITE(SourceIndexTest)
#include "source_index_test.moc"
