#include "app/window/appearance.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

using namespace carom;
using namespace carom::test;

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpAppearance(); }
    void cleanupTestCase() { setColorScheme(ColorScheme::System); }

    void eachIsDefinedLabelledAndInView_data()
    {
        QVERIFY(SceneFiles::examples().size() >= 10);
        QTest::addColumn<QString>("path");
        for (const QStringList paths = SceneFiles::examples(); const QString& path : paths)
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    /// Set CAROM_SCREENSHOTS to a folder to keep a picture of each, light and dark.
    void eachIsDefinedLabelledAndInView()
    {
        QFETCH(QString, path);
        Workbench bench;
        QVERIFY(bench.files().open(path));
        QCoreApplication::processEvents();
        QVERIFY(bench.files().path().isEmpty());
        QVERIFY(!bench.scene().settings().description.isEmpty());
        QVERIFY(!bench.working().plainText().startsWith("Nothing yet"));

        const std::vector<Drawing::Text> texts = bench.canvas().drawing().texts;
        for (const Key key : bench.scene().keys()) {
            const Node node(bench.scene(), key);
            QCOMPARE(node.whyUndefined(), QString());
            if (!node.object().hidden && !node.object().shownLabel().isEmpty())
                QVERIFY2(std::ranges::count(texts, key, &Drawing::Text::owner) > 0,
                         node.object().id.c_str());
        }
        for (const Drawing::Text& text : texts)
            for (const Drawing::Text& other : texts)
                QVERIFY2(&text == &other || !text.box.intersects(other.box), qPrintable(text.text));

        for (const bool dark : {false, true}) {
            setColorScheme(dark ? ColorScheme::Dark : ColorScheme::Light);
            QCoreApplication::processEvents();
            bench.waitUntilSharp();
            const QImage shot = bench.grab().toImage();
            QCOMPARE(qGray(shot.pixel(bench.canvas().mapTo(&bench, QPoint(200, 2)))) < 128, dark);
            if (const QString folder = qEnvironmentVariable("CAROM_SCREENSHOTS"); !folder.isEmpty())
                QVERIFY(
                    shot.save(QString("%1/%2-%3.png")
                                  .arg(folder, QTest::currentDataTag(), dark ? "dark" : "light")));
        }
    }
};

CAROM_TEST_SUITE(ExamplesTest)
#include "examples_test.moc"
