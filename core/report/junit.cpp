#include "core/io/xml_text.h"
#include "core/report/writers.h"

#include <QXmlStreamWriter>

namespace carom::report {
namespace {

struct TestCase {
    QString name;
    QString outcome; // "failure", "error" or "skipped"; empty if it passed
    QString message;
    QStringList lines;
};

QString lineAbout(const Finding& finding)
{
    return QString("%1 %2: %3 [%4]")
        .arg(nameOf(finding.severity), whereIs(finding), finding.message, finding.id);
}

/// A check fails if it would fail the command.
TestCase caseFor(const CheckedFile& file, const QString& check)
{
    TestCase test{check};
    for (const SkippedCheck& skipped : file.result.skipped)
        if (skipped.check == check)
            return {check, "skipped", skipped.why};
    const Severity failing =
        file.settings.failOnWarnings.value_or(false) ? Severity::Warning : Severity::Error;
    for (const Finding& finding : file.result.findings) {
        if (finding.check != check)
            continue;
        test.lines << lineAbout(finding);
        if (finding.severity >= failing && test.outcome.isEmpty()) {
            test.outcome = "failure";
            test.message = finding.message;
        }
    }
    for (const Finding& finding : file.result.accepted)
        if (finding.check == check)
            test.lines
                << Text::tr("accepted (%1): %2").arg(finding.acceptedBecause, lineAbout(finding));
    return test;
}

std::vector<TestCase> casesFor(const CheckedFile& file)
{
    if (file.error)
        return {{"read", "error", file.error->message(), {file.error->message()}}};
    std::vector<TestCase> cases;
    for (const QString& check : checkNames())
        cases.push_back(caseFor(file, check));
    return cases;
}

void writeCounts(QXmlStreamWriter& xml, std::span<const TestCase> cases)
{
    const auto count = [&](const QString& outcome) {
        return QString::number(std::ranges::count(cases, outcome, &TestCase::outcome));
    };
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", count("failure"));
    xml.writeAttribute("errors", count("error"));
    xml.writeAttribute("skipped", count("skipped"));
}

void writeCase(QXmlStreamWriter& xml, const CheckedFile& file, const TestCase& test)
{
    const QString lines = xmlText(test.lines.join(u'\n'));
    xml.writeStartElement("testcase");
    xml.writeAttribute("name", test.name);
    xml.writeAttribute("classname", xmlText(file.title()));
    xml.writeAttribute("file", xmlText(file.file));
    if (!test.outcome.isEmpty()) {
        xml.writeStartElement(test.outcome);
        xml.writeAttribute("message", xmlText(test.message));
        xml.writeCharacters(lines);
        xml.writeEndElement();
    } else if (!lines.isEmpty()) {
        xml.writeTextElement("system-out", lines);
    }
    xml.writeEndElement();
}

} // namespace

void writeJunit(std::span<const CheckedFile> files, QIODevice& device)
{
    std::vector<std::vector<TestCase>> suites;
    std::vector<TestCase> all;
    for (const CheckedFile& file : files)
        std::ranges::copy(suites.emplace_back(casesFor(file)), std::back_inserter(all));

    QXmlStreamWriter xml(&device);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", "carom check");
    writeCounts(xml, all);
    for (std::size_t i = 0; i < files.size(); ++i) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", xmlText(files[i].title()));
        writeCounts(xml, suites[i]);
        for (const TestCase& test : suites[i])
            writeCase(xml, files[i], test);
        if (!files[i].error)
            xml.writeTextElement("system-out", xmlText(assumptionsOf(files[i].result)));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
}

} // namespace carom::report
