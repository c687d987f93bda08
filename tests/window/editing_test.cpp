#include "tests/support/frames.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/panels/number_edit.h"
#include "ui/panels/object_list.h"

#include <QClipboard>
#include <QStatusBar>

using namespace carom;
using namespace carom::test;

class EditingTest : public QObject {
    Q_OBJECT

    const QByteArray m_objects =
        "{'id': 'wall', 'type': 'segment', 'from': 'A', 'to': [6, -4]},"
        "{'id': 'A', 'type': 'point', 'at': [-6, -4]},"
        "{'id': 'ball', 'type': 'ball', 'center': [0.123456789012, 0], 'radius': 1}";

    static QPoint cellOf(Workbench& bench, int row, int column)
    {
        ObjectList& list = bench.objectList();
        return list.viewport()->mapTo(&bench,
                                      list.visualRect(list.model()->index(row, column)).center());
    }

private slots:
    void everyNumberCanBeTyped()
    {
        Workbench bench(m_objects);
        bench.typeInto("Gravity y", "-9,8");
        QCOMPARE(bench.scene().settings().gravity, Vec2(0, -9.8));
        bench.click({0, 0.5});
        bench.typeInto("Centre y", "2.5");
        bench.typeInto("Velocity x", "1e1");
        bench.typeInto("Restitution", "0.5");
        QCOMPARE(bench.ball("ball"), (Ball{{0.123456789012, 2.5}, 1, {10, 0}, 0.5}));
        bench.click({-3, -4});
        bench.typeInto("From x", "-7");
        QCOMPARE(bench.node("A").value().center(), Vec2(-7, -4));

        for (int step = 0; step < 5; ++step)
            bench.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(savedText(bench.scene()), savedText(sceneOf(m_objects)));
    }

    void badNumbersAndNamesAreRefusedWithAReason()
    {
        Workbench bench(m_objects);
        bench.click({0, 0.5});
        for (const auto& [field, text, reason] :
             {std::tuple{"Radius", "-1", "Radius must be from 0"},
              {"Radius", "inf", "not a plain number"},
              {"Friction", "2", "from 0 to 1"},
              {"Name", "wall", "already named"}}) {
            bench.typeInto(field, text);
            QVERIFY2(bench.statusBar()->currentMessage().contains(reason), text);
            QVERIFY(bench.widget<QLineEdit>(field)->text() != text);
        }
        QCOMPARE(bench.document().history().count(), 0);
        QVERIFY(!parseTypedNumber("1,000"));
        QCOMPARE(parseTypedNumber(" −0,125 "), -0.125);
    }

    void theListRenamesHidesAndLocks()
    {
        Workbench bench(m_objects);
        bench.mouse(QTest::MouseClick, cellOf(bench, 1, ObjectTable::Name));
        QCOMPARE(bench.selected(), QStringList{"A"});
        bench.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Start");
        bench.key(Qt::Key_Return);
        QTRY_VERIFY(savedText(bench.scene()).contains("\"from\": \"Start\""));

        bench.mouse(QTest::MouseClick, cellOf(bench, 2, ObjectTable::Shown));
        bench.mouse(QTest::MouseClick, cellOf(bench, 0, ObjectTable::Locked));
        QVERIFY(!bench.labels().contains("ball"));
        QVERIFY(bench.node("wall").object().locked);
        bench.click({-3, -4});
        QVERIFY(bench.objectList().selectionModel()->isRowSelected(0));
    }

    void copiesPastesDuplicatesAndDeletes()
    {
        Workbench bench(m_objects);
        bench.key(Qt::Key_A, Qt::ControlModifier);
        bench.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(bench.scene().objectCount(), 0);
        bench.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(savedText(bench.scene()), savedText(sceneOf(m_objects)));
        bench.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(bench.selected(), (QStringList{"wall1", "B", "ball1"}));
        QCOMPARE(bench.shape<Straight>("wall1"), (Straight{{-5, -5}, {7, -5}}));
        bench.key(Qt::Key_Delete);
        QCOMPARE(bench.scene().objectCount(), 3);

        QGuiApplication::clipboard()->setText("hello");
        bench.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(bench.statusBar()->currentMessage().contains("Nothing was pasted"));
    }

    void nudgesMergeAndVanishIfTheyCancel()
    {
        Workbench bench(m_objects);
        bench.click({-3, -4});
        bench.key(Qt::Key_Up);
        bench.key(Qt::Key_Up);
        QCOMPARE(bench.shape<Straight>("wall"), (Straight{{-6, -3}, {6, -3}}));
        QCOMPARE(bench.document().history().count(), 1);
        bench.key(Qt::Key_Down);
        bench.key(Qt::Key_Down);
        QCOMPARE(bench.document().history().count(), 0);
    }
};

CAROM_TEST_SUITE(EditingTest)
#include "editing_test.moc"
