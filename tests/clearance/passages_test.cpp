#include "tests/clearance/layouts.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class PassagesTest : public QObject {
    Q_OBJECT

    static void addJamb(Layout& layout, int kind, double side)
    {
        layout.chain(
            {{0, -10}, {10 * side, -10}, {10 * side, 0}, {kind == 0 ? side : 2 * side, 0}});
        if (kind == 1)
            layout.chain({{side, -1}, {side, 1.5}}), layout.chain({{side, 0}, {3 * side, 0}});
        if (kind == 2)
            layout.disc(2.5 * side, 0, 1.5);
        if (kind == 3)
            layout.block(side, -0.5, 4 * side, 0.7);
        if (kind == 4)
            layout.solid({{side, 0}, {3 * side, 1}, {3 * side, -2}});
        if (kind == 5)
            layout.disc(side, 0, 0);
    }

    static void expectHoles(const Layout& layout, const Vec2& spawn, double radius,
                            const std::vector<Circle>& holes)
    {
        const Frame& frame = layout.frame;
        const auto leaks = layout.build()->leaks({{layout.at(spawn)}}, frame.length(radius));
        QCOMPARE(leaks.size(), holes.size());
        for (const Circle& hole : holes) {
            const auto leak = std::ranges::find_if(leaks, [&](const Leak& found) {
                return found.hole &&
                       (found.hole->middle() - layout.at(hole.center)).norm() < frame.length(1.6);
            });
            QVERIFY(leak != leaks.end());
            COMPARE_NEAR(leak->hole->width, frame.length(2 * hole.radius), 4 * frame.lengthSlack());
            QCOMPARE(leak->path.front(), layout.at(spawn));
            QVERIFY(clearanceAlong(leak->path, layout.walls) >=
                    frame.length(radius) - 4 * frame.lengthSlack());
        }
    }

private slots:
    void initTestCase_data() { addFrameRows(); }

    void leaksJustWhenTheBallFits()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (int kinds = 0; kinds < 36; ++kinds) {
            Layout layout{frame};
            addJamb(layout, kinds / 6, -1);
            addJamb(layout, kinds % 6, 1);
            expectHoles(layout, {7, -3}, 0.999, {{{0, 0}, 1}});
            expectHoles(layout, {7, -3}, 1, {{{0, 0}, 1}});
            expectHoles(layout, {7, -3}, 1.001, {});
            const WidestBall widest =
                layout.build()->widestBall(layout.at({7, -3}), layout.at({5, 9}), frame.length(2));
            COMPARE_NEAR(widest.radius, frame.length(1), 4 * frame.lengthSlack());
            QVERIFY2(widest.bottleneck && !QTest::currentTestFailed(), QByteArray::number(kinds));
        }
    }

    void findsThreeHolesAndNoDoorOrCrate()
    {
        QFETCH_GLOBAL(Frame, frame);
        Layout layout{frame};
        layout.chain({{12, 0}, {30, 0}, {30, 8}});
        layout.chain({{30, 11}, {30, 20}, {16, 20}});
        layout.chain({{14.5, 20}, {0, 20}, {0, 0}, {10, 0}});
        layout.chain({{0, 6}, {6, 6}, {6, 3}});
        layout.chain({{6, 1.8}, {6, 0}});
        layout.block(31.5, 9, 32.5, 10);
        layout.disc(11, 2, 0.4);
        layout.disc(15, 25, 1);
        layout.block(20, -6, 24, -3);
        expectHoles(layout, {2, 4}, 0.5, {{{11, 0}, 1}, {{30, 9.5}, 1.5}, {{15.25, 20}, 0.75}});
    }

    void findsTheHoleIntoABay()
    {
        QFETCH_GLOBAL(Frame, frame);
        Layout layout{frame};
        layout.chain({{14, 8},
                      {10, 8},
                      {10, 19},
                      {12, 20},
                      {0, 20},
                      {0, 0},
                      {30, 0},
                      {30, 20},
                      {18, 20},
                      {20, 19},
                      {20, 8},
                      {15.5, 8}});
        expectHoles(layout, {4, 17}, 0.5, {{{14.75, 8}, 0.75}});
    }

    void leaksWithNoHoleInTheOpen()
    {
        QFETCH_GLOBAL(Frame, frame);
        Layout layout{frame};
        for (int walls = 0; walls < 2; ++walls, layout.block(-5, -1, 5, 0)) {
            const auto leaks = layout.build()->leaks({{layout.at({0, 1})}}, frame.length(1));
            QCOMPARE(leaks.size(), 1u);
            QVERIFY(!leaks[0].hole && leaks[0].path.front() != leaks[0].path.back());
        }
    }

    void startsOnTheFloorAndCoversAGoalOnIt()
    {
        QFETCH_GLOBAL(Frame, frame);
        Layout layout{frame};
        layout.chain({{0, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 0}});
        layout.block(6, 0, 8, 4);
        const auto clearance = layout.build();
        const double radius = frame.length(1);
        const double slack = 8 * frame.lengthSlack();
        COMPARE_NEAR(clearance->start(layout.at({3, 0}), radius).value(), layout.at({3, 1}), slack);
        COMPARE_NEAR(clearance->start(layout.at({7, 3.9}), radius).value(), layout.at({7, 5}),
                     slack);
        COMPARE_NEAR(clearance->start(layout.at({0.2, 0.5}), radius).value(), layout.at({1, 1}),
                     slack);
        QVERIFY(!clearance->start(layout.at({3, 5}), frame.length(6)));
        QVERIFY(clearance->reaches(layout.at({3, 0}), layout.at({7, 4}), radius));
        QCOMPARE(clearance->widestBall(layout.at({3, 0}), layout.at({7, 2}), radius).radius, 0.0);
        QCOMPARE(clearance->widestBall(layout.at({3, 0}), layout.at({-0.1, 2}), radius).radius,
                 0.0);
        const WidestBall inCorner =
            clearance->widestBall(layout.at({3, 5}), layout.at({0.1, 0.1}), radius);
        COMPARE_NEAR(inCorner.radius, frame.length(0.1 * (2 + std::numbers::sqrt2)), 4 * slack);
        QVERIFY(inCorner.bottleneck);
    }

    void reportsACorridorOnceAndNoDeadEnd()
    {
        QFETCH_GLOBAL(Frame, frame);
        Layout layout{frame};
        for (int x = 0; x < 8; ++x)
            layout.block(x, 0, x + 1, 1), layout.block(x, 2, x + 1, 3);
        layout.block(0, 3, 3, 7);
        layout.block(4, 3, 8, 7);
        layout.disc(6, 9, 2);
        const auto clearance = layout.build();
        const std::vector<Vec2> spawns{layout.at({-4, 0})};
        for (const double radius : {0.496, 0.5, 0.504}) {
            const auto tight = clearance->tightPassages(spawns, frame.length(radius));
            QCOMPARE(tight.size(), 1u);
            COMPARE_NEAR(tight[0].middle(), layout.at({4, 1.5}), frame.length(4.01));
        }
        for (const double radius : {0.49, 0.51})
            QVERIFY(clearance->tightPassages(spawns, frame.length(radius)).empty());
    }

    void linesAndRaysHaveNoEnd()
    {
        QFETCH_GLOBAL(Frame, frame);
        Layout layout{frame};
        layout.walls = {Straight{layout.at({0, 0}), layout.at({1, 0}), Extent::Line},
                        Straight{layout.at({20, 3}), layout.at({20, 4}), Extent::Ray}};
        const auto clearance = layout.build();
        const auto widestTo = [&](const Vec2& goal) {
            return clearance->widestBall(layout.at({0, 9}), layout.at(goal), frame.length(4))
                .radius;
        };
        QCOMPARE(widestTo({0, -9}), 0.0);
        COMPARE_NEAR(widestTo({40, 9}), frame.length(1.5), 40 * frame.lengthSlack());
    }

    void spawnsShareASpaceJustIfTheBallGetsBetweenThem()
    {
        QFETCH_GLOBAL(Frame, frame);
        Layout layout{frame};
        layout.walls = {Straight{layout.at({1, 0}), layout.at({2, 0}), Extent::Ray},
                        Straight{layout.at({-1, 0}), layout.at({-2, 0}), Extent::Ray},
                        Circle{layout.at({0, 20}), frame.length(9)}};
        const auto clearance = layout.build();
        const auto spaceAt = [&](double y, double radius) {
            return clearance->spaceAt(layout.at({0, y}), frame.length(radius));
        };
        QCOMPARE(spaceAt(4, 0.9).value(), spaceAt(-4, 0.9).value());
        QVERIFY(spaceAt(4, 1.1).value() != spaceAt(-4, 1.1).value());
        QVERIFY(!spaceAt(20, 1));
    }

    void marksTheDoorThatShuts()
    {
        Layout layout;
        layout.block(9, 0, 11, 4);
        layout.block(9, 6, 11, 10);
        const auto clearance = Clearance::build(layout.walls, Box(Vec2(0, 0), Vec2(20, 10)));
        const PixelGrid grid{{-1, 11}, 0.1, 220, 120};
        QVERIFY(clearance->region({{Vec2(4, 5)}}, 1, grid).bottlenecks.empty());
        const ReachedRegion shut = clearance->region({{Vec2(4, 5)}}, 1.1, grid);
        QCOMPARE(shut.bottlenecks.size(), 1u);
        QCOMPARE(shut.bottlenecks[0].width, 2.0);
        QVERIFY(!Clearance::build(layout.walls, std::nullopt, [](double) { return false; }));
    }
};

CAROM_TEST_SUITE(PassagesTest)
#include "passages_test.moc"
