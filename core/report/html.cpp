#include "core/level/level.h"
#include "core/report/html_style.h"
#include "core/report/pictures.h"
#include "core/report/writers.h"

namespace carom::report {
namespace {

constexpr std::size_t mostFindingsListed = 500; // of one file

/// `content` is markup.
QString tag(const QString& name, const QString& content, const QString& style = {})
{
    const QString attribute = style.isEmpty() ? QString() : " class=\"" + style + u'"';
    return u'<' + name + attribute + u'>' + content + "</" + name + u'>';
}

QString counted(std::size_t count, const QString& one, const QString& many)
{
    return count == 1 ? one : many.arg(count);
}

struct Tally {
    std::array<std::size_t, 3> bySeverity{};
    std::size_t accepted = 0;
    std::size_t unread = 0;

    explicit Tally(std::span<const CheckedFile> files)
    {
        for (const CheckedFile& file : files) {
            for (const Finding& finding : file.result.findings)
                ++bySeverity[std::size_t(finding.severity)];
            accepted += file.result.accepted.size();
            unread += file.error ? 1 : 0;
        }
    }

    QString inWords() const
    {
        QStringList parts;
        const auto add = [&](std::size_t count, const char* style, const QString& one,
                             const QString& many) {
            if (count > 0)
                parts << tag("b", escaped(counted(count, one, many)), style);
        };
        add(unread, "error", Text::tr("1 file could not be read"),
            Text::tr("%1 files could not be read"));
        add(bySeverity[2], "error", Text::tr("1 error"), Text::tr("%1 errors"));
        add(bySeverity[1], "warning", Text::tr("1 warning"), Text::tr("%1 warnings"));
        add(bySeverity[0], "note", Text::tr("1 note"), Text::tr("%1 notes"));
        if (parts.isEmpty())
            parts << tag("b", escaped(Text::tr("Nothing found")), "good");
        add(accepted, "soft", Text::tr("1 accepted"), Text::tr("%1 accepted"));
        return parts.join(" · ");
    }
};

QString contentsOf(std::span<const CheckedFile> files)
{
    QString heads;
    for (const QString& head :
         {Text::tr("File"), Text::tr("Errors"), Text::tr("Warnings"), Text::tr("Notes")})
        heads += tag("th", escaped(head));
    QString rows = tag("tr", heads);
    for (std::size_t i = 0; i < files.size(); ++i) {
        QString cells = tag("td", QString("<a href=\"#file-%1\">%2</a>")
                                      .arg(QString::number(i + 1), escaped(files[i].title())));
        if (files[i].error)
            cells += "<td colspan=\"3\">" +
                     tag("b", escaped(Text::tr("could not be read")), "error") + "</td>";
        for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
            if (const std::size_t count = files[i].result.count(severity); count > 0)
                cells += tag("td", tag("b", QString::number(count), nameOf(severity)));
            else if (!files[i].error)
                cells += tag("td", "–", "soft");
        rows += tag("tr", cells) + u'\n';
    }
    return tag("nav", tag("table", rows));
}

class SectionWriter {
public:
    SectionWriter(QByteArray& section, qsizetype& bytesLeft)
        : m_section(section), m_bytesLeft(bytesLeft)
    {
    }

    void write(const CheckedFile& file)
    {
        put(tag("h2", escaped(file.title())));
        if (file.error) {
            put(tag("p", tag("b", escaped(Text::tr("Could not be read")), "error")) +
                tag("p", tag("code", escaped(file.error->message()))));
            return;
        }
        const CheckResult& result = file.result;
        put(tag("p", Tally({&file, 1}).inWords()) +
            tag("p", escaped(assumptionsOf(result)), "soft"));
        const Pictures pictures(file);
        if (const QString overview = m_bytesLeft > 0 ? pictures.overview() : QString();
            !overview.isEmpty()) {
            m_bytesLeft -= overview.size();
            put(tag("figure", overview + legendFor(result)));
        }
        writeFindings(result.findings, pictures, false);
        if (!result.accepted.empty()) {
            startDetails(Text::tr("Accepted findings (%1)"), result.accepted.size());
            writeFindings(result.accepted, pictures, true);
            put("</details>");
        }
        QStringList skipped;
        for (const SkippedCheck& check : result.skipped)
            skipped << check.check + ": " + check.why;
        writeList(Text::tr("Checks that were skipped (%1)"), skipped);
        writeList(Text::tr("Parts of the level that were not read (%1)"),
                  result.level->source.unsupported);
    }

private:
    void put(const QString& markup) { m_section += markup.toUtf8() + '\n'; }

    static QString legendFor(const CheckResult& result)
    {
        QString keys;
        const auto add = [&](bool shown, const char* style, const QString& name) {
            if (shown)
                keys += tag("span", tag("i", {}, style) + escaped(name)) + u' ';
        };
        const auto hasPath = [](const Finding& finding) { return !finding.path.empty(); };
        add(!result.spawns.empty(), "spawn", Text::tr("spawn"));
        add(!result.goals.empty(), "goal", Text::tr("goal"));
        add(std::ranges::any_of(result.findings, hasPath), "route", Text::tr("the way out"));
        add(result.radius && !result.findings.empty(), "ball",
            Text::tr("the ball, to scale in each picture below"));
        return keys.isEmpty() ? keys : tag("figcaption", keys);
    }

    void startDetails(const QString& title, std::size_t count)
    {
        put("<details>" + tag("summary", escaped(title.arg(count))));
    }

    void writeList(const QString& title, const QStringList& items)
    {
        if (items.isEmpty())
            return;
        startDetails(title, items.size());
        QString list;
        for (const QString& item : items.mid(0, mostFindingsListed))
            list += tag("li", escaped(item));
        put(tag("ul", list) + "</details>");
    }

    void writeFindings(std::span<const Finding> findings, const Pictures& pictures, bool accepted)
    {
        const std::size_t listed = std::min(findings.size(), mostFindingsListed);
        for (std::size_t i = 0; i < listed; ++i) {
            const Finding& finding = findings[i];
            const QString picture = m_bytesLeft > 0 ? pictures.closeUp(finding) : QString();
            m_bytesLeft -= picture.size();
            const QString severity = std::array{Text::tr("note"), Text::tr("warning"),
                                                Text::tr("error")}[std::size_t(finding.severity)];
            QString words =
                tag("h3", (accepted ? QString() : tag("span", QString::number(i + 1))) +
                              escaped(finding.check) + u' ' + tag("b", escaped(severity)));
            words += tag("p", escaped(finding.message));
            if (accepted)
                words += tag("p", escaped(Text::tr("Accepted: %1").arg(finding.acceptedBecause)));
            QString small = escaped(whereIs(finding)) + " · " + tag("code", escaped(finding.id));
            if (picture.isEmpty())
                small += " · " + escaped(Text::tr("no picture, to keep the page small"));
            put(tag("article", picture + tag("div", words + tag("small", small)),
                    nameOf(finding.severity)));
        }
        if (listed < findings.size())
            put(tag("article",
                    escaped(Text::tr("Not listed: %1 more. A SARIF report holds them all.")
                                .arg(findings.size() - listed)),
                    "soft"));
    }

    QByteArray& m_section;
    qsizetype& m_bytesLeft;
};

} // namespace

QByteArray htmlAbout(const CheckedFile& file, qsizetype& bytesLeft)
{
    QByteArray section;
    SectionWriter(section, bytesLeft).write(file);
    return section;
}

void writeHtml(std::span<const CheckedFile> files, const QByteArrayList& sections,
               QIODevice& device)
{
    const auto put = [&](const QString& markup) { device.write(markup.toUtf8() + '\n'); };
    const QString title = escaped(Text::tr("Carom level check"));
    put("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>");
    put(tag("title", title) + tag("style", htmlStyle) + "</head>\n<body>");
    put(tag("h1", title));
    if (files.size() > 1)
        put(tag("p", Tally(files).inWords()));
    put(tag("p",
            escaped(Text::tr("The player is taken to be a ball. Movement is free, with no "
                             "gravity, so nothing here says whether a jump can be made.")),
            "soft"));
    if (files.size() > 1)
        put(contentsOf(files));
    for (qsizetype i = 0; i < sections.size(); ++i)
        device.write("<section id=\"file-" + QByteArray::number(i + 1) + "\">\n" + sections[i] +
                     "</section>\n");
    put("</body>\n</html>");
}

} // namespace carom::report
