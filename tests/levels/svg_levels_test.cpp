#include "tests/levels/written_level.h"

#include <QThread>

#include <random>

using namespace carom;
using namespace carom::test;

class SvgLevelsTest : public QObject {
    Q_OBJECT

    /// "BOX" stands for a square of side 10.
    static QByteArray drawing(QString body, const QString& prolog = {})
    {
        return (prolog +
                "<svg xmlns='http://www.w3.org/2000/svg' "
                "xmlns:xlink='http://www.w3.org/1999/xlink' "
                "xmlns:inkscape='urn:inkscape' width='5cm' height='5cm' viewBox='-100 0 400 "
                "200'>\n" +
                body.replace("BOX", "rect width='10' height='10'") + "</svg>")
            .toUtf8();
    }

    WrittenLevel m_files;

private slots:
    void measures_data()
    {
        constexpr double pi = std::numbers::pi;
        const char* const box = "0 0 10 10";
        const QString rings = "d='M0 0h10v10H0zM2 2h5v5H2z'/>";
        addMeasureColumns();
        addMeasures("a fill hides its stroke", "<BOX stroke='red' stroke-width='8'/>", box, 100);
        addMeasures("a stroke alone", "<BOX fill='none' stroke='red'/>", box, 0, 40);
        addMeasures("a fill closes", "<polyline points='0,0 10,0 10,10'/>", box, 50);
        addMeasures("no area", "<line x2='10' stroke='red'/><path d='M0 10h5h5' stroke='red'/>",
                    box, 0, 20);
        addMeasures("non-zero", "<path " + rings, box, 100);
        addMeasures("even-odd", "<path fill-rule='evenodd' " + rings, box, 75);
        addMeasures("non-zero hole", "<path d='M0 0h10v10H0zM2 2v5h5V2z'/>", box, 75);
        addMeasures("white cuts no hole",
                    "<BOX/><rect x='2' y='2' width='4' height='4' fill='#fff'/>", box, 100);
        addMeasures("round corners", "<rect width='100' height='50' rx='3.3'/>", "0 0 100 50",
                    5000 - (4 - pi) * 3.3 * 3.3);
        addMeasures("ellipse", "<circle r='10' transform='scale(2 1)'/>", "-20 -10 20 10",
                    200 * pi);
        addMeasures("ring", "<circle r='10' fill='none' stroke='red'/>", "-10 -10 10 10", 0,
                    20 * pi);
        addMeasures("minified arc", "<path d='M0 0a5 5 0 0110 0'/>", "0 -5 10 0", 12.5 * pi);
        addMeasures(
            "hidden",
            "<BOX/><g transform='translate(50)' stroke-width='0mm' stroke='red'><g "
            "display='none'><BOX display='inline'/></g>"
            "<BOX opacity='0'/><BOX style='visibility:hidden'/><BOX fill-opacity='0%'/><BOX "
            "fill='rgba(1,2,3,0)'/>"
            "<BOX fill='transparent'/><BOX "
            "fill='url(#none)'/><defs><BOX/></defs><symbol><BOX/></symbol>"
            "<clipPath><BOX/></clipPath><marker><BOX/></marker><inkscape:x><BOX/></inkscape:x></g>",
            box, 100);
        addMeasures("visible again",
                    "<g visibility='hidden'><BOX visibility='visible' fill='#ff0000'/></g>", box,
                    100);
        addMeasures("background", "<rect x='-100' width='100%' height='100%'/><BOX/>", box, 100);
        addMeasures("a vast disc is a background", "<circle r='1e9'/><BOX/>", box, 100);
        addMeasures("a disc that leaves the corners is not", "<circle cx='100' cy='100' r='201'/>",
                    "-101 -101 301 301", 126923);
        addMeasures("a frame is no background",
                    "<path fill-rule='evenodd' d='M-100 0h400v200h-400zM0 9h90v90H0z'/>",
                    "-100 0 300 200", 71900);
        addMeasures("units", "<rect x='-10in' y='72pt' width='25.4mm' height='10%'/>",
                    "-960 96 -864 116", 1920);
        addMeasures(
            "a later sheet beats attributes",
            "<BOX class='a b' fill='red' vector-effect='non-scaling-stroke'/><style><![CDATA[/* } "
            "*/.b{fill:none;stroke:red}]]></style>",
            box, 0, 40);
        addMeasures("style beats sheets",
                    "<style>#a{fill:none}</style><BOX id='a' style='fill:red'/>", box, 100);
        addMeasures(
            "selectors",
            "<style>svg g>rect[x]{display:none} rect{display:inline} .k{fill:red!important}</style>"
            "<g><BOX x='50'/><BOX class='k' style='fill:none'/></g>",
            box, 100);
        addMeasures("transform as style",
                    "<BOX style='transform:rotate(180deg);transform-origin:10px 5px'/>",
                    "10 0 20 10", 100);
        addMeasures("use",
                    "<use xlink:href='#a' x='5' transform='scale(2)' fill='none' "
                    "stroke='red'/><defs><BOX id='a'/></defs>",
                    "10 0 30 20", 0, 80);
        addMeasures("symbol",
                    "<symbol id='a' viewBox='0 0 10 10'><BOX/></symbol><use href='#a' width='40' "
                    "height='20'/>",
                    "10 0 30 20", 400);
        addMeasures("inner svg",
                    "<svg x='5' width='40' height='20' viewBox='-10 0 20 10' "
                    "preserveAspectRatio='none'><BOX/></svg>",
                    "25 0 45 20", 400);
        addMeasures(
            "switch",
            "<switch><foreignObject requiredExtensions='x'/><g><BOX/></g><BOX x='50'/></switch>",
            box, 100);
        addMeasures("many subpaths",
                    "<path fill='none' stroke='red' d='M0 0" +
                        QString("m2 0v1m0-1h1v1h-1z").repeated(9000) + "'/>",
                    "2 0 18001 1", 0, 45000);
        addMeasures("longer than Qt reads",
                    "<path d='M0 0v-1" + QString(" h1 v.5 h1 v-.5").repeated(10000) +
                        "V0zm0 5h1v1h-1'/>",
                    "0 -1 20000 6", 15001);
    }

    void measures()
    {
        QFETCH(QString, text);
        verifyMeasures(m_files.load("a.svg", drawing(text)));
    }

    void keepsCirclesExact()
    {
        const Level level = m_files.load(
            "a.svg", drawing("<circle cx='3' r='4' transform='rotate(90) scale(2)'/>"));
        QVERIFY(level.walls.at(0) == Shape(Circle{{0, 6}, 8}));
    }

    void flattensArcsOfAnySize()
    {
        std::mt19937 random(4);
        for (int i = 0; i < 40; ++i) {
            const double radius = std::pow(10, std::uniform_real_distribution(0.0, 4.0)(random));
            const double angle = std::uniform_real_distribution(0.3, 6.0)(random);
            const QString arc = QString::asprintf(
                "<path fill='none' stroke='red' d='M%.12f 0A%.12f %.12f 0 %d 1 %.12f %.12f'/>",
                radius, radius, radius, angle > std::numbers::pi, radius * std::cos(angle),
                radius * std::sin(angle));
            double error = 0;
            forEachEdge(m_files.load("a.svg", drawing(arc)).source.parts.at(0).shapes.at(0),
                        [&](const Straight& edge) {
                            for (const Vec2& point : {edge.from, Vec2((edge.from + edge.to) / 2)})
                                error = std::max(error, std::abs(point.norm() - radius));
                        });
            QVERIFY2(error <= std::min(0.05, radius / 1000), qPrintable(arc));
        }
    }

    void picksByName()
    {
        const QByteArray text =
            drawing("<rect id='Sky' x='-100' width='400' height='200'/><BOX x='80'/>"
                    "<g id='g1' inkscape:label='Upper' display='none' transform='translate(20)'>"
                    "<g data-name='Walls' visibility='hidden'><BOX/><BOX x='30' "
                    "display='none'/></g></g><BOX id='Crate'/>");
        const auto bounds = [&](const char* name) {
            return roughly(m_files.load("a.svg", text, {.solid = {name}}).bounds);
        };
        QCOMPARE(layersOf(m_files.load("a.svg", text)), "-Sky +(unnamed) -Upper +Crate");
        verifyLayersCanBePicked(m_files.path("a.svg"));
        QCOMPARE(bounds("Walls"), "20 0 30 10");
        QCOMPARE(bounds("Sky"), "-100 0 300 200");
        VERIFY_SAYS(m_files.error("a.svg", text, {.solid = {"Roof"}}),
                    R"("Upper", "Crate", "Walls")");
    }

    void findsMarkers()
    {
        const Level level = m_files.load(
            "a.svg",
            drawing("<g id='a'><BOX/><BOX x='20'/></g><circle id='Player_2' cx='50' r='4'/>"
                    "<use id='start' href='#a' y='40'/><BOX id='goal' x='70' fill='none'/>"));
        QCOMPARE(markersOf(level),
                 "spawn Player_2 50 0 (8 8), spawn start 15 45 (30 10), goal goal 75 5");
        QCOMPARE(roughly(level.bounds), "0 0 30 10");
        QCOMPARE(roughly(*level.source.page), "-100 0 300 200");
    }

    void opensNoOtherFile()
    {
        m_files.write("other.svg", drawing("<BOX id='a' x='50'/>"));
        m_files.write("other.css", "rect { display: none }");
        const Level level = m_files.load(
            "a.svg",
            drawing(
                "<BOX/><image href='other.svg' width='99' height='99'/><use href='other.svg#a'/>"
                "<text font-size='300'>A</text><path d='M0 0L1 1 x'/>",
                "<?xml-stylesheet type='text/css' href='other.css'?>"));
        QCOMPARE(roughly(level.bounds), "0 0 10 10");
        for (const char* part : {"style sheets in other files", "<image>", "use on line 2",
                                 "<text>", "an error in its data"})
            VERIFY_SAYS(level.source.unsupported.join(u'\n'), part);
    }

    void readsEntitiesOnAWorkerThread()
    {
        const QString path = m_files.write(
            "a.svg", "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'><!ENTITY st0 "
                     "'fill:none;stroke:red'>]>"
                     "<svg xmlns='&ns;'><rect style='&st0;' width='2' height='3'/></svg>");
        double length = 0;
        const std::unique_ptr<QThread> worker(QThread::create([&] {
            if (const auto level = loadLevel(path, {}))
                length = (*level)->openLength;
        }));
        worker->start();
        QVERIFY(worker->wait());
        QCOMPARE(length, 10.0);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        QString uses = "<BOX id='0'/>";
        QString entities = "<!ENTITY e0 'ha'>";
        for (int i = 1; i < 40; ++i) {
            uses += QString("<g id='%1'><use href='#%2'/><use href='#%2'/></g>").arg(i).arg(i - 1);
            entities += QString("<!ENTITY e%1 '&e%2;&e%2;'>").arg(i).arg(i - 1);
        }
        const QString doctype = "<!DOCTYPE svg [" + entities + "]>";
        QTest::newRow("cut off") << drawing("<BOX/>").chopped(3) << "ends too soon";
        QTest::newRow("corrupt") << drawing("<g></a>") << "not valid XML";
        QTest::newRow("not SVG") << QByteArray("<html/>") << "expected <svg>, but found <html>";
        QTest::newRow("nothing solid") << drawing("<text>A</text>") << "nothing solid";
        QTest::newRow("uses itself")
            << drawing("<g id='a'><use href='#a'/></g>") << "a.svg:2:1: g \"a\" includes itself";
        QTest::newRow("uses multiply") << drawing(uses) << "limit of 1,000,000 elements";
        QTest::newRow("entities multiply")
            << drawing("<g id='&e39;'/>", doctype) << "not valid XML";
        QTest::newRow("entities repeat")
            << drawing("<g id='" + QString("&e9;").repeated(99999) + "'/>", doctype)
            << "from XML entities";
        QTest::newRow("deep") << drawing(QString("<g>").repeated(9999))
                              << "nested more than 256 deep";
        QTest::newRow("out of range") << drawing("<BOX transform='scale(1e30)'/>")
                                      << "a.svg:2:1: rect on line 2 has a coordinate";
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        VERIFY_SAYS(m_files.error("a.svg", text), error);
    }

    void canBeCancelledWhileQtDraws()
    {
        VERIFY_SAYS(m_files.error("a.svg", drawing("<BOX/>"),
                                  {.progress = [](double done) { return done < 0.5; }}),
                    "cancelled");
    }
};

CAROM_TEST_SUITE(SvgLevelsTest)
#include "svg_levels_test.moc"
