#include "tests/support/small_level.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/panels/level_panel.h"

#include <QListWidget>
#include <QSaveFile>
#include <QStatusBar>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class LevelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString freshLevel() const
    {
        return writeFile(m_folder.filePath(QTest::currentTestFunction() + QString(".tmx")),
                         smallLevel());
    }

    static double floorTop(Workbench& bench)
    {
        return bench.scene().walls().closest({20, 0})->at.y();
    }
    static double solidArea(Workbench& bench)
    {
        return resultOf<double>(bench.scene(), "level", "solidArea");
    }

    static void tick(Workbench& bench, const QString& layer)
    {
        auto* list = bench.widget<QListWidget>("Layers");
        const QRect row = list->visualItemRect(list->findItems(layer, Qt::MatchExactly).front());
        bench.mouse(QTest::MouseClick,
                    list->viewport()->mapTo(&bench, QPoint(row.left() + 10, row.center().y())));
    }

private slots:
    void aBallBouncesInALevelWhoseWallsAreNamed()
    {
        Workbench bench;
        QVERIFY(bench.files().open(freshLevel()));
        QVERIFY(bench.files().path().isEmpty());
        QCoreApplication::processEvents();
        QVERIFY(bench.labels().contains("Player"));

        bench.mouse(QTest::MouseMove, bench.pixelOf({120, 100}));
        QCOMPARE(bench.labels().filter("Floor").size(), 1);
        bench.drag({120, 110}, {140, 80});
        QCOMPARE(floorTop(bench), 100.0);

        bench.key(Qt::Key_B);
        bench.drag({80, 70}, {80, 100});
        QCOMPARE(resultOf<QString>(bench.scene(), "ball1", "state"), "touching");
    }

    void layersAreTickedAndUndone()
    {
        Workbench bench;
        bench.files().open(freshLevel());
        tick(bench, "Collisions");
        QVERIFY(bench.statusBar()->currentMessage().contains("At least one layer"));
        tick(bench, "Props");
        QTRY_COMPARE(solidArea(bench), 4100.0);
        tick(bench, "Collisions");
        QTRY_COMPARE(solidArea(bench), 100.0);
        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(solidArea(bench), 4100.0);
        bench.click(bench.widget<QPushButton>("Automatic"));
        QTRY_COMPARE(solidArea(bench), 4000.0);

        bench.click(bench.widget<QPushButton>("Make Editable"));
        QVERIFY(bench.scene().find("polygon1"));
        QVERIFY(!bench.levelPanel().isVisible());
    }

    void reloadsWhenSavedAndKeepsTheLastGoodLevel()
    {
        Workbench bench;
        const QString path = freshLevel();
        bench.files().open(path);
        bench.canvas().setView({{100, 100}, 2, bench.canvas().view().size, true});
        bench.document().editObject("Hide", 0, [](Object& level) { level.hidden = true; });

        for (const int top : {110, 120}) {
            QSaveFile byRenaming(path);
            QVERIFY(byRenaming.open(QIODevice::WriteOnly));
            byRenaming.write(smallLevel(top));
            QVERIFY(byRenaming.commit());
            QTRY_COMPARE(floorTop(bench), double(top));
        }
        writeFile(path, smallLevel(130).left(200));
        QTRY_VERIFY(bench.statusBar()->currentMessage().contains(".tmx:"));
        QCOMPARE(floorTop(bench), 120.0);
        writeFile(path, smallLevel(130));
        QTRY_COMPARE(floorTop(bench), 130.0);
        QCOMPARE(bench.document().history().count(), 1);
        QCOMPARE(bench.canvas().view().scale, 2.0);

        // Undo does not bring back the level as it was read before.
        bench.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(floorTop(bench), 130.0);
    }

    void tileArtIsDimmedAndHasNoSeams()
    {
        Workbench bench;
        QVERIFY(bench.files().open(":/examples/levels/meadow.tmx"));
        bench.canvas().setView({{384, 224}, 1.037, bench.canvas().view().size, true});
        bench.key(Qt::Key_G);
        const auto lightestInTopRow = [&bench] {
            bench.waitUntilSharp();
            const QImage row =
                bench.grab(QRect(bench.pixelOf({40, 13}), bench.pixelOf({730, 13}))).toImage();
            int lightest = 0;
            for (int x = 0; x < row.width(); ++x)
                lightest = std::max(lightest, qGray(row.pixel(x, 0)));
            return lightest;
        };
        const int withArt = lightestInTopRow();
        bench.key(Qt::Key_A);
        QVERIFY(withArt < lightestInTopRow() - 15);
    }
};

CAROM_TEST_SUITE(LevelsTest)
#include "levels_test.moc"
