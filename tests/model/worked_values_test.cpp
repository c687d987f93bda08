#include "core/io/json/json_writer.h"
#include "tests/support/frames.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

class WorkedValuesTest : public QObject {
    Q_OBJECT

    /// In `objects`, P(x, y) is a point, V(x, y) a vector and L(n) a length of the plain scene.
    static Scene inFrame(const Frame& frame, QString objects)
    {
        static const QRegularExpression mark("([PVL])\\(([-\\d.]+)(?:, ([-\\d.]+))?\\)");
        for (QRegularExpressionMatch match; (match = mark.match(objects)).hasMatch();) {
            const double x = match.captured(2).toDouble();
            const double y = match.captured(3).toDouble();
            const Vec2 pair = match.captured(1) == "P" ? frame.point(x, y) : frame.vector(x, y);
            const std::string text = match.captured(1) == "L" ? exactText(frame.length(x))
                                                              : "[" + exactText(pair.x()) + ", " +
                                                                    exactText(pair.y()) + "]";
            objects.replace(match.capturedStart(), match.capturedLength(),
                            QString::fromStdString(text));
        }
        return sceneOf(objects.toUtf8());
    }

private slots:
    void initTestCase_data() { addFrameRows(); }

    void perpendicularsAndAngles()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene =
            inFrame(frame, "{'id': 'a', 'type': 'vector', 'from': P(0, 0), 'to': P(2, 3)},"
                           "{'id': 'left', 'type': 'perpendicular', 'of': 'a', 'turn': 'left'},"
                           "{'id': 'right', 'type': 'perpendicular', 'of': 'a', 'turn': 'right'},"
                           "{'id': 'x', 'type': 'ray', 'from': P(0, 0), 'to': P(1, 0)},"
                           "{'id': 'diagonal', 'type': 'vector', 'to': V(1, 1)},"
                           "{'id': 'angle', 'type': 'angle', 'between': ['x', 'diagonal']}");
        COMPARE_NEAR(resultOf<Vec2>(scene, "left", "vector"), frame.vector(-3, 2),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "right", "vector"), frame.vector(3, -2),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<double>(scene, "angle", "degrees"), 45, 60 * frame.slack());
        COMPARE_NEAR(resultOf<double>(scene, "angle", "cos"), std::sqrt(0.5), frame.slack());
        COMPARE_NEAR(resultOf<double>(scene, "angle", "dot"), frame.scale * frame.scale,
                     frame.scale * frame.lengthSlack());
    }

    void vectorProjections()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene =
            inFrame(frame, "{'id': 'a', 'type': 'vector', 'from': P(0, 0), 'to': P(3, 4)},"
                           "{'id': 'b', 'type': 'segment', 'from': P(0, 0), 'to': P(2, 1)},"
                           "{'id': 'x', 'type': 'vector', 'to': V(5, 0)},"
                           "{'id': '-a', 'type': 'scaled', 'of': 'a'},"
                           "{'id': '-3b', 'type': 'scaled', 'of': 'b', 'by': -3},"
                           "{'id': 'onX', 'type': 'projection', 'of': 'a', 'onto': 'x'},"
                           "{'id': 'p', 'type': 'projection', 'of': 'a', 'onto': 'b'},"
                           "{'id': 'q', 'type': 'projection', 'of': '-a', 'onto': '-3b'}");
        COMPARE_NEAR(resultOf<double>(scene, "onX", "signedLength"), frame.length(3),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "p", "vector"), frame.vector(4, 2), frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "p", "rejection"), frame.vector(-1, 2),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "q", "vector"), frame.vector(-4, -2),
                     frame.lengthSlack());
    }

    void pointOntoLineSegmentAndRay()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene = inFrame(
            frame, "{'id': 'onLine', 'type': 'projection', 'of': 'C', 'onto': 'line'},"
                   "{'id': 'onSegment', 'type': 'projection', 'of': 'C', 'onto': 'segment'},"
                   "{'id': 'onRay', 'type': 'projection', 'of': 'C', 'onto': 'ray'},"
                   "{'id': 'line', 'type': 'line', 'from': 'A', 'to': 'B'},"
                   "{'id': 'segment', 'type': 'segment', 'from': 'A', 'to': 'B'},"
                   "{'id': 'ray', 'type': 'ray', 'from': 'B', 'to': 'A'},"
                   "{'id': 'A', 'type': 'point', 'at': P(1, 1)},"
                   "{'id': 'B', 'type': 'point', 'at': P(5, 1)},"
                   "{'id': 'C', 'type': 'point', 'at': P(7, 4)}");
        COMPARE_NEAR(resultOf<Vec2>(scene, "onLine", "at"), frame.point(7, 1), frame.lengthSlack());
        COMPARE_NEAR(resultOf<double>(scene, "onLine", "t"), 1.5, frame.slack());
        COMPARE_NEAR(resultOf<double>(scene, "onLine", "distance"), frame.length(3),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "onSegment", "at"), frame.point(5, 1),
                     frame.lengthSlack());
        QCOMPARE(resultOf<double>(scene, "onSegment", "t"), 1.0);
        COMPARE_NEAR(resultOf<double>(scene, "onSegment", "distance"), frame.length(std::sqrt(13)),
                     frame.lengthSlack());
        QCOMPARE(resultOf<double>(scene, "onRay", "t"), 0.0);
    }

    void circleAgainstLine()
    {
        QFETCH_GLOBAL(Frame, frame);
        for (const auto& [radius, state] :
             {std::pair{2, "apart"}, {3, "touching"}, {4, "overlapping"}}) {
            const Scene scene = inFrame(
                frame, QString("{'id': 'line', 'type': 'line', 'from': P(1, 1), 'to': P(5, 1)},"
                               "{'id': 'ball', 'type': 'ball', 'center': P(3, 4), 'radius': L(%1)},"
                               "{'id': 'd', 'type': 'distance', 'between': ['ball', 'line']}")
                           .arg(radius));
            COMPARE_NEAR(resultOf<double>(scene, "d", "distance"), frame.length(3 - radius),
                         frame.lengthSlack());
            QCOMPARE(resultOf<QString>(scene, "d", "state"), state);
            QCOMPARE(resultOf<QString>(scene, "ball", "state"), state);
        }
    }

    void cartOnASlope()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene =
            inFrame(frame, "{'id': 'g', 'type': 'vector', 'to': V(0, -10)},"
                           "{'id': 'slope', 'type': 'segment', 'from': P(0, 3), 'to': P(4, 0)},"
                           "{'id': 'a', 'type': 'projection', 'of': 'g', 'onto': 'slope'}");
        COMPARE_NEAR(resultOf<Vec2>(scene, "a", "vector"), frame.vector(4.8, -3.6),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<double>(scene, "a", "signedLength"), frame.length(6),
                     frame.lengthSlack());
    }

    void characterAgainstAPolygon()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene = inFrame(
            frame,
            "{'id': 'ground', 'type': 'polygon', 'points': [P(0, 0), P(4, 0), P(4, -3), P(0, -3)]},"
            "{'id': 'hero', 'type': 'ball', 'center': P(2, 0.5), 'radius': L(1)},"
            "{'id': 'd', 'type': 'distance', 'between': ['hero', 'ground']}");
        const auto closest = resultOf<std::array<Vec2, 2>>(scene, "d", "closest");
        COMPARE_NEAR(closest[1], frame.point(2, 0), frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "d", "push"), frame.vector(0, 0.5), frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "hero", "push"), frame.vector(0, 0.5),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<double>(scene, "ground", "area"), 12 * frame.scale * frame.scale,
                     10 * frame.scale * frame.lengthSlack());
    }

    void bounces()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene = inFrame(
            frame,
            "{'id': 'wall', 'type': 'segment', 'from': P(6, 12), 'to': P(14, 4)},"
            "{'id': 'swapped', 'type': 'segment', 'from': P(14, 4), 'to': P(6, 12)},"
            "{'id': 'S', 'type': 'vector', 'to': V(4, 2)},"
            "{'id': 'ball', 'type': 'ball', 'center': P(0, 0), 'radius': 0, 'velocity': 'S'},"
            "{'id': 'ofVector', 'type': 'bounce', 'of': 'S', 'off': 'wall'},"
            "{'id': 'offSwapped', 'type': 'bounce', 'of': 'S', 'off': 'swapped'},"
            "{'id': 'ofBall', 'type': 'bounce', 'of': 'ball', 'off': 'wall'},"
            "{'id': 'back', 'type': 'bounce', 'of': 'ofBall', 'off': 'wall'}");
        for (const char* id : {"ofVector", "offSwapped", "ofBall"}) {
            COMPARE_NEAR(resultOf<Vec2>(scene, id, "incoming"), frame.vector(4, 2),
                         frame.lengthSlack());
            COMPARE_NEAR(resultOf<Vec2>(scene, id, "n"), frame.vector(-3, -3), frame.lengthSlack());
            COMPARE_NEAR(resultOf<Vec2>(scene, id, "tangent"), frame.vector(1, -1),
                         frame.lengthSlack());
            COMPARE_NEAR(resultOf<Vec2>(scene, id, "outgoing"), frame.vector(-2, -4),
                         frame.lengthSlack());
        }
        COMPARE_NEAR(resultOf<double>(scene, "ofBall", "time"), 3, frame.slack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "ofBall", "contact"), frame.point(12, 6),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "back", "outgoing"), frame.vector(4, 2),
                     frame.lengthSlack());
    }

    void bouncesOffEndsAndCircles()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene =
            inFrame(frame, "{'id': 'wall', 'type': 'segment', 'from': P(0, 0), 'to': P(10, 0)},"
                           "{'id': 'post', 'type': 'circle', 'center': P(10, 0), 'radius': L(5)},"
                           "{'id': 'ball', 'type': 'ball', 'center': P(13, 10), 'radius': L(5), "
                           "'velocity': V(0, -1)},"
                           "{'id': 'S', 'type': 'vector', 'from': P(13, 10), 'to': P(13, 9)},"
                           "{'id': 'offEnd', 'type': 'bounce', 'of': 'ball', 'off': 'wall'},"
                           "{'id': 'offCircle', 'type': 'bounce', 'of': 'S', 'off': 'post'}");
        COMPARE_NEAR(resultOf<double>(scene, "offEnd", "time"), 6, frame.slack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "offEnd", "outgoing"), frame.vector(0.96, 0.28),
                     frame.lengthSlack());
        COMPARE_NEAR(resultOf<Vec2>(scene, "offCircle", "outgoing"), frame.vector(0.96, 0.28),
                     frame.lengthSlack());
    }

    void undefinedResultsSayWhy()
    {
        QFETCH_GLOBAL(Frame, frame);
        const Scene scene =
            inFrame(frame, "{'id': 'C', 'type': 'point', 'at': P(5, 5)},"
                           "{'id': 'dot', 'type': 'segment', 'from': P(2, 1), 'to': P(2, 1)},"
                           "{'id': 'line', 'type': 'line', 'from': P(2, 1), 'to': P(2, 1)},"
                           "{'id': 'a', 'type': 'vector', 'to': V(3, 4)},"
                           "{'id': 'away', 'type': 'ball', 'center': P(2, 2), 'radius': L(1), "
                           "'velocity': V(0, 1)},"
                           "{'id': 'onDot', 'type': 'projection', 'of': 'C', 'onto': 'dot'},"
                           "{'id': 'onZero', 'type': 'projection', 'of': 'a', 'onto': 'dot'},"
                           "{'id': 'onLine', 'type': 'projection', 'of': 'C', 'onto': 'line'},"
                           "{'id': 'further', 'type': 'distance', 'between': ['onLine', 'C']},"
                           "{'id': 'miss', 'type': 'bounce', 'of': 'away', 'off': 'dot'}");
        COMPARE_NEAR(resultOf<double>(scene, "onDot", "distance"), frame.length(5),
                     frame.lengthSlack());
        QCOMPARE(nodeOf(scene, "line").whyUndefined(), describe(Undefined::CoincidentPoints));
        QCOMPARE(nodeOf(scene, "onZero").whyUndefined(), describe(Undefined::OntoZeroVector));
        QCOMPARE(nodeOf(scene, "miss").whyUndefined(), describe(Undefined::NeverMeets));
        QVERIFY(nodeOf(scene, "further").whyUndefined().startsWith("it depends on \"line\""));
    }
};

CAROM_TEST_SUITE(WorkedValuesTest)
#include "worked_values_test.moc"
