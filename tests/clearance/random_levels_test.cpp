#include "tests/clearance/layouts.h"
#include "tests/support/geos_offset.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace carom;
using namespace carom::test;

class RandomLevelsTest : public QObject {
    Q_OBJECT

    static inline const Box field{Vec2(0, 0), Vec2(12, 12)};

    /// Tiles, thin walls on a lattice, loose thin walls, circles, circles on a lattice, or all.
    static Layout randomLayout(const Frame& frame, int seed)
    {
        Dice dice(seed);
        Layout layout{frame};
        for (int i = 0; i < 40; ++i) {
            const Vec2 a = dice.within(field);
            const Vec2 b = a + dice.between(0, 4) * dice.direction();
            const Vec2 cell = a.array().floor();
            const int kind = seed % 6 == 5 ? i % 5 : seed % 6;
            if (kind == 0)
                layout.block(cell.x(), cell.y(), cell.x() + 1, cell.y() + 1);
            else if (kind == 1)
                layout.chain({cell, b.array().floor()});
            else if (kind == 2)
                layout.chain({a, b});
            else if (kind == 3)
                layout.disc(a.x(), a.y(), dice.between(0, 1.2));
            else
                layout.disc(cell.x(), cell.y(), 0.5 * double(1 + dice.below(2)));
        }
        return layout;
    }

    static int seeds() { return std::max(18, qEnvironmentVariableIntValue("CAROM_SEEDS")); }

private slots:
    /// GEOS rounds with chords, so its answers for a slightly smaller and larger ball are bounds.
    void agreesWithGeos()
    {
        int reached = 0;
        int stopped = 0;
        for (int seed = 0; seed < seeds(); ++seed) {
            Dice dice(seed + 1000);
            const Layout plain = randomLayout({}, seed);
            const double radius = dice.between(0.1, 0.8);
            const Box box(Vec2(-9, -9), Vec2(21, 21));
            const GeosOffset loose(plain.walls, radius - 0.003, box, 16);
            const GeosOffset strict(plain.walls, radius + 0.003, box, 16);
            for (const Frame& frame : frames) {
                const Layout layout = randomLayout(frame, seed);
                const auto clearance = layout.build();
                for (int trip = 0; trip < 20; ++trip) {
                    const Vec2 spawn = dice.within(field);
                    const Vec2 goal = dice.within({Vec2(-2, -2), Vec2(14, 14)});
                    if (strict.partAt(spawn) < 0)
                        continue;
                    const bool reaches =
                        clearance->reaches(layout.at(spawn), layout.at(goal), frame.length(radius));
                    ++(reaches ? reached : stopped);
                    const GeosOffset& bound = reaches ? loose : strict;
                    QVERIFY2((bound.distanceToPart(goal, bound.partAt(spawn)) <= radius) == reaches,
                             qPrintable(QString("seed %1, %2").arg(seed).arg(frame.name)));
                }
            }
        }
        QVERIFY(reached > 100 && stopped > 100);
    }

    void leakPathsClearAllWalls()
    {
        int paths = 0;
        for (int seed = 0; seed < 4 * seeds(); ++seed) {
            Dice dice(seed + 2000);
            const Frame& frame = frames[seed % frames.size()];
            const Layout layout = randomLayout(frame, seed);
            const auto clearance = layout.build();
            const Vec2 spawn = layout.at(dice.within({Vec2(3, 3), Vec2(9, 9)}));
            // The widest ball that gets out has no room to spare.
            const double widest =
                clearance->widestBall(spawn, layout.at({30, 30}), frame.length(2)).radius;
            for (const double radius : {widest, 0.6 * widest}) {
                const auto leaks = clearance->leaks({{spawn}}, radius);
                QCOMPARE(!leaks.empty(), clearance->escapes(spawn, radius));
                for (const Leak& leak : radius > 0 ? leaks : std::vector<Leak>()) {
                    ++paths;
                    const double lack = radius - clearanceAlong(leak.path, layout.walls);
                    QVERIFY2(lack <= 4 * frame.lengthSlack(),
                             qPrintable(QString("seed %1 lacks %2").arg(seed).arg(lack / radius)));
                }
            }
        }
        QVERIFY(paths > 50);
    }

    /// Walls that all but coincide, or cross at all but one point, still seal what they surround.
    void nearMissesLeaveNoCrack()
    {
        for (int seed = 0; seed < 4 * seeds(); ++seed) {
            Dice dice(seed + 3000);
            const Frame& frame = frames[seed % frames.size()];
            Layout layout{frame};
            const double error = tolerance(10 + magnitude(frame.origin) / frame.scale) *
                                 std::pow(10, dice.between(-1, 2));
            const auto shaken = [&](const Vec2& at) {
                return Vec2(at + dice.between(0, error) * dice.direction());
            };
            const std::array<Vec2, 4> corners{{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}};
            for (int i = 0; i < 24; ++i) {
                const Vec2& from = corners[i % 4];
                const Vec2 along = corners[(i + 1) % 4] - from;
                layout.chain({shaken(from - dice.between(0.01, 0.3) * along),
                              shaken(from + dice.between(1.01, 1.3) * along)});
                const Vec2 way = dice.direction();
                layout.chain({shaken(from - way), shaken(from + way)});
                const Vec2 center = shaken(from + along / 2);
                layout.disc(center.x(), center.y(), 1);
            }
            const auto clearance = layout.build();
            QVERIFY2(!clearance->escapes(layout.at({0, 0}), 0), QByteArray::number(seed));
            QVERIFY(clearance->reaches(layout.at({0, 0}), layout.at({3, 3}), frame.length(1)));
        }
    }

    void paintsWhatIsReached()
    {
        for (int seed = 0; seed < 6; ++seed) {
            const Layout layout = randomLayout({}, seed);
            const GeosOffset loose(layout.walls, 0.297, {Vec2(-9, -9), Vec2(21, 21)}, 16);
            const GeosOffset strict(layout.walls, 0.303, {Vec2(-9, -9), Vec2(21, 21)}, 16);
            const Vec2 spawn(-6, -6);
            const PixelGrid grid{{-3, 14}, 0.37, 45, 41};
            std::vector<bool> painted(45 * 41);
            for (const auto& run : layout.build()->region({{spawn}}, 0.3, grid).runs)
                std::fill_n(painted.begin() + 45 * run.row + run.begin, run.end - run.begin, true);
            for (int pixel = 0; pixel < 45 * 41; ++pixel) {
                const int row = pixel / 45;
                const Vec2 at = grid.corner + grid.pixel * Vec2(pixel % 45 + 0.5, -row - 0.5);
                const GeosOffset& bound = painted[pixel] ? loose : strict;
                QCOMPARE(bound.partAt(at) == bound.partAt(spawn), bool(painted[pixel]));
            }
        }
    }
};

CAROM_TEST_SUITE(RandomLevelsTest)
#include "random_levels_test.moc"
