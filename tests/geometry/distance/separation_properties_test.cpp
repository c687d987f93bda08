#include "core/geometry/distance.h"
#include "tests/geometry/distance/brute_force.h"
#include "tests/geometry/distance/framed_shapes.h"
#include "tests/geometry/distance/random_shapes.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class SeparationPropertiesTest : public QObject {
    Q_OBJECT

    static constexpr double bruteSlack = 1e-9;

    static QString asText(const Shape& shape)
    {
        const BruteShape brute(shape);
        QString text = QString::asprintf(" kind %zu, radius %g:", shape.index(), brute.radius);
        for (const auto& [a, b] : brute.edges)
            text += QString::asprintf(" (%g, %g)-(%g, %g)", a.x(), a.y(), b.x(), b.y());
        return text;
    }

    /// No sampled move that is shorter than the push, by much or by little, leaves a gap.
    static void checkIsShortest(const BruteShape& first, const BruteShape& second, const Vec2& push)
    {
        constexpr int samples = 60;
        for (int i = 0; i < samples; ++i) {
            const double part = std::array{0.999, (i + 1.0) / (samples + 1), 1e-4}[i % 3];
            const Vec2 move = Eigen::Rotation2Dd(2.4 * i) * push * part;
            QVERIFY(bruteGap(first, move, second) < bruteSlack);
        }
    }

    static void checkAgainstBruteForce(const Shape& first, const Shape& second)
    {
        const BruteShape a(first);
        const BruteShape b(second);
        const Separation found = separation(first, second);
        const double gap = bruteGap(a, Vec2::Zero(), b);
        QCOMPARE(found.state == ContactState::Apart, gap > bruteSlack);
        QVERIFY(gap > -bruteSlack || found.state == ContactState::Overlapping);
        QVERIFY(a.distanceTo(found.onFirst) < bruteSlack);
        QVERIFY(b.distanceTo(found.onSecond) < bruteSlack);
        COMPARE_NEAR((found.onFirst - found.onSecond).norm(), std::abs(found.distance), bruteSlack);

        if (found.state != ContactState::Overlapping) {
            COMPARE_NEAR(found.distance, gap, bruteSlack);
            QVERIFY(found.push->isZero(0));
        } else if (found.push) {
            COMPARE_NEAR(bruteGap(a, *found.push, b), 0, bruteSlack);
            checkIsShortest(a, b, *found.push);
            if (const auto* circle = std::get_if<Circle>(&first))
                COMPARE_NEAR(found.distance, b.distanceTo(circle->center) - a.radius, bruteSlack);
            else if (!std::holds_alternative<Circle>(second))
                COMPARE_NEAR(Vec2(found.onFirst + *found.push), found.onSecond, bruteSlack);
        } else {
            QCOMPARE(std::get<Straight>(first).extent, Extent::Line);
            QCOMPARE(std::get<Straight>(second).extent, Extent::Line);
        }
    }

    /// The answer follows the frame and the order of the shapes, and the push ends in touching.
    static void checkInFrame(const Frame& frame, const Shape& first, const Shape& second,
                             const Separation& plain)
    {
        const Shape a = framed(frame, first);
        const Shape b = framed(frame, second);
        const Separation found = separation(a, b);
        // Where grazes meet at a narrow angle, rounding moves their crossing a long way.
        const double slack = 100 * frame.lengthSlack();
        QCOMPARE(found.state, plain.state);
        COMPARE_NEAR(found.distance, frame.length(plain.distance), slack);
        QCOMPARE(bool(found.push), bool(plain.push));
        if (found.state == ContactState::Overlapping && found.push) {
            COMPARE_NEAR(found.push->norm(), frame.length(plain.push->norm()), slack);
            QCOMPARE(separation(shifted(a, *found.push), b).state, ContactState::Touching);
        }
    }

    static void check(const Shape& first, const Shape& second)
    {
        const auto describeFailure = [&](const char* where) {
            if (QTest::currentTestFailed())
                qInfo().noquote() << where << asText(first) << "\nagainst" << asText(second);
            return QTest::currentTestFailed();
        };
        checkAgainstBruteForce(first, second);
        if (describeFailure("brute force"))
            return;
        const Separation plain = separation(first, second);
        for (const Frame& frame : frames) {
            checkInFrame(frame, first, second, plain);
            checkInFrame(frame, second, first, plain);
            if (describeFailure(frame.name))
                return;
        }
    }

    /// A solid of columns, one unit wide, that reach from y = `base` up or down to the heights.
    static Polygon skyline(const std::vector<int>& heights, double base)
    {
        std::vector<Vec2> ring{{heights.size(), base}, {0, base}};
        for (std::size_t x = 0; x < heights.size(); ++x)
            ring.insert(ring.end(), {Vec2(x, heights[x]), Vec2(x + 1, heights[x])});
        return {ring};
    }

private slots:
    void holdForEveryPairOfKinds_data()
    {
        QTest::addColumn<bool>("onGrid");
        QTest::newRow("anywhere") << false;
        QTest::newRow("on a grid") << true;
    }

    void holdForEveryPairOfKinds()
    {
        QFETCH(bool, onGrid);
        RandomShapes random(onGrid);
        for (int trial = 0; trial < 10 * shapeKindCount * shapeKindCount; ++trial) {
            const Shape first = random.shape(ShapeKind(trial % shapeKindCount));
            check(first, random.shape(ShapeKind(trial / shapeKindCount % shapeKindCount)));
            if (QTest::currentTestFailed())
                return;
        }
    }

    void holdForShapesOfManyEdges()
    {
        RandomShapes random(false);
        const auto make = [&](int kind) -> Shape {
            const Points star = random.star(40, 1 + 3 * random.fraction());
            if (kind == 0)
                return Circle{random.point(), 2};
            if (kind == 1)
                return Polygon{star};
            if (kind == 2)
                return Polygon{random.star(9, 12), {star, random.star(5, 1), random.star(6, 2)}};
            return Polyline{star, kind == 3};
        };
        for (int trial = 0; trial < 25 && !QTest::currentTestFailed(); ++trial) {
            const Shape first = make(trial % 5);
            check(first, make(trial / 5 % 5));
        }
    }

    void graphsOverlapOnlyIfEachRisesAboveTheOther()
    {
        RandomShapes random(true);
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<Vec2> f;
            std::vector<Vec2> g;
            Box differences;
            for (int x = 0; x < 6; ++x) {
                f.emplace_back(x, random.below(3));
                g.emplace_back(x, f.back().y() + (random.below(2) == 0 ? random.below(3) - 1 : 0));
                differences.extend(f.back() - g.back());
            }
            const bool cross = differences.min().y() < 0 && differences.max().y() > 0;
            for (const Frame& frame : frames) {
                const auto found = separation(Polyline{framed(frame, Points(f))},
                                              Polyline{framed(frame, Points(g))});
                QCOMPARE(found.state == ContactState::Overlapping, cross);
            }
        }
    }

    void tiledSolidsOverlapOnlyIfTheyShareATile()
    {
        RandomShapes random(true);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<int> ground;
            std::vector<int> roof;
            int leastGap = 1;
            for (int x = 0; x < 5; ++x) {
                const int gap = std::array{-1, 0, 0, 0, 0, 0, 1}[random.below(7)];
                ground.push_back(2 + random.below(3));
                roof.push_back(ground.back() + gap);
                leastGap = std::min(leastGap, gap);
            }
            for (const Frame& frame : frames) {
                const auto found =
                    separation(framed(frame, skyline(roof, 7)), framed(frame, skyline(ground, 0)));
                QCOMPARE(found.state == ContactState::Overlapping, leastGap < 0);
                QVERIFY(found.push->norm() <= frame.length(1) + frame.lengthSlack());
            }
        }
    }
};

CAROM_TEST_SUITE(SeparationPropertiesTest)
#include "separation_properties_test.moc"
