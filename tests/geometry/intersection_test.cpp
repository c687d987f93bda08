#include "core/geometry/intersection.h"
#include "tests/support/frames.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class IntersectionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addFrameRows(); }

    void straightsCrossOnlyWhereBothReach()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Straight base{frame.point(0, 0), frame.point(4, 0)};
        Straight upright{frame.point(1, 1), frame.point(1, 2)};
        QVERIFY(intersections(base, upright).empty());
        upright.extent = Extent::Ray;
        QVERIFY(intersections(base, upright).empty());
        upright.extent = Extent::Line;
        COMPARE_NEAR(intersections(base, upright).at(0), frame.point(1, 0), frame.lengthSlack());
        QVERIFY(intersections(base, base).empty());
    }

    void circlesCrossTwice()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Circle circle{frame.point(0, 0), frame.length(5)};
        const auto withRay =
            intersections(Straight{frame.point(0, 3), frame.point(1, 3), Extent::Ray}, circle);
        QCOMPARE(withRay.size(), 1);
        COMPARE_NEAR(withRay[0], frame.point(4, 3), frame.lengthSlack());
        const auto withCircle = intersections(circle, Circle{frame.point(4, 0), frame.length(3)});
        QCOMPARE(withCircle.size(), 2);
        COMPARE_NEAR(withCircle[0], frame.point(4, -3), frame.lengthSlack());
        COMPARE_NEAR(withCircle[1], frame.point(4, 3), frame.lengthSlack());
        QVERIFY(intersections(circle, Circle{frame.point(1, 0), frame.length(1)}).empty());
    }
};

CAROM_TEST_SUITE(IntersectionTest)
#include "intersection_test.moc"
