#include "core/geometry/orientation.h"
#include "tests/checks/sketch.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace carom;
using namespace carom::test;

class RandomLevelsTest : public QObject {
    Q_OBJECT

    static std::size_t placesOf(const std::vector<Finding>& findings)
    {
        std::size_t count = 0;
        for (const Finding& finding : findings)
            count += finding.places.size();
        return count;
    }

private slots:
    void everyJointOfAFloorIsJudgedRightly()
    {
        Dice dice(1);
        for (int round = 0; round < 40; ++round) {
            Sketch floor(Frame{"", dice.between(0, 7), std::pow(10, dice.between(-2, 2))});
            std::size_t gaps = 0;
            std::size_t steps = 0;
            Vec2 corner = Vec2::Zero();
            for (int i = 0; i < 30; ++i) {
                // It meets, overlaps or stands off the one before; or it is higher or lower.
                const double size = std::pow(10, dice.between(-3, 0));
                const std::size_t joint = i == 0 ? 0 : dice.below(5);
                corner += std::array<Vec2, 5>{
                    {{0, 0}, {-size, 0}, {size, 0}, {0, size}, {0, -size}}}[joint];
                gaps += joint == 2 && size < 0.25;
                steps += joint > 2 && size < 0.25;
                const double right = corner.x() + dice.between(3, 9);
                floor.box(QByteArray::number(i), corner.x(), -40, right, corner.y());
                corner.x() = right;
            }
            QCOMPARE(placesOf(floor.found("gap")), gaps);
            QCOMPARE(placesOf(floor.found("step")), steps);
        }
    }

    void selfCrossingsAgreeWithBruteForce()
    {
        Dice dice(2);
        for (int round = 0; round < 60; ++round) {
            const int count = 4 + int(dice.below(100));
            Corners ring = roundOf({0, 0}, count, count);
            for (Vec2& corner : ring)
                corner += dice.between(0, 8) * dice.direction();
            const auto splits = [&](int edge, int other) {
                const auto side = [&](int i) {
                    return orientation(ring[edge], ring[(edge + 1) % count], ring[i % count]);
                };
                return side(other) * side(other + 1) < 0;
            };
            std::size_t crossings = 0;
            for (int i = 0; i < count; ++i)
                for (int j = 0; j < i; ++j)
                    crossings += splits(i, j) && splits(j, i);
            QCOMPARE(placesOf(Sketch().polygon("a", ring).found("self-intersection")), crossings);
        }
    }
};

CAROM_TEST_SUITE(RandomLevelsTest)
#include "random_levels_test.moc"
