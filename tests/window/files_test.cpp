#include "tests/support/small_level.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

#include <QMimeData>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class FilesTest : public QObject {
    Q_OBJECT

    const QByteArray m_point = "{'id': 'A', 'type': 'point', 'at': [0, 0]}";
    QTemporaryDir m_folder;

    QString written(const QString& name, const QByteArray& text) const
    {
        return writeFile(m_folder.filePath(name), text);
    }

private slots:
    void aBadFileLeavesTheOpenSceneAsItWas()
    {
        Workbench bench(m_point);
        bench.drag({0, 0}, {1, 1});
        QVERIFY(!bench.files().open(written("cut.carom", sceneText(m_point).chopped(9))));
        QVERIFY(bench.findChild<QMessageBox*>()->text().contains(
            "cut.carom:2:36: the file ends too soon"));
        QCOMPARE(bench.node("A").value().center(), Vec2(1, 1));
        QCOMPARE(bench.document().history().count(), 1);
    }

    void aFailedSaveKeepsTheWorkUnsaved()
    {
        Workbench bench(m_point);
        bench.drag({0, 0}, {1, 1});
        QVERIFY(!bench.files().saveAs(m_folder.filePath("no/folder.carom")));
        QVERIFY(bench.findChild<QMessageBox*>()->text().contains("folder.carom: cannot be saved"));
        QVERIFY(bench.isWindowModified());
    }

    void asksBeforeUnsavedWorkIsLost()
    {
        Workbench bench;
        const QString path = written("work.carom", sceneText(m_point));
        bench.files().open(path);
        bench.drag({0, 0}, {2, 2});
        bench.answerNext(QMessageBox::Cancel);
        QVERIFY(!bench.close());
        bench.answerNext(QMessageBox::Cancel);
        QVERIFY(!bench.files().open(SceneFiles::examples().front()));
        bench.answerNext(QMessageBox::Save);
        bench.files().startNew();
        QCOMPARE(bench.scene().objectCount(), 0);
        QCOMPARE(loadScene(path)->value(0).center(), Vec2(2, 2));
    }

    void reopeningWithDiscardGoesBackToTheFile()
    {
        Workbench bench;
        const QString path = written("again.carom", sceneText(m_point));
        bench.files().open(path);
        bench.drag({0, 0}, {2, 2});
        bench.answerNext(QMessageBox::Discard);
        QVERIFY(bench.files().open(path));
        QCOMPARE(bench.node("A").value().center(), Vec2(0, 0));
    }

    void savingTakesWhatIsStillBeingTyped()
    {
        Workbench bench;
        const QString path = written("typing.carom", sceneText(m_point));
        bench.files().open(path);
        bench.click(bench.widget<QLineEdit>("Title"));
        QTest::keyClicks(QApplication::focusWidget(), "Half");
        bench.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadScene(path)->settings().title, "Half");
    }

    void theMenusBakeAndExportTraces()
    {
        Workbench bench(
            "{'id': 'a', 'type': 'polygon', 'points': [[0, 0], [2, 0], [2, 1], [0, 1]]},"
            "{'id': 'b', 'type': 'polygon', 'points': [[2, 0], [4, 0], [4, 1], [2, 1]]},"
            "{'id': 'ball', 'type': 'ball', 'center': [1, 3], 'radius': 1, 'velocity': [0, -1]}");
        const auto writeThrough = [&](const QString& action, const QString& name) {
            bench.chooseFileNext(m_folder.filePath(name));
            bench.action(action)->trigger();
        };
        writeThrough("Bake Outlines…", "baked");
        QCOMPARE(loadScene(m_folder.filePath("baked.carom"))->walls().pieceCount(), 4);
        writeThrough("Export as CSV…", "path");
        QVERIFY(readFile(m_folder.filePath("path.csv")).contains("bounce,1,1,2,0,1,1,1,0,1,\"a\""));
    }

    void aDroppedFileOpens()
    {
        Workbench bench;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(written("größe.carom", sceneText(m_point)))});
        const QPoint at = bench.pixelOf({0, 0});
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(bench.windowHandle(), &enter);
        QApplication::sendEvent(bench.windowHandle(), &drop);
        QTRY_COMPARE(bench.windowTitle(), "größe.carom[*]");
        QVERIFY(bench.scene().find("A"));
    }
};

CAROM_TEST_SUITE(FilesTest)
#include "files_test.moc"
