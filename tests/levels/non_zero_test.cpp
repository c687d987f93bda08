#include "core/level/level.h"
#include "tests/support/suite.h"

#include <random>

using namespace carom;

class NonZeroTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheSumOfAngles()
    {
        std::mt19937 random(9);
        std::uniform_real_distribution coordinate(0.0, 100.0);
        const auto anywhere = [&] { return Vec2{coordinate(random), coordinate(random)}; };
        const auto ring = [&] {
            std::vector<Vec2> points(3 + random() % 7);
            std::ranges::generate(points, anywhere);
            return Points(points);
        };
        for (int i = 0; i < 200; ++i) {
            Polygon polygon{ring(), std::vector<Points>(i % 3)};
            std::ranges::generate(polygon.holes, ring);
            const auto level = makeLevel({.layers = {{}},
                                          .parts = {{.shapes = {polygon}, .fillsNonZero = true}},
                                          .placements = {{}}});
            for (int probe = 0; probe < 50; ++probe) {
                const Vec2 at = anywhere();
                double angle = 0;
                forEachEdge(polygon, [&](const Straight& edge) {
                    angle += std::atan2(cross(edge.from - at, edge.to - at),
                                        (edge.from - at).dot(edge.to - at));
                });
                QCOMPARE(std::ranges::any_of(level->walls,
                                             [&](const Shape& wall) {
                                                 return contains(std::get<Polygon>(wall), at);
                                             }),
                         std::abs(angle) > 1);
            }
        }
    }
};

CAROM_TEST_SUITE(NonZeroTest)
#include "non_zero_test.moc"
