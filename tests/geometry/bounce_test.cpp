#include "core/geometry/bounce.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;

class BounceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void bouncesAtAnyAngleWhicheverWayTheWallRuns()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Vec2 a = frame.point(6, 12);
        const Vec2 b = frame.point(14, 4);
        for (const Vec2& normal : {leftOf(b - a), leftOf(a - b), frame.direction(-1, -1)}) {
            const auto bounce = bounceOff(frame.vector(4, 2), normal);
            QCOMPARE(bounce->incoming, frame.vector(4, 2));
            COMPARE_NEAR(bounce->normalPart, frame.vector(-3, -3), frame.lengthSlack());
            COMPARE_NEAR(bounce->tangent, frame.vector(1, -1), frame.lengthSlack());
            COMPARE_NEAR(bounce->outgoing, frame.vector(-2, -4), frame.lengthSlack());
        }
    }

    void tangentLessIncomingIsOnlyTheNormalPart()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto [s, n, t, f] = *bounceOff(frame.vector(4, 2), frame.direction(1, 1));
        COMPARE_NEAR(Vec2(t - s), n, frame.lengthSlack());
        COMPARE_NEAR(Vec2(2 * t - s), f, frame.lengthSlack());
        COMPARE_NEAR(f.norm(), s.norm(), frame.lengthSlack());
    }

    void reversesOnlyThePartAcrossTheWall()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const double side : {1, -1}) {
            COMPARE_NEAR(bounceOff(frame.vector(3, -4), frame.direction(0, side))->outgoing,
                         frame.vector(3, 4), frame.lengthSlack());
        }
    }

    void takesANormalOfAnyLength()
    {
        QFETCH_GLOBAL(Frame, frame);
        COMPARE_NEAR(bounceOff(frame.vector(1, -7), frame.vector(3, 4))->outgoing,
                     frame.vector(7, 1), frame.lengthSlack());
    }

    void appliesRestitutionAndFriction()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto outgoing = [&](double restitution, double friction) {
            return bounceOff(frame.vector(1, -7), frame.vector(3, 4), restitution, friction)
                ->outgoing;
        };
        COMPARE_NEAR(outgoing(0.5, 0.25), frame.vector(4.5, -0.25), frame.lengthSlack());
        COMPARE_NEAR(outgoing(0, 0), frame.vector(4, -3), frame.lengthSlack());
        COMPARE_NEAR(outgoing(1, 1), frame.vector(3, 4), frame.lengthSlack());
    }

    void bouncesStraightBackWhenNoTangentIsLeft()
    {
        QFETCH_GLOBAL(Frame, frame);
        COMPARE_NEAR(bounceKeeping<2>(frame.vector(0, -10), Vec2::Zero(), 1, 0).outgoing,
                     frame.vector(0, 10), frame.lengthSlack());
    }

    void bouncesInThreeDimensions()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Eigen::Matrix3d turn =
            frame.scale * Eigen::AngleAxisd(frame.turn, Vec<3>(2, 3, 6) / 7).matrix();
        const auto bounce = bounceOff<3>(turn * Vec<3>(1, -2, 3), turn * Vec<3>(0, 1, 0));
        QVERIFY((bounce->outgoing - turn * Vec<3>(1, 2, 3)).norm() <= frame.lengthSlack());
    }

    void explainsAZeroNormal()
    {
        QFETCH_GLOBAL(Frame, frame);
        QCOMPARE(bounceOff<2>(frame.vector(4, 2), Vec2::Zero()).error(), Undefined::NoDirection);
    }
};

CAROM_TEST_SUITE(BounceTest)
#include "bounce_test.moc"
