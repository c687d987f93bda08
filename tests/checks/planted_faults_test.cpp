#include "tests/checks/sketch.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class PlantedFaultsTest : public QObject {
    Q_OBJECT

    Frame m_frame;

    Sketch sketch() const { return Sketch(m_frame); }

    /// The only fault is of that check, there, and its fix, if it should have one, leaves none.
    void expect(const Sketch& drawn, const char* check, const Vec2& at,
                std::optional<double> size = {}, bool fixable = false) const
    {
        const auto found = drawn.found();
        COMPARE_CHECKS(found, check);
        COMPARE_NEAR(found[0].at, m_frame.point(at.x(), at.y()), 100 * m_frame.lengthSlack());
        if (size)
            COMPARE_NEAR(found[0].size.value(), m_frame.length(*size), 10 * m_frame.lengthSlack());
        if (!fixable)
            return;
        Scene scene = drawn.scene();
        const Edit undo = scene.apply(found[0].fix.value().edit(scene));
        COMPARE_CHECKS(Sketch::only(checkScene(scene, drawn.settings)), "");
        scene.apply(undo);
        QCOMPARE(savedText(scene), savedText(drawn.scene()));
    }

private slots:
    void initTestCase_data() { addTurnedFrameRows(); }
    void init()
    {
        QFETCH_GLOBAL(Frame, frame);
        m_frame = frame;
    }

    void gapBetweenSolids()
    {
        for (const double width : {0.0002, 0.01, 0.24})
            expect(
                sketch().box("a", -8, -2, 0, 0).box("b", width, -2, 8, 0).marker("spawn", {3, 4}),
                "gap", {width / 2, 0}, width, true);
    }

    void gapWithAFloorUnderIt()
    {
        expect(sketch().box("a", -8, -2, 0, 0).box("b", 0.1, -2, 8, 0).box("c", -8, -5, 8, -1),
               "gap", {0.05, 0}, 0.1, true);
    }

    void gapBetweenEnds()
    {
        expect(sketch().segment("a", {-8, 0}, {0, 0}).segment("b", {0.1, 0}, {8, 0}), "gap",
               {0.05, 0}, 0.1, true);
        expect(sketch().segment("a", {-8, 0}, {8, 0}).segment("b", {1, 0.2}, {1, 8}), "gap",
               {1, 0.1}, 0.2, true);
        expect(sketch().chain("a", {{0, 0}, {8, 0}, {8, 8}, {0, 8}, {0, 0.1}}), "gap", {0, 0.05},
               0.1, true);
        expect(sketch().segment("a", {-1, 0}, {0, 0}, "line").segment("b", {9, 0.2}, {9, 8}), "gap",
               {9, 0.1}, 0.2, true);
    }

    void gapUnderARoundShape()
    {
        expect(sketch().box("a", -8, -2, 8, 0).circle("b", {1, 4.1}, 4), "gap", {1, 0.05}, 0.1,
               true);
        expect(sketch().box("a", -8, -2, 8, 0).polygon("b", roundOf({1, 4.1}, 4, 90)), "gap",
               {1, 0.05}, 0.1);
    }

    void step()
    {
        for (const double lip : {0.001, 0.24})
            expect(sketch().box("a", -8, -2, 0, 0).box("b", 0, -2, 8, lip), "step", {0, lip / 2},
                   lip, true);
        expect(sketch().box("a", -8, -2, 3, 0).box("b", 0, -2, 8, 0.1), "step", {0, 0.05}, 0.1,
               true);
    }

    void stepInAThinWall()
    {
        expect(sketch().chain("a", {{-8, 0}, {0, 0}, {0, 0.1}, {8, 0.1}}), "step", {0, 0.05}, 0.1,
               true);
    }

    void wedge()
    {
        const double rise = 30 * std::tan(toRadians(10));
        const Sketch joined = sketch().chain("v", {{30, 0}, {0, 0}, {30, rise}});
        expect(joined, "wedge", {0, 0});
        COMPARE_NEAR(joined.found().at(0).degrees.value(), 10, 1e-4);
        expect(
            sketch().box("a", -5, -3, 30, 0).polygon("b", {{-3, -rise / 10}, {30, rise}, {-3, 9}}),
            "wedge", {0, 0});
    }

    void thinWall()
    {
        Sketch drawn = sketch().box("thin", 0, -5, 0.5, 5).box("thick", 10, -5, 14, 5);
        drawn.settings.speed = m_frame.length(2.51 * 60);
        expect(drawn, "thin-wall", {0.25, 0}, 0.5);
        drawn.settings.speed = m_frame.length(2.49 * 60);
        COMPARE_CHECKS(drawn.found(), "");
        drawn.settings.hz = 50;
        COMPARE_CHECKS(drawn.found(), "thin-wall");
    }

    void degenerate()
    {
        expect(sketch().polygon("a", {{0, 0}, {4, 0}, {4, 0}, {4, 3}, {0, 3}}), "degenerate",
               {4, 0}, {}, true);
        expect(sketch().chain("a", {{0, 0}, {4, 0}, {4, 3}, {0, 3}, {0, 0}}, true), "degenerate",
               {0, 0}, {}, true);
        expect(sketch().polygon("a", {{0, 0}, {2, 1}, {4, 2}}), "degenerate", {2, 1}, {}, true);
        expect(sketch().segment("a", {2, 1}, {2, 1}), "degenerate", {2, 1}, {}, true);
        expect(sketch().segment("a", {1.99, 1}, {2.01, 1}), "degenerate", {2, 1}, {}, true);
        expect(sketch().circle("a", {2, 1}, 0), "degenerate", {2, 1}, {}, true);
    }

    void selfIntersection()
    {
        expect(sketch().polygon("a", {{0, 0}, {4, 4}, {4, 0}, {0, 4}}), "self-intersection",
               {2, 2});
        expect(sketch().polygon("a", {{0, 0}, {2, 2}, {4, 4}, {4, 0}, {2, 2}, {0, 4}}),
               "self-intersection", {2, 2});
        Corners many = roundOf({0, 0}, 50, 200);
        std::swap(many[70], many[71]);
        many[70] *= 1.2;
        many[71] *= 1.2;
        QCOMPARE(sketch().polygon("a", many).found("self-intersection").size(), 1U);
    }

    void duplicate()
    {
        const Sketch drawn =
            sketch().box("a", 0, 0, 4, 2).polygon("b", {{4, 2}, {4, 0}, {0, 0}, {0, 2}});
        expect(drawn, "duplicate", {2, 1}, {}, true);
        QCOMPARE(drawn.found().at(0).objects, QStringList({"a", "b"}));
        expect(sketch().segment("a", {0, 0}, {4, 2}).chain("b", {{4, 2}, {0, 0}}), "duplicate",
               {2, 1}, {}, true);
        expect(sketch().circle("a", {2, 1}, 3).circle("b", {2, 1}, 3), "duplicate", {2, 1}, {},
               true);
    }

    void seam()
    {
        const auto seams =
            sketch().box("a", 0, 0, 4, 2).box("b", 4, 0, 8, 2).box("c", 8, 0, 12, 2).found("seam");
        QCOMPARE(seams.size(), 1U);
        QCOMPARE(seams[0].count, 4U);
        QCOMPARE(seams[0].severity, Severity::Note);
        QVERIFY(
            sketch().polygon("a", {{0, 0}, {4, 0}, {8, 0}, {8, 2}, {0, 2}}).found("seam").empty());
    }

    void spawnOverlap()
    {
        const Sketch drawn = sketch()
                                 .box("floor", -8, -2, 8, 0)
                                 .box("wall", -4, -1, -2, 8)
                                 .marker("spawn", {-1.25, 0.5});
        expect(drawn, "spawn-overlap", {-1.25, 0.5});
        COMPARE_NEAR(drawn.found().at(0).push.value(), m_frame.vector(0.25, 0.5),
                     m_frame.length(1e-4));
    }

    void tight()
    {
        const auto passage = [&](double width) {
            return sketch()
                .box("a", -4, 0, 0, 2)
                .box("b", width, 0, 6, 2)
                .marker("spawn", {1, 5})
                .found();
        };
        for (const double width : {1.99, 2.0, 2.01}) {
            COMPARE_CHECKS(passage(width), "tight");
            COMPARE_NEAR(passage(width)[0].size.value(), m_frame.length(width),
                         m_frame.length(1e-4));
        }
        COMPARE_CHECKS(sketch().box("a", -4, 0, 0, 2).box("b", 2, 0, 6, 2).found(), "tight");
        COMPARE_CHECKS(passage(2.03), "");
        COMPARE_CHECKS(passage(1.97), "");
    }

    void leak()
    {
        const auto room = [&](double hole) {
            Sketch drawn =
                sketch()
                    .chain("room", {{hole, 0}, {10, 0}, {10, 10}, {-10, 10}, {-10, 0}, {0, 0}})
                    .marker("spawn", {5, 5});
            drawn.settings.sealed = true;
            drawn.settings.skip << "tight";
            return drawn;
        };
        expect(room(2.002), "leak", {1.001, 0}, 2.002);
        COMPARE_NEAR(room(3).found().at(0).path.at(0), m_frame.point(5, 5), m_frame.lengthSlack());
        COMPARE_CHECKS(room(1.998).found(), "");
    }

    void unreachable()
    {
        const auto rooms = [&](double door) {
            return sketch()
                .chain("room", {{-10, 0}, {10, 0}, {10, 10}, {-10, 10}}, true)
                .segment("wall", {0, door}, {0, 11})
                .marker("spawn", {-5, 5})
                .marker("goal", {5, 5});
        };
        expect(rooms(1.5), "unreachable", {0, 0.75});
        COMPARE_NEAR(rooms(1.5).found().at(0).radius.value(), m_frame.length(0.75),
                     m_frame.length(1e-4));
        QCOMPARE(rooms(-1).found().at(0).radius, 0.0);
        COMPARE_CHECKS(rooms(2.5).found(), "");
    }

    void lookAlikesAreFine()
    {
        const auto floor = [&] { return sketch().box("floor", -40, -9, 40, 0); };
        const std::map<QString, Sketch> fine{
            {"overlapping solids", floor().box("a", 0, -1, 5, 3).circle("b", {5, 3}, 2)},
            {"abutting solids", floor().box("a", 40, -9, 50, 0).box("b", 0, 0, 3, 3)},
            {"rounding", floor().box("a", 40.00002, -9, 50, 0.00002)},
            {"a wide gap and a high step",
             floor().box("a", 40.26, -9, 50, 0).box("b", 0, -1, 9, 0.26)},
            {"a pebble near a wall", floor().circle("a", {0, 1.1}, 1)},
            {"a low ramp", floor().polygon("a", {{0, 0}, {9, 0}, {8, 0.1}, {1, 0.1}})},
            {"open and overshooting walls",
             sketch().segment("a", {0, 0}, {9, 0}).chain("b", {{4, -0.1}, {4, 5}, {9, 5}})},
            {"a circle's cusp", floor().circle("a", {0, 30}, 30).circle("b", {33, 30}, 3)},
            {"a fine curve's cusp", floor().polygon("a", roundOf({0, 3}, 3, 720))},
            {"a large curve's cusp", floor().polygon("a", roundOf({0, 150}, 150, 128))},
            {"a fine bowl", sketch().chain("a", roundOf({0, 0}, 3, 1000), true)},
            {"a V too short to enter", sketch().chain("a", {{6, 0}, {0, 0}, {6, 1}})},
            {"a wide V", sketch().chain("a", {{30, 0}, {0, 0}, {30, 8.1}})},
            {"a spike", sketch().polygon("a", {{30, 0}, {0, 0}, {30, 5}})},
            {"buried faults", floor()
                                  .box("a", 0, -6, 3, -3)
                                  .box("b", 3.1, -6, 6, -3)
                                  .box("c", 0, -6, 3, -3)
                                  .segment("d", {9, -2}, {9, -2})
                                  .polygon("e", {{10, -6}, {14, -2}, {14, -6}, {10, -2}})},
            {"a walled-in slit",
             floor().box("a", 0, -1, 3, 3).box("b", 3.1, -1, 6, 3).box("c", -1, 2, 7, 5)},
            {"a keyhole",
             sketch().polygon(
                 "a",
                 {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}})},
            {"a spawn on the floor", floor().circle("ball", {0, 1}, 1, "ball")},
        };
        for (const auto& [name, drawn] : fine)
            QVERIFY2(drawn.found().empty(), qPrintable(name + ": " + messagesOf(drawn.found())));
    }
};

CAROM_TEST_SUITE(PlantedFaultsTest)
#include "planted_faults_test.moc"
