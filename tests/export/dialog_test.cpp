#include "app/window/appearance.h"
#include "app/window/export_dialog.h"
#include "core/io/figure/svg_writer.h"
#include "tests/export/print_shop.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/panels/figure_preview.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>

using namespace carom;
using namespace carom::test;

class DialogTest : public QObject {
    Q_OBJECT

    static const Sheet* previewIn(Workbench& bench)
    {
        return static_cast<FigurePreview*>(bench.widget<QWidget>("Preview"))->sheet();
    }

    static void tick(Workbench& bench, const QString& text)
    {
        auto* box = bench.widget<QCheckBox>(text);
        QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
    }

    static void typeWidth(Workbench& bench, const QString& text)
    {
        auto* width = bench.widget<QDoubleSpinBox>("Width");
        QVERIFY(QTest::qWaitForWindowActive(width->window()));
        QTest::keyClick(width, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(width, text);
    }

private slots:
    void initTestCase() { setUpAppearance(); }

    /// Set CAROM_SCREENSHOTS to a folder to keep a picture of the dialog.
    void thePreviewFollowsTheChoicesAndIsWhatIsSaved()
    {
        Workbench bench;
        QVERIFY(bench.files().open(SceneFiles::examples().front()));
        bench.activate();
        bench.key(Qt::Key_E, Qt::ControlModifier);
        ExportDialog& dialog = ExportDialog::of(bench);
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QVERIFY(bench.widget<QPushButton>("&Export…")->isDefault());
        QVERIFY(previewIn(bench)->captions.empty());
        tick(bench, "&Legend");
        tick(bench, "Wor&king");
        QTRY_COMPARE(previewIn(bench)->captions.size(), 2U);
        if (const QString folder = qEnvironmentVariable("CAROM_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(dialog.grab().save(folder + "/export.png"));

        typeWidth(bench, "2");
        QTRY_VERIFY(!bench.widget<QPushButton>("&Export…")->isEnabled());
        QVERIFY(bench.widget<QLabel>("Status")->text().contains("from 15 to 5000 mm"));
        typeWidth(bench, "127");
        QTest::keyClick(bench.widget<QComboBox>("Format"), Qt::Key_Down);
        QTest::keyClick(bench.widget<QComboBox>("Format"), Qt::Key_Down);
        QTest::keyClick(bench.widget<QComboBox>("Theme"), Qt::Key_Down);
        QTest::keyClick(bench.widget<QComboBox>("Unit"), Qt::Key_Down);
        QCOMPARE(bench.widget<QDoubleSpinBox>("Width")->value(), 960);
        QTRY_VERIFY(previewIn(bench) && previewIn(bench)->palette == Palette::Dark);
        const Vec2 size = 2 * previewIn(bench)->size;

        const PrintShop shop;
        auto* button = bench.widget<QPushButton>("&Export…");
        QTimer::singleShot(0, &bench, [&shop] {
            auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            QVERIFY(chooser);
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(shop.path("figure"));
            static_cast<QDialog*>(chooser)->accept();
        });
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(!dialog.isVisible());
        QCOMPARE(shop.image("figure.png").size(), QSize(960, int(size.y())));
        QVERIFY(qGray(shop.image("figure.png").pixel(0, 0)) < 40);
    }

    void overlaysAreExportedAndANoteMakesWay()
    {
        Workbench bench(
            "{'id': 'wall', 'type': 'segment', 'from': [5, -3], 'to': [5, 3]},"
            "{'id': 'ball', 'type': 'ball', 'center': [0, 0], 'radius': 0, 'velocity': [200, 9]},"
            "{'id': 'note', 'type': 'note', 'at': [9, 0], 'text': 'A note that takes most of a "
            "column'}");
        bench.action("Fixed Step")->trigger();
        bench.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(previewIn(bench)->captions.empty());
        QVERIFY(svgOf(*previewIn(bench), {}).contains(">tunnels<"));
        typeWidth(bench, "70");
        QTRY_COMPARE(previewIn(bench)->captions.size(), 1U);
        QCOMPARE(previewIn(bench)->captions.front().name, "notes");
    }

    void aFarSummitDoesNotShrinkTheScene()
    {
        Workbench bench(
            "{'id': 'wall', 'type': 'segment', 'from': [-6, -3], 'to': [6, -3]},"
            "{'id': 'ball', 'type': 'ball', 'center': [-3, 2], 'radius': 0, 'velocity': [60, -90]}",
            "'gravity': [0, -9.8], ");
        bench.key(Qt::Key_E, Qt::ControlModifier);
        Box wall;
        for (const auto& point : previewIn(bench)->namedPoints)
            wall.extend(point.at);
        QVERIFY(wall.sizes().x() > 300);
    }

    void itCropsToTheViewOrTheSelection()
    {
        Workbench bench("{'id': 'near', 'type': 'circle', 'center': [0, 0], 'radius': 2},"
                        "{'id': 'beside', 'type': 'point', 'at': [6, 0]},"
                        "{'id': 'far', 'type': 'point', 'at': [90, 0]}");
        bench.click(Vec2(2, 0));
        bench.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(previewIn(bench)->parts.size(), 3U);
        QTest::keyClick(bench.widget<QComboBox>("Crop"), Qt::Key_Down);
        QTRY_COMPARE(previewIn(bench)->parts.size(), 2U);
        QTest::keyClick(bench.widget<QComboBox>("Crop"), Qt::Key_Down);
        QTRY_COMPARE(previewIn(bench)->parts.size(), 1U);
        // The circle alone, with no halo or handle.
        QCOMPARE(previewIn(bench)->parts.front().marks.size(), 1U);
        QTest::keyClick(&ExportDialog::of(bench), Qt::Key_Escape);
        QVERIFY(!ExportDialog::of(bench).isVisible());
    }

    void itAddsWhatTheProblemsPanelFound()
    {
        Workbench bench(leakyRoom +
                        ", {'id': 'hero', 'type': 'ball', 'center': [5, 4], 'radius': 1.5}");
        bench.key(Qt::Key_F8);
        bench.key(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(bench.widget<QCheckBox>("F&indings and reach")->isEnabled());
        const auto findings = [&bench] {
            return std::ranges::count(previewIn(bench)->parts, QString("findings"),
                                      &Sheet::Part::name);
        };
        QCOMPARE(findings(), 0);
        tick(bench, "F&indings and reach");
        QTRY_COMPARE(findings(), 1);
    }

    void copyAsFigureGivesSvgAndAnImage()
    {
        Workbench bench(everyType);
        bench.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QMimeData* copied = QApplication::clipboard()->mimeData();
        QVERIFY(copied->data("image/svg+xml").contains("<g id=\"rock\">"));
        QVERIFY(inkOf(QApplication::clipboard()->image()).width() > 1000);
    }
};

CAROM_TEST_SUITE(DialogTest)
#include "dialog_test.moc"
