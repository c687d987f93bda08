#include "tests/checks/sketch.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class EngineLimitsTest : public QObject {
    Q_OBJECT

    static QString broken(const Scene& scene, CheckSettings settings, const char* engine)
    {
        settings.engine = findEngine(engine);
        QStringList rules;
        for (const Finding& finding : Sketch::only(checkScene(scene, settings), "engine-limit"))
            rules << finding.rule;
        return rules.join(u' ');
    }
    static QString broken(const Sketch& drawn, const char* engine)
    {
        return broken(drawn.scene(), drawn.settings, engine);
    }

private slots:
    void concaveIsMadeConvex()
    {
        Sketch cup = Sketch().polygon(
            "cup", {{0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 1}, {2, 1}, {2, 4}, {0, 4}});
        for (const char* engine : {"box2d", "box2d-2.4", "chipmunk", "unity"})
            QCOMPARE(broken(cup, engine), "concave");
        QCOMPARE(broken(cup, "godot"), "");
        cup.settings.engine = findEngine("box2d");
        QVERIFY(cup.found("engine-limit").at(0).places == Corners({{4, 1}, {2, 1}}));
    }

    void cornersAreCounted()
    {
        QCOMPARE(broken(Sketch().polygon("a", roundOf({0, 0}, 3, 8)), "box2d"), "");
        QCOMPARE(broken(Sketch().polygon("a", roundOf({0, 0}, 3, 9)), "box2d"), "vertex-count");
        QCOMPARE(broken(Sketch().polygon("a", roundOf({0, 0}, 3, 9)), "chipmunk"), "");
    }

    void verticesTooClose()
    {
        const auto triangle = [](double h) {
            return Sketch().polygon("a", {{0, 0}, {1, 0}, {1, h}});
        };
        QCOMPARE(broken(triangle(0.01), "box2d-2.4"), "");
        QCOMPARE(broken(triangle(0.01), "box2d"), "too-small");
        QCOMPARE(broken(triangle(0.003), "box2d-2.4"), "");
        QCOMPARE(broken(triangle(0.002), "box2d-2.4"), "too-small");
        QCOMPARE(broken(triangle(0.021), "box2d"), "");
        QCOMPARE(broken(triangle(0.019), "box2d"), "too-small");
        QCOMPARE(broken(Sketch().polygon("a", {{0, 0}, {1, 0}, {1, 1}, {0.99, 1}}), "box2d"),
                 "weld");

        Sketch inPixels = triangle(0.5);
        QCOMPARE(broken(inPixels, "box2d"), "");
        inPixels.settings.pixelsPerMetre = 32;
        QCOMPARE(broken(inPixels, "box2d"), "too-small");
    }

    void chains()
    {
        const Sketch loop = Sketch().chain("a", {{0, 0}, {4, 0}, {4, 3}, {0, 3}, {0, 0}}, true);
        QCOMPARE(broken(loop, "box2d-2.4"), "edge-length");
        const Sketch three = Sketch().chain("a", {{0, 0}, {4, 0}, {4, 3}});
        QCOMPARE(broken(three, "box2d"), "chain-points");
        QCOMPARE(broken(three, "box2d-2.4"), "");
    }

    void windingUnderYDown()
    {
        const auto scene = [](const QByteArray& ball, const QByteArray& axis) {
            return sceneOf("{'id': 'a', 'type': 'polyline', 'closed': true, 'points': [[0, 0], [4, "
                           "0], [4, 3], [0, 3]]},"
                           "{'id': 'b', 'type': 'ball', 'radius': 0.5, 'center': " +
                               ball + "}",
                           "'yAxis': '" + axis + "', ");
        };
        QCOMPARE(broken(scene("[2, -3]", "down"), {}, "box2d-2.4"), "winding");
        QCOMPARE(broken(scene("[2, -3]", "up"), {}, "box2d-2.4"), "");
        QCOMPARE(broken(scene("[2, 1]", "up"), {}, "box2d"), "winding");
        QCOMPARE(broken(scene("[2, -3]", "down"), {}, "godot"), "");
    }

    void cannotBeDecomposed()
    {
        QCOMPARE(broken(Sketch().polygon("a", {{0, 0}, {4, 4}, {4, 0}, {0, 4}}), "godot"),
                 "decomposition");
    }

    void speedAndSize()
    {
        Sketch fast = Sketch().box("a", 0, 0, 9, 9);
        fast.settings.speed = 300;
        QCOMPARE(broken(fast, "box2d-2.4"), "speed-cap");
        QCOMPARE(broken(fast, "box2d"), "");
        const Sketch far = Sketch().box("a", 70'000, 0, 70'009, 9);
        QCOMPARE(broken(far, "godot"), "world-size");
        QCOMPARE(broken(far, "chipmunk"), "");
    }
};

CAROM_TEST_SUITE(EngineLimitsTest)
#include "engine_limits_test.moc"
