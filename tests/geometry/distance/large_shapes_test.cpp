#include "core/geometry/distance.h"
#include "tests/geometry/distance/framed_shapes.h"
#include "tests/support/suite.h"

using namespace carom;
using test::rectangle;

class LargeShapesTest : public QObject {
    Q_OBJECT

    static constexpr int corners = 2000;

    /// Every other vertex stands out by `tooth`.
    static Points wheel(const Vec2& center, double radius, double tooth = 0, int count = corners)
    {
        std::vector<Vec2> ring;
        for (int i = 0; i < count; ++i) {
            const Eigen::Rotation2Dd turn(2 * std::numbers::pi * i / count);
            ring.emplace_back(center + turn * Vec2(radius + i % 2 * tooth, 0));
        }
        return ring;
    }

    /// How far an edge of a wheel lies from its centre, per unit of radius.
    static double apothem() { return std::cos(std::numbers::pi / corners); }

private slots:
    void measuresBetweenNestedLoops()
    {
        const Separation found =
            separation(Polyline{wheel({0, 0}, 1), true}, Polyline{wheel({0, 0}, 3), true});
        COMPARE_NEAR(found.distance, 2 * apothem(), 1e-12);
    }

    void pushesRoundSolidsApart()
    {
        const Separation found =
            separation(Polygon{wheel({0.3, 0.4}, 1)}, Polygon{wheel({0, 0}, 1)});
        COMPARE_NEAR(found.distance, -1.5, 2 * (1 - apothem()));
        COMPARE_NEAR(*found.push, Vec2(0.9, 1.2), 1.5 * std::numbers::pi / corners);
    }

    void findsTheOneMoveThatFits()
    {
        const Vec2 off(0.03, 0.04);
        const Polygon plate{rectangle(-5, -5, 5, 5), {wheel({0, 0}, 1)}};
        for (const Shape& plug : {Shape(Polygon{wheel(off, 1)}), Shape(Circle{off, apothem()})})
            COMPARE_NEAR(*separation(plug, plate).push, Vec2(-off), 1e-10);
    }

    void findsTheOneHoleThatIsLargeEnough()
    {
        Polygon sieve{rectangle(0, 0, 20, 20)};
        for (int x = 0; x < 20; ++x) {
            for (int y = 0; y < 20; ++y) {
                const double rim = x == 13 && y == 6 ? 0.125 : 0.25;
                sieve.holes.push_back(rectangle(x + rim, y + rim, x + 1 - rim, y + 1 - rim));
            }
        }
        COMPARE_NEAR(*separation(Circle{{10, 10}, 0.3}, sieve).push, Vec2(3.425, -3.425), 1e-12);
        COMPARE_NEAR(*separation(Polygon{rectangle(9.7, 9.7, 10.3, 10.3)}, sieve).push,
                     Vec2(3.425, -3.425), 1e-12);
        COMPARE_NEAR(areaOf(sieve), 400 - 399 * 0.25 - 0.75 * 0.75, 1e-12);
    }

    void endsTouchingWhenTooIntricateToSearchInFull()
    {
        const Shape first = Polygon{wheel({0.3, 0.4}, 1, 0.1, 10000)};
        const Shape second = Polygon{wheel({0, 0}, 1, 0.1, 10000)};
        const Vec2 push = *separation(first, second).push;
        QCOMPARE(separation(test::shifted(first, push), second).state, ContactState::Touching);
        // Between parting the hubs and parting the teeth's tips.
        COMPARE_NEAR(push.norm(), 1.6, 0.1);
    }
};

CAROM_TEST_SUITE(LargeShapesTest)
#include "large_shapes_test.moc"
