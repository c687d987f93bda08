#include "app/window/files/recent_files.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class FirstSceneTest : public QObject {
    Q_OBJECT

private slots:
    void threeDragsShowEveryAnswerAndSurviveUndoAndSaving()
    {
        Workbench bench;
        bench.key(Qt::Key_W);
        bench.drag({4, -4}, {4, 5});
        bench.key(Qt::Key_B);
        bench.drag({-4, -3}, {-3, -3});
        QVERIFY(bench.labels().contains("d = 7 · apart"));
        QVERIFY(bench.labels().contains("drag to throw"));
        bench.drag({-1.9, -3}, {0, -1});

        QCOMPARE(bench.ball("ball1"), (Ball{{-4, -3}, 1, {4, 2}}));
        for (const char* label : {"d = 7 · apart", "Q", "S", "N", "n", "T", "F"})
            QVERIFY2(bench.labels().contains(label), label);
        QCOMPARE(bench.labels().count("26.6°"), 2);
        QVERIFY(bench.working().plainText().contains("F = T + n   = (0, 2) + (−4, 0) = (−4, 2)"));
        QCOMPARE(bench.document().history().count(), 3);

        // The numbers follow before the button is let go.
        bench.pull(bench.pixelOf({-4.5, -3}), bench.pixelOf({3, 0}));
        QVERIFY(bench.labels().contains("d = −0.5 · overlapping"));
        QVERIFY(bench.labels().contains("push (−0.5, 0)"));
        QCOMPARE(bench.widget<QLineEdit>("State")->text(), "overlapping");
        bench.mouse(QTest::MouseRelease, bench.pixelOf({3, 0}));
        QCOMPARE(bench.ball("ball1"), (Ball{{3.5, 0}, 1, {4, 2}}));

        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.ball("ball1").center, Vec2(-4, -3));
        QVERIFY(bench.isWindowModified());

        const QTemporaryDir folder;
        const QString path = folder.filePath("first.carom");
        QVERIFY(bench.files().saveAs(path));
        QVERIFY(!bench.isWindowModified());
        bench.key(Qt::Key_Y, Qt::ControlModifier);
        bench.key(Qt::Key_S, Qt::ControlModifier);
        const QByteArray saved = savedText(bench.scene());

        bench.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(bench.scene().objectCount(), 0);
        QVERIFY(bench.files().open(recentFiles().front()));
        QCOMPARE(savedText(bench.scene()), saved);
        QVERIFY(bench.labels().contains("d = −0.5 · overlapping"));
    }
};

CAROM_TEST_SUITE(FirstSceneTest)
#include "first_scene_test.moc"
