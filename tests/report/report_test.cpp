#include "core/report/report.h"
#include "tests/support/scenes.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

class ReportTest : public QObject {
    Q_OBJECT

    /// A document that is well formed, by its elements' names.
    struct Markup {
        QMultiHash<QString, QXmlStreamAttributes> elements;
        QString text;

        explicit Markup(const QByteArray& document)
        {
            QXmlStreamReader xml(document);
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement)
                    elements.insert(xml.name().toString(), xml.attributes());
                text += xml.text();
            }
            if (xml.hasError())
                QTest::qFail(qPrintable(xml.errorString()), __FILE__, __LINE__);
        }
    };

    QTemporaryDir m_folder;
    QString m_startFolder = QDir::currentPath();
    CheckRequest m_request;

    static QByteArray reportOn(const CheckRequest& request, const QString& path)
    {
        auto report = CheckReport::start(path);
        checkFiles(request, [&](const CheckedFile& checked) { report->add(checked); });
        return report->save() ? QByteArray() : readFile(path);
    }

private slots:
    void initTestCase()
    {
        QDir::setCurrent(m_folder.path());
        writeFile("my röom.carom", sceneText(R"(
{'id': '<script>&{0}[a](b)%1\u0001', 'type': 'polyline', 'points': [[4, 0], [0, 0], [0, 9], [9, 9], [9, 0], [7, 0]]},
{'id': 'post', 'type': 'circle', 'center': [7, 7], 'radius': 1},
{'id': 'twin', 'type': 'circle', 'center': [7, 7], 'radius': 1},
{'id': 'dot', 'type': 'circle', 'center': [3, 3], 'radius': 0},
{'id': 'ball', 'type': 'ball', 'center': [3, 5], 'radius': 1})"));
        m_request = {{m_folder.filePath("my röom.carom"), "missing.tmx"}, {.sealed = true}};
        std::vector<Acceptance> accepted;
        checkFiles(m_request, [&](const CheckedFile& checked) {
            for (const Finding& finding : checked.result.findings)
                if (finding.check == "duplicate")
                    accepted.push_back({finding.id, "<b>meant</b>"});
        });
        m_request.overrides.accepted = accepted;
    }

    void cleanupTestCase() { QDir::setCurrent(m_startFolder); }

    void htmlHasAPictureOfEachFinding()
    {
        const QByteArray html = reportOn(m_request, "out.html");
        const Markup page(html);
        QCOMPARE(page.elements.count("article"), 3);
        QCOMPARE(page.elements.count("svg"), 4);
        QCOMPARE(html.count("<path class=\"route\""), 2);
        for (const char* text : {"<script>&{0}[a](b)", "<b>meant</b>", "no gravity", "missing.tmx",
                                 "unreachable: there is no goal"})
            QVERIFY2(page.text.contains(text), text);
        for (const char* markup : {"<script", "src=", "url(", "http", " nan", " inf", "\"nan"})
            QVERIFY2(!html.contains(markup), markup);
    }

    void htmlStaysSmall()
    {
        QByteArrayList objects{"{'id': 'ball', 'type': 'ball', 'center': [-5, 0], 'radius': 1}"};
        for (int i = 0; i < 5'000; ++i)
            objects << QString("{'id': 'c%1', 'type': 'circle', 'center': [%2, %3], 'radius': %4}")
                           .arg(i)
                           .arg(i % 200 * 4)
                           .arg(i / 200 * 4)
                           .arg(i % 1000 == 0 ? 0 : 0.5)
                           .toUtf8();
        const QByteArray html =
            reportOn({{writeFile("big.carom", sceneText(objects.join(',')))}}, "big.html");
        QVERIFY(html.contains("class=\"mosaic\""));
        QVERIFY(html.size() < 1'000'000);
    }

    void sarifListsResultsAndTroubles()
    {
        const QByteArray text = reportOn(m_request, "out.sarif");
        QCOMPARE(reportOn(m_request, "again.sarif"), text);
        const QJsonValue run = QJsonDocument::fromJson(text)["runs"][0];
        const QJsonArray results = run["results"].toArray();
        QCOMPARE(results.size(), 3);
        for (const QJsonValue result : results) {
            QCOMPARE(run["tool"]["driver"]["rules"][result["ruleIndex"].toInt()]["id"],
                     result["ruleId"]);
            QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
                     "my%20r%C3%B6om.carom");
            QCOMPARE(result["suppressions"][0]["justification"].toString(),
                     result["ruleId"] == "duplicate" ? "<b>meant</b>" : "");
        }
        QCOMPARE(results[0]["level"], "error");
        QVERIFY(results[0]["message"]["text"].toString().contains(R"({{0}}\[a\](b))"));
        QCOMPARE(run["invocations"][0]["executionSuccessful"], false);
        QVERIFY(text.contains("missing.tmx") && text.contains("there is no goal"));
    }

    void junitFailsWhereTheCommandDoes()
    {
        for (const bool strict : {false, true}) {
            CheckRequest request = m_request;
            request.overrides.failOnWarnings = strict;
            const Markup xml(reportOn(request, "out.xml"));
            QCOMPARE(xml.elements.count("failure"), strict ? 2 : 1);
            QCOMPARE(xml.elements.count("error"), 1);
            const QXmlStreamAttributes totals = xml.elements.value("testsuites");
            for (const auto& [total, element] :
                 {std::pair("tests", "testcase"), {"failures", "failure"}, {"skipped", "skipped"}})
                QCOMPARE(totals.value(total).toInt(), xml.elements.count(element));
        }
    }

    void refusesBadPaths()
    {
        QVERIFY(!CheckReport::start("out.txt"));
        QVERIFY(!CheckReport::start("nowhere/out.html"));
        QVERIFY(reportOn({{writeFile("tiles.xml", "mine")}}, "tiles.xml").isEmpty());
        QCOMPARE(readFile("tiles.xml"), "mine");
    }
};

CAROM_TEST_SUITE(ReportTest)
#include "report_test.moc"
