#include "core/io/json/json_writer.h"
#include "core/report/writers.h"

#include <QDir>
#include <QUrl>

namespace carom::report {
namespace {

constexpr std::size_t mostPlacesListed = 100;

/// Relative to the working folder, which in CI is the repository's root.
QString uriOf(const QString& file)
{
    const QString path = QDir::current().relativeFilePath(QFileInfo(file).absoluteFilePath());
    if (QDir::isAbsolutePath(path)) // on another drive
        return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
    return QUrl::toPercentEncoding(path, "/");
}

class SarifWriter {
public:
    explicit SarifWriter(QIODevice& device) : m_json(device) {}

    void write(std::span<const CheckedFile> files)
    {
        m_json.open('{').breakLine().key("$schema").text(
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
            "sarif-schema-2.1.0.json");
        m_json.breakLine().key("version").text("2.1.0");
        m_json.breakLine().key("runs").open('[').open('{');
        writeTool();
        writeInvocation(files);
        m_json.breakLine().key("results").open('[');
        for (const CheckedFile& file : files) {
            for (const Finding& finding : file.result.findings)
                writeResult(file, finding, false);
            for (const Finding& finding : file.result.accepted)
                writeResult(file, finding, true);
        }
        m_json.breakLine().close().close().close().breakLine().close().endLine();
    }

private:
    /// In SARIF, braces mark placeholders and `[text](target)` is a link.
    void writeMessage(const char* key, QString text)
    {
        text.replace("{", "{{").replace("}", "}}");
        if (text.contains("]("))
            text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]");
        m_json.key(key).open('{').key("text").text(text).close();
    }

    void writeTool()
    {
        m_json.breakLine().key("tool").open('{').key("driver").open('{').key("name").text("Carom");
        if (const QString version = QCoreApplication::applicationVersion(); !version.isEmpty())
            m_json.key("version").text(version);
        m_json.key("rules").open('[');
        for (const CheckDescription& check : checkDescriptions()) {
            m_json.breakLine().open('{').key("id").text(check.name);
            for (const char* key : {"shortDescription", "fullDescription", "help"})
                writeMessage(key, Text::tr("Finds %1.").arg(check.summary));
            m_json.close();
        }
        m_json.breakLine().close().close().close();
    }

    /// A finding has coordinates and no line, but code scanning services insist on one.
    void writeLocation(const QString& file, const TextPlace& place = {},
                       const QStringList& objects = {})
    {
        m_json.key("locations").open('[').open('{').key("physicalLocation").open('{');
        m_json.key("artifactLocation").open('{').key("uri").text(uriOf(file)).close();
        m_json.key("region").open('{').key("startLine").number(std::max(place.line, 1U));
        if (place.column > 0)
            m_json.key("startColumn").number(place.column);
        m_json.close().close();
        if (!objects.isEmpty()) {
            m_json.key("logicalLocations").open('[');
            for (const QString& object : objects)
                m_json.open('{').key("name").text(object).close();
            m_json.close();
        }
        m_json.close().close();
    }

    void notify(const char* level, const QString& text, const QString& file,
                const TextPlace& place = {})
    {
        m_json.breakLine().open('{').key("level").text(level);
        writeMessage("message", text);
        writeLocation(file, place);
        m_json.close();
    }

    void writeInvocation(std::span<const CheckedFile> files)
    {
        const auto wasRead = [](const CheckedFile& file) { return !file.error; };
        m_json.breakLine().key("invocations").open('[').open('{');
        m_json.key("executionSuccessful").flag(std::ranges::all_of(files, wasRead));
        m_json.key("toolExecutionNotifications").open('[');
        for (const CheckedFile& file : files) {
            if (const auto& error = file.error) {
                notify("error", error->message(), error->file.isEmpty() ? file.file : error->file,
                       error->place);
                continue;
            }
            notify("note", file.title() + ": " + assumptionsOf(file.result), file.file);
            for (const SkippedCheck& skipped : file.result.skipped)
                notify("note",
                       Text::tr("%1: the check \"%2\" was skipped: %3.")
                           .arg(file.title(), skipped.check, skipped.why),
                       file.file);
        }
        m_json.breakLine().close().close().close();
    }

    void writeResult(const CheckedFile& file, const Finding& finding, bool isAccepted)
    {
        m_json.breakLine().open('{').key("ruleId").text(finding.check);
        m_json.key("ruleIndex").number(double(m_checks.indexOf(finding.check)));
        m_json.key("level").text(nameOf(finding.severity));
        writeMessage("message",
                     file.level.isEmpty()
                         ? Text::tr("%1 Found %2.").arg(finding.message, whereIs(finding))
                         : Text::tr("%1 Found in %2 %3.")
                               .arg(finding.message, file.level, whereIs(finding)));
        QStringList objects = finding.objects.mid(0, mostPlacesListed);
        objects.removeDuplicates();
        writeLocation(file.file, {}, objects);
        m_json.key("partialFingerprints").open('{').key("caromFinding/v1");
        m_json.text(uriOf(file.file) + u'#' + file.level + u':' + finding.id).close();
        m_json.key("suppressions").open('[');
        if (isAccepted) {
            m_json.open('{').key("kind").text("external").key("status").text("accepted");
            m_json.key("justification").text(finding.acceptedBecause).close();
        }
        m_json.close().key("properties").open('{').key("id").text(finding.id);
        m_json.key("places").open('[');
        for (std::size_t i = 0; i < std::min(finding.places.size(), mostPlacesListed); ++i)
            m_json.pair(finding.places[i]);
        m_json.close().close().close();
    }

    JsonWriter m_json;
    QStringList m_checks = checkNames();
};

} // namespace

void writeSarif(std::span<const CheckedFile> files, QIODevice& device)
{
    SarifWriter(device).write(files);
}

} // namespace carom::report
