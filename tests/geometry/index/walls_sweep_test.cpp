#include "tests/geometry/index/samples.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;

/// Sweeps whose answers are known by reasoning.
class WallsSweepTest : public QObject {
    Q_OBJECT

    Frame m_frame;

    Vec2 at(double x, double y) const { return m_frame.point(x, y); }
    Shape floor(double from, double to) const { return Straight{at(from, 0), at(to, 0)}; }
    Shape square() const { return Polygon{{at(0, 0), at(4, 0), at(4, 4), at(0, 4)}}; }

    std::optional<SweepHit> sweep(const std::vector<Shape>& shapes, const Vec2& start,
                                  double radius, double dx, double dy) const
    {
        return Walls(shapes).sweep({start, m_frame.length(radius)}, m_frame.vector(dx, dy));
    }

    void compare(const std::optional<SweepHit>& hit, double t, const Vec2& contact, double normalX,
                 double normalY) const
    {
        QVERIFY(hit);
        COMPARE_NEAR(hit->t, t, m_frame.slack());
        COMPARE_NEAR(hit->contact, contact, m_frame.lengthSlack());
        COMPARE_NEAR(hit->normal, m_frame.direction(normalX, normalY), m_frame.slack());
    }

private slots:
    void initTestCase_data() { test::addFrameRows(); }
    void init()
    {
        QFETCH_GLOBAL(Frame, frame);
        m_frame = frame;
    }

    void findsNothingWithoutWalls()
    {
        const Walls none;
        QVERIFY(!none.closest(at(0, 0)));
        QVERIFY(!none.sweep({at(0, 0), 1}, {1, 1}));
        QCOMPARE(none.overlap({at(0, 0), 1}), ContactState::Apart);
        QVERIFY(none.crossings().empty());
    }

    void hitsFacesAndEnds()
    {
        compare(sweep({floor(0, 10)}, at(0, 5), 1, 6, -8), 0.5, at(3, 0), 0, 1);
        compare(sweep({floor(0, 10)}, at(13, 10), 5, 0, -10), 0.6, at(10, 0), 0.6, 0.8);
        compare(sweep({floor(0, 10)}, at(-5, 0), 1, 8, 0), 0.5, at(0, 0), -1, 0);
        compare(sweep({floor(2, 2)}, at(2, 4), 1, 0, -6), 0.5, at(2, 0), 0, 1);
        compare(sweep({floor(0, 10)}, at(3, -2), 0, 0, 8), 0.25, at(3, 0), 0, -1);
        compare(sweep({Circle{at(0, 0), m_frame.length(2)}}, at(7, 0), 1, -8, 0), 0.5, at(2, 0), 1,
                0);
    }

    void hitsRaysAndLinesBeyondTheirPoints()
    {
        const Shape ray = Straight{at(0, 0), at(4, 0), Extent::Ray};
        const Shape line = Straight{at(0, 0), at(4, 0), Extent::Line};
        compare(sweep({ray}, at(8, 3), 1, 0, -4), 0.5, at(8, 0), 0, 1);
        compare(sweep({line}, at(-4, 2), 0, 0, -4), 0.5, at(-4, 0), 0, 1);
        compare(sweep({ray}, at(-5, 0), 1, 8, 0), 0.5, at(0, 0), -1, 0);
        QVERIFY(!sweep({ray}, at(-4, 2), 1, 0, -4));
        QVERIFY(!sweep({line}, at(-4, 1), 1, 100, 0));
    }

    void hitsAtTheVeryEndOfTheMove()
    {
        compare(sweep({floor(0, 10)}, at(5, 3), 1, 0, -2), 1, at(5, 0), 0, 1);
        QVERIFY(!sweep({floor(0, 10)}, at(5, 3), 1, 0, -1.99));
    }

    void letsCirclesGrazeAndSlide()
    {
        QVERIFY(!sweep({floor(0, 10)}, at(15, 10), 5, 0, -20));
        for (const double radius : {0.0, 0.5})
            QVERIFY(!sweep({floor(0, 1), floor(1, 2), floor(2, 9)}, at(-1, radius), radius, 12, 0));
    }

    void hitsAtOnceOnlyWhenMovingInward()
    {
        for (const double height : {1.0, 0.5}) {
            compare(sweep({floor(0, 10)}, at(2, height), 1, 1, -0.1), 0, at(2, 0), 0, 1);
            QVERIFY(!sweep({floor(0, 10)}, at(2, height), 1, 1, 0.1));
            QVERIFY(!sweep({floor(0, 10)}, at(2, height), 1, 0, 0));
        }
    }

    void hitsAtOnceFromInsideASolid()
    {
        compare(sweep({square()}, at(1, 2), 0.5, -3, 0), 0, at(0, 2), -1, 0);
        compare(sweep({square()}, at(1, 2), 0, 0, 0), 0, at(0, 2), -1, 0);
        compare(sweep({square()}, at(0, 2), 0, 1, 1), 0, at(0, 2), -1, 0);
        QVERIFY(!sweep({square()}, at(0, 2), 0, -1, 1));
        const auto fromCenter = sweep({Circle{at(0, 0), m_frame.length(1)}}, at(0, 0), 0, 0, 0);
        COMPARE_NEAR(fromCenter->normal.norm(), 1, 1e-15);
    }

    void letsNoRayThroughAVertex()
    {
        test::Dice dice(3);
        std::vector<Vec2> corners;
        for (int i = 0; i < 500; ++i) {
            const double angle = toRadians(i * 360.0 / 500);
            const double radius = dice.between(2, 9);
            corners.push_back(at(radius * std::cos(angle), radius * std::sin(angle)));
        }
        const std::vector<Shape> room{Polyline{corners, true}};
        for (const Walls& walls : test::wallsForEachTarget(room)) {
            for (const Vec2& corner : corners) {
                const Vec2 start =
                    at(0, 0) + m_frame.length(dice.between(0, 0.01)) * dice.direction();
                const auto hit = walls.sweep({start, 0}, 2 * (corner - start));
                QVERIFY(hit);
                QVERIFY(hit->t <= 0.5 + m_frame.slack());
            }
        }
    }
};

CAROM_TEST_SUITE(WallsSweepTest)
#include "walls_sweep_test.moc"
