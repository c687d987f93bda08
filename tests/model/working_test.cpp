#include "core/model/explain/numbers.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class WorkingTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Scene& scene, const char* id)
    {
        QStringList lines;
        for (const Working working = nodeOf(scene, id).explain({});
             const Working::Step& step : working.steps())
            lines << (plainText(step.rule) + ' ' + plainText(step.numbers)).trimmed();
        return lines;
    }

private slots:
    void showsTheFormulaThenTheNumbers()
    {
        const Scene scene =
            sceneOf("{'id': 'wall', 'type': 'segment', 'from': [6, 12], 'to': [14, 4]},"
                    "{'id': 'S', 'type': 'vector', 'to': [4, 2]},"
                    "{'id': 'hit', 'type': 'bounce', 'of': 'S', 'off': 'wall'}");
        QCOMPARE(
            linesOf(scene, "hit"),
            (QStringList{"n = −(S·N) N = −((4, 2)·(−0.707, −0.707)) (−0.707, −0.707) = (−3, −3)",
                         "T = S + n = (4, 2) + (−3, −3) = (1, −1)",
                         "F = T + n = (1, −1) + (−3, −3) = (−2, −4)",
                         "measured from N in = 18.4°,   out = 18.4°"}));
    }

    void termsHaveTheirObjectsColoursAndNames()
    {
        const Scene scene =
            sceneOf("{'id': 'a', 'type': 'vector', 'to': [3, 4], 'color': 'red', 'label': '%2'},"
                    "{'id': 'b', 'type': 'vector', 'to': [2, 1], 'color': 'teal'},"
                    "{'id': 'p', 'type': 'projection', 'of': 'a', 'onto': 'b'}");
        QCOMPARE(linesOf(scene, "p")[1],
                 "k = (%2·b) / (b·b) = ((3, 4)·(2, 1)) / ((2, 1)·(2, 1)) = 2");
        const Working::Step step = nodeOf(scene, "p").explain({}).steps()[1];
        for (const Term& term : step.rule + step.numbers) {
            QCOMPARE(term.ink == Ink::Red, term.text == "%2" || term.text == "(3, 4)");
            QCOMPARE(term.ink == Ink::Teal, term.text == "b" || term.text == "(2, 1)");
        }
    }

    void everyTypeButANoteExplainsItself()
    {
        const Scene scene = sceneOf(everyType);
        for (const Key key : scene.keys())
            QCOMPARE(Node(scene, key).explain({}).steps().isEmpty(),
                     scene.object(key).id == "remark");
    }

    void anUndefinedResultSaysWhy()
    {
        const Scene scene = sceneOf("{'id': 'zero', 'type': 'vector', 'to': [0, 0]}, {'id': 'u', "
                                    "'type': 'unit', 'of': 'zero'}");
        QCOMPARE(linesOf(scene, "u"), QStringList{describe(Undefined::NoDirection)});
    }

    void numbersReadAtAGlance()
    {
        QCOMPARE(formatNumber(-3.60555), "−3.61");
        QCOMPARE(formatNumber(100), "100");
        QCOMPARE(formatNumber(-4e-16), "0");
        QCOMPARE(formatNumber(0.000123456), "0.000123");
        QCOMPARE(formatPair({1e9 + 0.25, 1e9}), "(1000000000.25, 1000000000)");
    }
};

CAROM_TEST_SUITE(WorkingTest)
#include "working_test.moc"
