#include "core/geometry/orientation.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

#include <random>

using namespace carom;

class OrientationTest : public QObject {
    Q_OBJECT

private slots:
    void tellsLeftFromRight()
    {
        for (const test::Frame& frame : test::frames) {
            const Vec2 a = frame.point(1, 1);
            const Vec2 b = frame.point(5, 1);
            QCOMPARE(orientation(a, b, frame.point(7, 4)), 1);
            QCOMPARE(orientation(b, a, frame.point(7, 4)), -1);
            QCOMPARE(orientation(a, b, b), 0);
            QCOMPARE(orientation(a, a, b), 0);
        }
    }

    void seesTheLastBit()
    {
        // Subtracting 12 from these coordinates rounds away what tells them apart.
        const double bit = std::numeric_limits<double>::epsilon() / 2;
        for (int x = 0; x < 32; ++x) {
            for (int y = 0; y < 32; ++y) {
                const Vec2 point(0.5 + x * bit, 0.5 + y * bit);
                QCOMPARE(orientation({12, 12}, {24, 24}, point), (y > x) - (y < x));
                QCOMPARE(orientation(point, {12, 12}, {24, 24}), (y > x) - (y < x));
            }
        }
    }

    void ordersNearlyParallelDirections()
    {
        // cross((n, n + 1), (n + k, n + 1 + k)) is −k, far below the rounding of either product.
        std::mt19937 random(1);
        const auto large = [&] { return 1e4 * static_cast<double>(random()) + 1; };
        for (int trial = 0; trial < 300; ++trial) {
            const int k = trial % 3 - 1;
            const double n = large();
            const Vec2 a(large(), -large());
            const Vec2 c(-large(), large());
            QCOMPARE(crossSign(a, a + Vec2(n, n + 1), c, c + Vec2(n + k, n + 1 + k)), -k);
        }
    }
};

CAROM_TEST_SUITE(OrientationTest)
#include "orientation_test.moc"
