#include "core/geometry/distance.h"
#include "core/report/near_walls.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace carom;

class NearWallsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatIsInTheBox()
    {
        test::Dice dice(1);
        const auto roughRing = [&](int corners, double radius) {
            std::vector<Vec2> ring(corners);
            for (int i = 0; i < corners; ++i)
                ring[i] = Eigen::Rotation2Dd(toRadians(360.0 * i / corners)) *
                          Vec2(radius + dice.between(0, 2), 0);
            return ring;
        };
        const std::array<Shape, 3> walls{Polygon{roughRing(2049, 20), {roughRing(1024, 10)}},
                                         Polyline{roughRing(1500, 15), true},
                                         Polyline{roughRing(1025, 15), false}};
        for (const Shape& wall : walls) {
            const report::NearWalls near({&wall, 1});
            for (int trial = 0; trial < 300; ++trial) {
                const Vec2 at = dice.between(0, 23) * dice.direction();
                const auto clamped = [&](const Shape& shape) {
                    return std::clamp(footOn(shape, at).distance, -1.0, 1.0);
                };
                const std::vector<Shape> kept = near.within(boundsOf(Circle{at, 1}));
                QCOMPARE(kept.empty() ? 1 : clamped(kept[0]), clamped(wall));
                std::size_t edges = 0;
                for (const Shape& shape : kept)
                    forEachEdge(shape, [&](const Straight&) { ++edges; });
                QVERIFY(edges < 1400);
            }
        }
    }
};

CAROM_TEST_SUITE(NearWallsTest)
#include "near_walls_test.moc"
