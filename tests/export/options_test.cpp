#include "core/model/ball_path.h"
#include "tests/export/print_shop.h"
#include "tests/support/suite.h"
#include "ui/render/figure_export.h"
#include "ui/render/sheet_painter.h"

#include <QRegularExpression>

#include <random>

using namespace carom;
using namespace carom::test;

class OptionsTest : public QObject {
    Q_OBJECT

    PrintShop m_shop;

    /// What SVG makes of one `animate` element at that time.
    static double played(const QString& element, double time)
    {
        const auto numbers = [&element](const QString& name) {
            std::vector<double> all;
            const QString list = element.section(name + "=\"", 1).section(u'"', 0, 0).remove(u's');
            for (const QStringList parts = list.split(QRegularExpression("[; ]"));
                 const QString& part : parts)
                all.push_back(part.toDouble());
            return all;
        };
        const std::vector<double> times = numbers("keyTimes");
        const std::vector<double> values = numbers("values");
        const std::vector<double> splines = numbers("keySplines");
        const double part = time / numbers("dur").front();
        const auto key = std::size_t(std::ranges::upper_bound(times, part) - times.begin()) - 1;
        const auto bezier = [&](int axis, double s) {
            return 3 * s * (1 - s) *
                       ((1 - s) * splines.at(4 * key + axis) + s * splines.at(4 * key + 2 + axis)) +
                   s * s * s;
        };
        const double wanted = (part - times[key]) / (times.at(key + 1) - times[key]);
        double s = 0.5;
        for (int round = 2; round < 40; ++round)
            s += std::ldexp(bezier(0, s) < wanted ? 1 : -1, -round);
        return std::lerp(values[key], values[key + 1], bezier(1, s));
    }

private slots:
    void initTestCase()
    {
        m_shop.write("every.carom", sceneText(everyType));
        m_shop.write("empty.carom", sceneText(""));
        m_shop.write("level.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                  "<rect width='4' height='3'/></svg>");
        m_shop.write("linked.carom",
                     sceneText("{'id': 'l', 'type': 'level', 'file': 'level.svg'}"));
    }

    void theCropHoldsEveryLabelAndLittleElse()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 30; ++round) {
            const double unit = std::pow(10.0, int(random() % 9) - 4);
            const int count = 1 + int(random() % 6);
            QByteArrayList objects;
            for (int i = 0; i < count; ++i)
                objects << QString("{'id': 'p%1', 'type': 'point', 'at': [%2, %3], 'label': '%4'}")
                               .arg(i)
                               .arg(unit * double(random() % 1000))
                               .arg(unit * double(random() % 1000))
                               .arg(QString(1 + int(random() % 20), u'W'))
                               .toUtf8();
            const Sheet sheet = *sheetFor(sceneOf(objects.join(',')), {}, FigureFormat::Png);
            QCOMPARE(std::ranges::count(sheet.parts, 1,
                                        [](const Sheet::Part& part) { return part.lines.size(); }),
                     count);
            const QImage image = imageOf(sheet, 1);
            const QRect ink = inkOf(image);
            QVERIFY(image.width() <= 605);
            for (const int margin : {ink.left(), ink.top(), image.width() - 1 - ink.right(),
                                     image.height() - 1 - ink.bottom()})
                QVERIFY2(margin >= 2 && margin <= 12, qPrintable(QString::number(margin)));
        }
    }

    void aSceneLooksTheSameAtAnyScaleAndPlace()
    {
        const auto figureOf = [this](const char* from, const char* to) {
            m_shop.write("s.carom",
                         sceneText(QByteArray("{'id': 's', 'type': 'segment', 'from': ") + from +
                                   ", 'to': " + to + '}'));
            m_shop.exportFigure("s.carom", "s.png", "--width 100mm");
            return inkOf(m_shop.image("s.png"));
        };
        const QRect ink = figureOf("[0, 0]", "[1000, 500]");
        QVERIFY(ink.width() > 700);
        QCOMPARE(figureOf("[1e9, 1e9]", "[1000001000, 1000000500]"), ink);
        QCOMPARE(figureOf("[0, 0]", "[0.002, 0.001]"), ink);
    }

    void widthsAreExact()
    {
        CAROM_SUCCEEDS(m_shop.exportFigure("every.carom", "a.png", "--width 901px --dpi 150"));
        QCOMPARE(m_shop.image("a.png").width(), 901);
        CAROM_SUCCEEDS(m_shop.exportFigure("every.carom", "a.png", "--width 127mm --dpi 300"));
        QCOMPARE(m_shop.image("a.png").width(), 1500);
        QCOMPARE(qRound(m_shop.image("a.png").dotsPerMeterX() * 0.0254), 300);
        CAROM_SUCCEEDS(
            m_shop.exportFigure("every.carom", "a.svg", "--width 15mm --legend --working"));
        QVERIFY(m_shop.read("a.svg").contains(" width=\"15mm\""));
        CAROM_SUCCEEDS(m_shop.exportFigure("every.carom", "a.png", "--width 400px --view 0,0,8,2"));
        QCOMPARE(m_shop.image("a.png").size(), QSize(400, 100));
        CAROM_SUCCEEDS(m_shop.exportFigure("empty.carom", "a.pdf"));
    }

    void themes()
    {
        const auto imageIn = [this](const QString& theme) {
            m_shop.exportFigure(examplePath("04-vector-projection.carom"), theme + ".png",
                                "--theme " + theme);
            return m_shop.image(theme + ".png");
        };
        QCOMPARE(imageIn("light").pixel(0, 0), 0xffffffff);
        QVERIFY(!imageIn("light").allGray());
        QVERIFY(qGray(imageIn("dark").pixel(0, 0)) < 40);
        QCOMPARE(qAlpha(imageIn("transparent").pixel(0, 0)), 0);
        const QImage print = imageIn("print");
        QVERIFY(print.allGray() && !inkOf(print).isEmpty());
    }

    void eachOptionAddsItsGroup()
    {
        const auto has = [this](const QString& options, const QByteArray& group) {
            return m_shop.exportFigure("every.carom", "a.svg", options).status == 0 &&
                   m_shop.read("a.svg").count("<g id=\"" + group + "\">") == 1;
        };
        for (const QByteArray group : {"grid", "axes", "legend", "working"})
            QVERIFY2(has("--" + group, group) && !has({}, group), group);
        QVERIFY(has({}, "ball") && !has({}, "post"));
        QVERIFY(has({}, "remark") && !has("--no-notes", "remark"));
        QVERIFY(has("--select rock", "rock") && !has("--select rock", "B"));
    }

    void findingsAreDrawnOnRequest()
    {
        m_shop.write("leaky.carom", sceneText(leakyRoom));
        CAROM_SUCCEEDS(
            m_shop.exportFigure("leaky.carom", "a.svg", "--findings --sealed --radius 0.5"));
        QVERIFY(m_shop.read("a.svg").contains("<g id=\"findings\">"));
        QVERIFY(m_shop.read("a.svg").contains(">leak"));

        // A larger ball stays in, so only the room is tinted.
        CAROM_SUCCEEDS(m_shop.exportFigure(
            "leaky.carom", "a.png", "--findings --radius 1.5 --view -5,-6,15,14 --width 200px"));
        const QRgb inside = m_shop.image("a.png").pixel(110, 90);
        QVERIFY(qGreen(inside) > qRed(inside) + 10);
        QCOMPARE(m_shop.image("a.png").pixel(20, 20), 0xffffffff);
    }

    void theAnimationFollowsTheTrace_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("straight") << examplePath("15-billiards.carom");
        QTest::newRow("parabolas and slides") << examplePath("16-gravity.carom");
        QTest::newRow("a swing, then an escape") << m_shop.write(
            "swing.carom",
            sceneText("{'id': 'shelf', 'type': 'segment', 'from': [0, 0], 'to': [3, 0]}, {'id': "
                      "'ball', 'type': 'ball', 'center': [1, 1], 'radius': 1, 'velocity': [1, 0]}",
                      "'gravity': [0, -10], "));
    }

    void theAnimationFollowsTheTrace()
    {
        QFETCH(QString, path);
        CAROM_SUCCEEDS(m_shop.exportFigure(
            path, "a.svg", "--animate --speed 2 --view -20,-20,20,20 --width 2000px"));
        const QString svg = m_shop.read("a.svg");
        QVERIFY(!svg.contains("<script"));
        const QStringList elements = svg.split("<animate ");
        QCOMPARE(elements.size(), 3);
        const double duration = svg.section("dur=\"", 1).section(u's', 0, 0).toDouble();
        const Scene scene = *loadScene(path);
        const Path trace = pathOf(nodeOf(scene, "ball"));
        QVERIFY(2 * duration > trace.end.state.time - 1e-6);
        const Viewport view{Vec2::Zero(), 50, {2000, 2000}, scene.settings().yAxis == YAxis::Down};
        for (int step = 0; step < 200; ++step) {
            const double time = duration * step / 200;
            const Vec2 shown(played(elements[1], time), played(elements[2], time));
            const double error = (shown - view.toPage(trace.at(2 * time).center)).norm();
            QVERIFY2(error < 0.01, qPrintable(QString("%1 px at %2").arg(error).arg(time)));
        }
    }

    void badInputLeavesTheOldFile_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* input, const char* output, const char* options,
                            const char* message) {
            QTest::addRow("%s %s %s", input, output, options)
                << input << output << options << message;
        };
        row("every.carom", "old.bmp", "", "old.bmp: a figure's name must end in .svg");
        row("every.carom", "none/a.svg", "", "none/a.svg: cannot be saved");
        row("every.carom", "old.svg", "--width 80", "such as 80mm");
        row("every.carom", "old.svg", "--width nanmm", "from 15 to 5000 mm");
        row("every.carom", "old.svg", "--width -5px", "from 15 to 5000 mm");
        row("every.carom", "old.png", "--width 1e9px", "from 15 to 5000 mm");
        row("every.carom", "old.png", "--width 5000mm --dpi 2400", "past the limit");
        row("every.carom", "old.png", "--dpi 0", "from 24 to 2400 dpi");
        row("every.carom", "old.tex", "--width 4000mm", "limit of 1300 mm");
        row("every.carom", "old.svg", "--view 0,0,0,1", "a width and a height");
        row("every.carom", "old.svg", "--view 0,0,x,1", "\"x\" is not");
        row("every.carom", "old.svg", "--select nobody", "no object has the id \"nobody\"");
        row("every.carom", "old.svg", "--theme pink", "not \"pink\"");
        row("every.carom", "old.png", "--animate", "only SVG");
        row("empty.carom", "old.svg", "--animate", "no ball");
        row("level.svg", "./level.svg", "", "is read from this file");
        row("linked.carom", "level.svg", "", "is read from this file");
    }

    void badInputLeavesTheOldFile()
    {
        QFETCH(QString, input);
        QFETCH(QString, output);
        QFETCH(QString, options);
        QFETCH(QString, message);
        if (output.startsWith("old"))
            m_shop.write(output, "precious");
        const QByteArray before = m_shop.read(output);
        const PrintShop::Outcome outcome = m_shop.exportFigure(input, output, options);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.startsWith("carom: ") && outcome.err.contains(message),
                 qPrintable(outcome.err));
        QCOMPARE(m_shop.read(output), before);
    }
};

CAROM_TEST_SUITE(OptionsTest)
#include "options_test.moc"
