#include "core/geometry/vectors.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;

class VectorsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void findsPerpendiculars()
    {
        QFETCH_GLOBAL(Frame, frame);
        COMPARE_NEAR(leftOf(frame.vector(2, 3)), frame.vector(-3, 2), frame.lengthSlack());
        COMPARE_NEAR(rightOf(frame.vector(2, 3)), frame.vector(3, -2), frame.lengthSlack());
    }

    void measuresAngles()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto acute = angleBetween(frame.vector(1, 0), frame.vector(1, 1));
        COMPARE_NEAR(toDegrees(acute->radians), 45, 1e-12);
        COMPARE_NEAR(acute->cos, std::sqrt(0.5), 1e-15);
        QVERIFY(acute->dot > 0);
        QCOMPARE(angleBetween(frame.vector(2, 3), leftOf(frame.vector(2, 3)))->dot, 0.0);
        QVERIFY(angleBetween(frame.vector(1, 0), frame.vector(-1, 1))->dot < 0);
    }

    void keepsAnglesNearZeroAndStraight()
    {
        QFETCH_GLOBAL(Frame, frame);
        const auto same = angleBetween(frame.vector(1, 5), frame.vector(2, 10));
        COMPARE_NEAR(same->radians, 0, 1e-15);
        QVERIFY(same->cos <= 1);
        const auto opposite = angleBetween(frame.vector(1, 5), frame.vector(-2, -10));
        COMPARE_NEAR(toDegrees(opposite->radians), 180, 1e-12);
        COMPARE_NEAR(angleBetween(frame.vector(1, 0), frame.vector(1, 1e-9))->radians, 1e-9, 1e-15);
    }

    void turnsOntoTheAxis()
    {
        QFETCH_GLOBAL(Frame, frame);
        COMPARE_NEAR(*turnedWith(frame.vector(-4, 3), frame.vector(0, 7)),
                     Vec2(frame.scale * Vec2(3, 4)), frame.lengthSlack());
    }

    void explainsZeroVectors()
    {
        QFETCH_GLOBAL(Frame, frame);
        QCOMPARE(angleBetween(frame.vector(1, 0), Vec2::Zero()).error(), Undefined::NoDirection);
        QCOMPARE(unitVector(Vec2::Zero()).error(), Undefined::NoDirection);
        QCOMPARE(turnedWith(frame.vector(1, 0), Vec2::Zero()).error(), Undefined::NoDirection);
    }
};

CAROM_TEST_SUITE(VectorsTest)
#include "vectors_test.moc"
