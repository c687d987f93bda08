#include "tests/export/print_shop.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

/// Other programs draw the figures, and must agree with Carom's own PNG.
class FormatsTest : public QObject {
    Q_OBJECT

    PrintShop m_shop;

    static QStringList awkwardLabels()
    {
        return {"wall_2 & 50% #1 {a}",        "~^\\input{/x} $5 \\par",
                "<b>&amp;</b> ]]> \"q\" 'r'", "αβγ Δθ d₁ xᵢ r² 5°",
                "café Ångström â û ß",        "a--b !` ``x'' |y|",
                "=1+2 ≥ √3 → ½ − a′",         "壁 wall",
                "bell\a tab\t^^M end"};
    }

    /// The share of the dark pixels of `a` that have nothing nearly as dark beside them in `b`.
    static double unmatched(const QImage& a, const QImage& b)
    {
        int dark = 0;
        int alone = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                const QRgb pixel = a.pixel(x, y);
                if (qGray(pixel) > 170)
                    continue;
                ++dark;
                bool found = false;
                for (int i = 0; i < 25 && !found; ++i)
                    if (const QPoint beside(x + i % 5 - 2, y + i / 5 - 2); b.valid(beside))
                        found = qGray(b.pixel(beside)) < qGray(pixel) + 60;
                alone += !found;
            }
        }
        return dark == 0 ? 1 : double(alone) / dark;
    }

    static double disagreement(const QImage& a, const QImage& b)
    {
        const QSize gap = a.size() - b.size();
        return std::max(std::abs(gap.width()), std::abs(gap.height())) > 2
                   ? 1
                   : std::max(unmatched(a, b), unmatched(b, a));
    }

    QImage drawn(const QString& pdf) const
    {
        QFile::remove(m_shop.path("page.ppm"));
        m_shop.run("pdftoppm", {"-r", "144", "-singlefile", pdf, "page"});
        return m_shop.image("page.ppm");
    }

    PrintShop::Outcome compile(const QString& tex) const
    {
        return m_shop.run("pdflatex", {"-halt-on-error", "-interaction=nonstopmode",
                                       "-no-shell-escape", "-jobname=typeset", tex});
    }

private slots:
    void initTestCase()
    {
        QJsonArray points;
        for (const QStringList labels = awkwardLabels(); const QString& label : labels)
            points << QJsonObject{{"id", QString("p.%1 (é),").arg(points.size())},
                                  {"type", "point"},
                                  {"at", QJsonArray{points.size() % 2 * 8, points.size()}},
                                  {"label", label}};
        m_shop.write("awkward.carom", QJsonDocument(QJsonObject{{"carom", 1},
                                                                {"title", "<50%>\n\\end{document}"},
                                                                {"objects", points}})
                                          .toJson());
        m_shop.write("far.carom", sceneText(R"(
{'id': 'floor', 'type': 'line', 'from': [100000000, 100000000], 'to': [100005000, 100000300]},
{'id': 'rock', 'type': 'polygon', 'points': [[100003000, 100001000], [100005000, 100001000],
 [100004000, 100003000]], 'holes': [[[100003800, 100001300], [100004300, 100001300],
 [100004000, 100001900]]]},
{'id': 'ball', 'type': 'ball', 'center': [100000500, 100002000], 'radius': 150,
 'velocity': [500, -600]})"));
        m_shop.write("every.carom", sceneText(everyType));
        m_shop.write("leaky.carom", sceneText(leakyRoom));
        m_shop.write("room.tmx", smallLevel());
        QByteArrayList walls;
        for (int i = 0; i < 3200; ++i)
            walls << QString(
                         "{'id': 'w%1', 'type': 'segment', 'from': [%2, %3], 'to': [%2.6, %3.4]}")
                         .arg(i)
                         .arg(i % 80)
                         .arg(i / 80)
                         .toUtf8();
        m_shop.write("bulk.carom", sceneText(walls.join(',')));
    }

    void agreeWithThePng_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("typeset");
        QVERIFY(exampleNames().size() >= 10);
        for (const QStringList names = exampleNames(); const QString& name : names)
            QTest::newRow(qPrintable(name)) << examplePath(name) << "" << true;
        QTest::newRow("far") << "far.carom"
                             << "--axes" << true;
        QTest::newRow("every type") << "every.carom"
                                    << "--grid --legend --working-of hit" << true;
        QTest::newRow("level") << "room.tmx"
                               << "--theme print --width 80mm" << true;
        QTest::newRow("findings") << "leaky.carom"
                                  << "--findings --sealed --radius 0.5" << true;
        QTest::newRow("bulk") << "bulk.carom"
                              << "" << false;
    }

    void agreeWithThePng()
    {
        QFETCH(QString, input);
        QFETCH(QString, options);
        QFETCH(bool, typeset);
        for (const char* output : {"f.png", "f.svg", "f.pdf", "f.tex"})
            CAROM_SUCCEEDS(m_shop.exportFigure(input, output, options + " --dpi 144"));
        const QImage png = m_shop.image("f.png");
        const auto verify = [&png](const QImage& other, double most, const char* format) {
            const double share = disagreement(png, other);
            QVERIFY2(share < most, qPrintable(QString("%1: %2").arg(format).arg(share)));
        };
        CAROM_SUCCEEDS(m_shop.run(
            "rsvg-convert", {"-d", "144", "-p", "144", "-b", "white", "-o", "svg.png", "f.svg"}));
        verify(m_shop.image("svg.png"), 0.03, "SVG");
        verify(drawn("f.pdf"), 0.01, "PDF");
        if (!typeset)
            return;
        const PrintShop::Outcome tex = compile("f.tex");
        CAROM_SUCCEEDS(tex);
        QVERIFY(tex.out.contains("(1 page"));
        // LaTeX has its own font, so only the lines and the labels' places can agree.
        verify(drawn("typeset.pdf"), 0.4, "TikZ");
    }

    void theComparisonTellsFiguresApart()
    {
        CAROM_SUCCEEDS(m_shop.exportFigure("every.carom", "a.png", "--view 0,0,30,20"));
        CAROM_SUCCEEDS(m_shop.exportFigure("every.carom", "b.png", "--view 0.5,0.3,30.5,20.3"));
        QVERIFY(disagreement(m_shop.image("a.png"), m_shop.image("b.png")) > 0.4);
    }

    void labelsStayTextInSvg()
    {
        CAROM_SUCCEEDS(m_shop.exportFigure("awkward.carom", "a.svg"));
        CAROM_SUCCEEDS(m_shop.run("rsvg-convert", {"-o", "svg.png", "a.svg"}));
        QStringList texts;
        QSet<QString> ids;
        QXmlStreamReader xml(m_shop.read("a.svg"));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"g")
                ids << xml.attributes().value("id").toString();
            if (xml.name() == u"text")
                texts << xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(texts, awkwardLabels().replaceInStrings("\a", " ").replaceInStrings("\t", " "));
        QCOMPARE(ids.size(), texts.size());
    }

    void aPdfHasSelectableTextInEmbeddedFontsAndNoImage()
    {
        CAROM_SUCCEEDS(m_shop.exportFigure("awkward.carom", "a.pdf"));
        const QString text = m_shop.run("pdftotext", {"a.pdf", "-"}).out.remove(u' ');
        for (QString label : awkwardLabels().first(7))
            QVERIFY2(text.contains(label.remove(u' ')), qPrintable(label + " in " + text));
        QVERIFY(m_shop.read("a.pdf").contains("/FontFile2"));
        QVERIFY(!m_shop.read("a.pdf").contains("/Subtype /Image"));
    }

    void labelsStayTextInTikz()
    {
        const PrintShop::Outcome made = m_shop.exportFigure("awkward.carom", "a.tex", "--legend");
        CAROM_SUCCEEDS(made);
        QVERIFY2(made.err.endsWith("boxes: 壁\n"), qPrintable(made.err));
        const QByteArray source = m_shop.read("a.tex");
        QVERIFY(source.contains(R"({wall\_2 \& 50\% \#1 \{a\}})"));
        QVERIFY(source.contains(R"(\textasciitilde{}\textasciicircum{}\textbackslash{}input)"));
        QVERIFY(source.contains(R"(d\textsubscript{1} x\textsubscript{i} r\textsuperscript{2})"));
        const PrintShop::Outcome tex = compile("a.tex");
        CAROM_SUCCEEDS(tex);
        QVERIFY(!m_shop.read("typeset.log").contains("Missing character"));
        const QString text = m_shop.run("pdftotext", {"typeset.pdf", "-"}).out.remove(u' ');
        for (const char* part : {"&50%#1{a}", "\\input{/x}", "αβγ", "a--b", "<b>&amp;</b>"})
            QVERIFY2(text.contains(part), qPrintable(part + (" in " + text)));
    }

    void aBarePictureGoesIntoADocument()
    {
        CAROM_SUCCEEDS(m_shop.exportFigure(examplePath("08-why-move-to-origin.carom"), "bare.tex",
                                           "--picture-only --width 100mm"));
        QVERIFY(m_shop.read("bare.tex").contains("(A) -- (B)"));
        m_shop.write("paper.tex", "\\documentclass{article}\\usepackage{tikz}\\begin{document}"
                                  "Text\\par\\input{bare}\\end{document}");
        const PrintShop::Outcome tex = compile("paper.tex");
        CAROM_SUCCEEDS(tex);
        QVERIFY(!tex.out.contains("Overfull"));
    }

    void theSameSceneGivesTheSameBytes()
    {
        for (const QString extension : {".svg", ".tex"}) {
            for (const QString name : {"one", "two"})
                CAROM_SUCCEEDS(m_shop.exportFigure("every.carom", name + extension, "--legend"));
            QCOMPARE(m_shop.read("one" + extension), m_shop.read("two" + extension));
        }
    }
};

CAROM_TEST_SUITE(FormatsTest)
#include "formats_test.moc"
