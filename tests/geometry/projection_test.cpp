#include "core/geometry/projection.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;

class ProjectionTest : public QObject {
    Q_OBJECT

    static Straight wall(const Frame& frame, Extent extent)
    {
        return {frame.point(1, 1), frame.point(5, 1), extent};
    }

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void measuresSignedLength()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Vec2 a = frame.vector(3, 4);
        COMPARE_NEAR(*signedLength(a, frame.vector(5, 0)), frame.length(3), frame.lengthSlack());
        COMPARE_NEAR(*signedLength(a, frame.vector(-5, 0)), frame.length(-3), frame.lengthSlack());
    }

    void splitsAVector()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto parts = project(frame.vector(3, 4), frame.vector(2, 1));
        COMPARE_NEAR(parts->projection, frame.vector(4, 2), frame.lengthSlack());
        COMPARE_NEAR(parts->rejection, frame.vector(-1, 2), frame.lengthSlack());
        COMPARE_NEAR(parts->factor, 2, frame.slack());
    }

    void negatesWithTheVectorButNotWithTheAxis()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double k : {1.0, -1.0, 250.0, -1e-3}) {
            COMPARE_NEAR(project(frame.vector(-3, -4), frame.vector(2 * k, k))->projection,
                         frame.vector(-4, -2), frame.lengthSlack());
        }
    }

    void projectsOntoLineRayAndSegment()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const Extent extent : {Extent::Line, Extent::Ray}) {
            const auto past = projectOnto(frame.point(7, 4), wall(frame, extent));
            COMPARE_NEAR(past.foot, frame.point(7, 1), frame.lengthSlack());
            COMPARE_NEAR(past.t, 1.5, frame.slack());
            COMPARE_NEAR(past.distance(), frame.length(3), frame.lengthSlack());
        }
        const auto clamped = projectOnto(frame.point(7, 4), wall(frame, Extent::Segment));
        QCOMPARE(clamped.foot, frame.point(5, 1));
        QCOMPARE(clamped.t, 1.0);
        COMPARE_NEAR(clamped.distance(), frame.length(std::sqrt(13)), frame.lengthSlack());
    }

    void onlyALineRunsOnBehindItsStart()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Vec2 behind = frame.point(-3, 4);
        COMPARE_NEAR(projectOnto(behind, wall(frame, Extent::Line)).t, -1, frame.slack());
        for (const Extent extent : {Extent::Ray, Extent::Segment}) {
            const auto clamped = projectOnto(behind, wall(frame, extent));
            QCOMPARE(clamped.foot, frame.point(1, 1));
            COMPARE_NEAR(clamped.offset, frame.vector(-4, 3), frame.lengthSlack());
        }
    }

    void acceleratesACartAlongItsSlope()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Vec2 gravity = frame.vector(0, -10);
        const Vec2 slope = frame.vector(4, -3);
        COMPARE_NEAR(project(gravity, slope)->projection, frame.vector(4.8, -3.6),
                     frame.lengthSlack());
        COMPARE_NEAR(*signedLength(gravity, slope), frame.length(6), frame.lengthSlack());
    }

    void projectsInThreeDimensions()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto lifted = [&](double x, double y, double z) -> Vec<3> {
            return {frame.vector(x, y).x(), frame.vector(x, y).y(), frame.length(z)};
        };
        const Vec<3> a = lifted(4, 1, 6);
        const Vec<3> b = lifted(1, 2, 2);
        const double slack = frame.lengthSlack();
        COMPARE_NEAR(*signedLength(a, b), frame.length(6), slack);
        QVERIFY((project(a, b)->projection - lifted(2, 4, 4)).norm() <= slack);
        QVERIFY((project(a, b)->rejection - lifted(2, -3, 2)).norm() <= slack);
        QVERIFY((project<3>(-a, -5 * b)->projection - lifted(-2, -4, -4)).norm() <= slack);
    }

    void treatsAZeroLengthSegmentAsAPoint()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Vec2 end = frame.point(2, 1);
        const auto onto =
            projectOnto(frame.point(5, 5), *straightThrough(end, end, Extent::Segment));
        QCOMPARE(onto.foot, end);
        COMPARE_NEAR(onto.distance(), frame.length(5), frame.lengthSlack());
    }

    void explainsWhatHasNoDirection()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Vec2 zero = Vec2::Zero();
        QCOMPARE(project(frame.vector(3, 4), zero).error(), Undefined::OntoZeroVector);
        QCOMPARE(signedLength(frame.vector(3, 4), zero).error(), Undefined::OntoZeroVector);
        const Vec2 end = frame.point(2, 1);
        QCOMPARE(straightThrough(end, end, Extent::Line).error(), Undefined::CoincidentPoints);
        QCOMPARE(straightThrough(end, end, Extent::Ray).error(), Undefined::CoincidentPoints);
    }
};

CAROM_TEST_SUITE(ProjectionTest)
#include "projection_test.moc"
