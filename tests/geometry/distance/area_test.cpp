#include "core/geometry/distance.h"
#include "tests/geometry/distance/brute_force.h"
#include "tests/geometry/distance/framed_shapes.h"
#include "tests/geometry/distance/random_shapes.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class AreaTest : public QObject {
    Q_OBJECT

    static double plainArea(const Frame& frame, const Polygon& polygon)
    {
        return areaOf(framed(frame, polygon)) / frame.scale / frame.scale;
    }

    /// Between the heights of all vertices and crossings the width is linear, so its middle will
    /// do.
    static double bruteArea(const Polygon& polygon)
    {
        const BruteShape shape(polygon);
        std::vector<double> levels;
        for (const auto& [a, b] : shape.edges) {
            levels.push_back(a.y());
            for (const auto& [c, d] : shape.edges) {
                const double t = cross(c - a, d - c) / cross(b - a, d - c);
                if (t > 0 && t < 1)
                    levels.push_back(std::lerp(a.y(), b.y(), t));
            }
        }
        std::ranges::sort(levels);
        double area = 0;
        for (std::size_t i = 1; i < levels.size(); ++i) {
            const double y = (levels[i - 1] + levels[i]) / 2;
            std::vector<double> xs;
            for (const auto& [a, b] : shape.edges) {
                if ((a.y() > y) != (b.y() > y))
                    xs.push_back(std::lerp(a.x(), b.x(), (y - a.y()) / (b.y() - a.y())));
            }
            std::ranges::sort(xs);
            for (std::size_t k = 1; k < xs.size(); k += 2)
                area += (xs[k] - xs[k - 1]) * (levels[i] - levels[i - 1]);
        }
        return area;
    }

private slots:
    void initTestCase_data() { addFrameRows(); }

    void followsEvenOdd_data()
    {
        QTest::addColumn<Polygon>("polygon");
        QTest::addColumn<double>("area");
        const auto row = [](const char* name, const Polygon& polygon, double area) {
            QTest::newRow(name) << polygon << area;
        };
        const Points square = rectangle(0, 0, 6, 6);
        row("unit box", {rectangle(0, 0, 1, 1)}, 1);
        row("clockwise", {rectangle(0, 0, 4, -3)}, 12);
        row("concave", {{{0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 1}, {2, 1}, {2, 4}, {0, 4}}}, 18);
        row("repeated vertex", {{{0, 0}, {4, 0}, {4, 0}, {4, 3}, {0, 3}, {0, 0}}}, 12);
        row("bow-tie", {{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}, 8);
        row("flat", {{{0, 0}, {2, 1}, {4, 2}}}, 0);
        row("one point", {{{1, 1}, {1, 1}, {1, 1}}}, 0);
        row("holes in both windings", {square, {rectangle(1, 1, 2, 2), rectangle(3, 5, 5, 3)}}, 31);
        row("island in a hole", {square, {rectangle(1, 1, 5, 5), rectangle(2, 2, 3, 3)}}, 21);
        row("holes that overlap", {square, {rectangle(1, 1, 3, 3), rectangle(2, 2, 4, 4)}}, 30);
        row("hole that sticks out", {square, {rectangle(5, 1, 8, 2)}}, 37);
        row("hole on the outline", {square, {rectangle(0, 0, 2, 2)}}, 32);
        row("hole that is the outline", {square, {square}}, 0);
    }

    void followsEvenOdd()
    {
        QFETCH_GLOBAL(Frame, frame);
        QFETCH(Polygon, polygon);
        QFETCH(double, area);
        COMPARE_NEAR(plainArea(frame, polygon), area, frame.slack());
    }

    void isExactFarFromTheOrigin()
    {
        QCOMPARE(areaOf({rectangle(1e9, 1e9, 1e9 + 1, 1e9 + 1)}), 1.0);
    }

    void agreesWithBruteForce()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const bool onGrid : {false, true}) {
            RandomShapes random(onGrid);
            for (int trial = 0; trial < 600; ++trial) {
                Polygon polygon{trial % 2 == 0 ? random.points(3 + random.below(9))
                                               : random.star(20, 11)};
                for (int holes = trial % 3; holes > 0; --holes)
                    polygon.holes.push_back(random.points(3 + random.below(2)));
                COMPARE_NEAR(plainArea(frame, polygon), bruteArea(polygon), 10 * frame.slack());
            }
        }
    }

    void agreesWithBruteForceOnLargeRingsThatCross()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const bool onGrid : {false, true}) {
            RandomShapes random(onGrid);
            for (int trial = 0; trial < 10; ++trial) {
                Polygon polygon{random.star(300, 11)};
                for (int holes = 1 + trial; holes > 0; --holes)
                    polygon.holes.push_back(random.points(3));
                COMPARE_NEAR(plainArea(frame, polygon), bruteArea(polygon), 100 * frame.slack());
            }
        }
    }

    /// Every vertical line meets most of the teeth, so slabs alone would take minutes.
    void measuresALongCombThatCrossesItself()
    {
        QFETCH_GLOBAL(Frame, frame);
        constexpr int teeth = 1 << 14;
        constexpr double pitch = 8.0 / teeth;
        std::vector<Vec2> comb{{-1, 8}, {-1, 0}};
        for (int i = 0; i < teeth; ++i)
            comb.insert(comb.end(), {Vec2(0, i * pitch), Vec2(8 + i * pitch, i * pitch + 4)});
        comb.emplace_back(0, 8);
        const double uncrossed = plainArea(frame, {comb});
        const Polygon crossed{comb, {{{-4, 0}, {-2, 2}, {-2, 0}, {-4, 2}}}};
        COMPARE_NEAR(plainArea(frame, crossed), uncrossed + 2, 1000 * frame.slack());
    }
};

CAROM_TEST_SUITE(AreaTest)
#include "area_test.moc"
