#include "app/window/files/autosave.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/panels/level_panel.h"
#include "ui/panels/notice_bar.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <csignal>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace carom;
using namespace carom::test;

class NothingLostTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QByteArray pointAt(int x)
    {
        return sceneText("{'id': 'A', 'type': 'point', 'at': [" + QByteArray::number(x) + ", 0]}");
    }

    QString freshScene() const
    {
        return writeFile(m_folder.filePath(QTest::currentTestFunction() + QString(".carom")),
                         pointAt(0));
    }

    static QDir copiesFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    }
    static QStringList copies() { return copiesFolder().entryList({"*.carom"}); }

    static QString notices(const Workbench& bench)
    {
        QString text;
        for (const auto bars = bench.findChildren<NoticeBar*>(); const NoticeBar* bar : bars)
            text += bar->text();
        return text;
    }

    static Vec2 placeOfA(Workbench& bench) { return bench.node("A").value().center(); }

    /// Another process opens the file, moves A to (2, 2), and is killed.
    static void editAndBeKilled(const QString& path)
    {
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment() << "CAROM_VICTIM=" + path);
        victim.start(QCoreApplication::applicationFilePath(), {"nothing_lost_test"});
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 60'000);
        QVERIFY2(RecoveryCopy::abandoned().empty(), "A running Carom's copy is its own.");
        victim.kill();
        QVERIFY(victim.waitForFinished());
    }

private slots:
    void initTestCase()
    {
        if (const QString path = qEnvironmentVariable("CAROM_VICTIM"); !path.isEmpty()) {
            Workbench bench;
            bench.files().open(path);
            bench.drag({0, 0}, {2, 2});
            QTest::qWait(60'000);
            std::abort();
        }
    }

    void cleanup() { copiesFolder().removeRecursively(); }

    void workIsRecoveredAfterAKill()
    {
        const QString path = freshScene();
        editAndBeKilled(path);
        QCOMPARE(readFile(path), pointAt(0));

        Workbench bench;
        QVERIFY(bench.autosave().offerRecovery());
        QVERIFY(notices(bench).contains(QFileInfo(path).fileName()));
        bench.click(bench.widget<QPushButton>("Recover"));
        QTRY_VERIFY(bench.scene().find("A"));
        QCOMPARE(placeOfA(bench), Vec2(2, 2));
        QVERIFY(bench.isWindowModified());
        QCOMPARE(copies().size(), 1);
        bench.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadScene(path)->value(0).center(), Vec2(2, 2));
        QTRY_COMPARE(copiesFolder().entryList(QDir::Files), QStringList());
    }

    void recoveredWorkDoesNotOverwriteALaterSave()
    {
        const QString path = freshScene();
        editAndBeKilled(path);
        writeFile(path, pointAt(7));
        Workbench bench;
        bench.autosave().offerRecovery();
        bench.click(bench.widget<QPushButton>("Recover"));
        QTRY_VERIFY(bench.scene().find("A"));
        bench.answerNext(QMessageBox::Cancel);
        QVERIFY(!bench.files().save());
        QCOMPARE(readFile(path), pointAt(7));
    }

    void aCopyIsKeptUntilItIsDiscarded()
    {
        editAndBeKilled(freshScene());
        Workbench bench;
        bench.autosave().offerRecovery();
        bench.click(bench.widget<QPushButton>("Later"));
        QCoreApplication::processEvents();
        QVERIFY(bench.autosave().offerRecovery());
        bench.click(bench.widget<QPushButton>("Discard"));
        QTRY_VERIFY(copies().isEmpty());
        QVERIFY(!bench.autosave().offerRecovery());
    }

    void discardedWorkLeavesNoCopy()
    {
        Workbench bench;
        bench.files().open(freshScene());
        bench.drag({0, 0}, {1, 1});
        QTRY_COMPARE(copies().size(), 1);
        bench.answerNext(QMessageBox::Discard);
        QVERIFY(bench.close());
        QTRY_COMPARE(copiesFolder().entryList(QDir::Files), QStringList());
    }

    void aFullDiskLeavesTheFileAndTheWork()
    {
#ifdef Q_OS_UNIX
        Workbench bench;
        const QString path = freshScene();
        bench.files().open(path);
        bench.drag({0, 0}, {1, 1});
        {
            // Past this size a write fails, as it does on a full disk.
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &before);
                std::signal(SIGXFSZ, handler);
            });
            const rlimit small{20, before.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
            bench.key(Qt::Key_S, Qt::ControlModifier);
            std::ignore = QTest::qWaitFor([&bench] { return !notices(bench).isEmpty(); });
        }
        const QString message = bench.findChild<QMessageBox*>()->text();
        QVERIFY2(message.contains(path + ": cannot be saved: " + qt_error_string(EFBIG)),
                 qPrintable(message));
        QVERIFY(notices(bench).contains("would not survive a crash"));
        QCOMPARE(readFile(path), pointAt(0));
        QCOMPARE(QDir(m_folder.path()).entryList({QFileInfo(path).fileName() + "*"}).size(), 1);
        QVERIFY(bench.isWindowModified());
        QCOMPARE(placeOfA(bench), Vec2(1, 1));
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked()
    {
        Workbench bench;
        const QString path = freshScene();
        bench.files().open(path);
        bench.drag({0, 0}, {1, 1});
        // Of the same size, and perhaps in the same tick of the clock.
        writeFile(path, pointAt(7));
        bench.answerNext(QMessageBox::Cancel);
        QVERIFY(!bench.files().save());
        QCOMPARE(readFile(path), pointAt(7));
        bench.answerNext(QMessageBox::Yes);
        QVERIFY(bench.files().save());
        QCOMPARE(loadScene(path)->value(0).center(), Vec2(1, 1));

        // The same bytes written again are no change.
        writeFile(path, readFile(path));
        QVERIFY(bench.files().save());
    }

    void aCleanSceneFollowsItsFileAndCanGoBack()
    {
        Workbench bench;
        const QString path = freshScene();
        bench.files().open(path);
        writeFile(path, pointAt(3).chopped(4));
        QTRY_VERIFY(notices(bench).contains("ends too soon"));
        QVERIFY(bench.isWindowModified());
        QCOMPARE(placeOfA(bench), Vec2(0, 0));
        writeFile(path, pointAt(3));
        QTRY_COMPARE(placeOfA(bench), Vec2(3, 0));
        QVERIFY(notices(bench).isEmpty() && !bench.isWindowModified());
        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(placeOfA(bench), Vec2(0, 0));
        QVERIFY(bench.isWindowModified());
    }

    void unsavedWorkIsReloadedOnlyOnRequest()
    {
        Workbench bench;
        const QString path = freshScene();
        bench.files().open(path);
        bench.drag({0, 0}, {1, 1});
        writeFile(path, pointAt(3));
        QTRY_VERIFY(notices(bench).contains("changed by another program"));
        QCOMPARE(placeOfA(bench), Vec2(1, 1));
        bench.click(bench.widget<QPushButton>("Reload"));
        QTRY_COMPARE(placeOfA(bench), Vec2(3, 0));
        QCOMPARE(bench.selected(), QStringList{"A"});
        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(placeOfA(bench), Vec2(1, 1));
    }

    void aDeletedFileMakesTheWorkUnsaved()
    {
        Workbench bench;
        const QString path = freshScene();
        bench.files().open(path);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(bench.isWindowModified());
        bench.click(bench.widget<QPushButton>("Save It Again"));
        QTRY_VERIFY(loadScene(path));
    }

    void aLevelThatMovedCanBeFoundAgain()
    {
        QDir root(m_folder.path());
        const QString path = root.filePath("round.carom");
        Workbench bench;
        bench.files().open(writeFile(root.filePath("here.tmx"), smallLevel()));
        QVERIFY(bench.files().saveAs(path));
        bench.files().startNew();
        QVERIFY(root.rename("here.tmx", "there.tmx"));
        bench.answerNext(QMessageBox::Open);
        bench.chooseFileNext(root.filePath("there.tmx"));
        QVERIFY(bench.files().open(path));
        QVERIFY(bench.isWindowModified() && bench.files().save());
        QVERIFY(readFile(path).contains("\"there.tmx\""));
    }

    void saveAsKeepsALevelLinked()
    {
        QDir root(m_folder.path());
        QVERIFY(root.mkpath("game/maps") && root.mkpath("game/notes/deep"));
        Workbench bench;
        bench.files().open(writeFile(root.filePath("game/maps/room.tmx"), smallLevel()));
        QVERIFY(bench.files().saveAs(root.filePath("game/first.carom")));
        QVERIFY(bench.files().saveAs(root.filePath("game/notes/deep/second.carom")));
        bench.files().startNew();
        QVERIFY(root.rename("game", "moved"));
        for (const char* name : {"moved/first.carom", "moved/notes/deep/second.carom"}) {
            QVERIFY(bench.files().open(root.filePath(name)));
            QCOMPARE(bench.scene().walls().closest({20, 0})->at, Vec2(20, 100));
        }
    }

    void aLevelThatWasMadeEditableIsStillNotWritten()
    {
        Workbench bench;
        const QString path = writeFile(m_folder.filePath("own.tmx"), smallLevel());
        bench.files().open(path);
        bench.levelPanel().makeLevelEditable();
        bench.chooseFileNext(path);
        bench.action("Bake Outlines…")->trigger();
        QCOMPARE(readFile(path), smallLevel());
        QVERIFY(std::ranges::any_of(bench.findChildren<QMessageBox*>(), [](const QMessageBox* box) {
            return box->text().contains("own.tmx: the open scene came from this file");
        }));
    }
};

CAROM_TEST_SUITE(NothingLostTest)
#include "nothing_lost_test.moc"
