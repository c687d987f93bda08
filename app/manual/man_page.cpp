#include "app/commands/command.h"
#include "app/manual/manual.h"

namespace carom {
namespace {

QString roffText(const QString& text)
{
    // The empty escape keeps a line that starts with a dot or a quote from being a request.
    QString line = "\\&";
    for (const QChar c : text) {
        if (c == u'-' || c == u'\\')
            line += c == u'-' ? "\\-" : "\\e";
        else if (c == u'\'')
            line += "\\(aq";
        else
            line += c.unicode() < 128 ? QString(c) : QString::asprintf("\\[u%04X]", c.unicode());
    }
    return line + u'\n';
}

QString roffItem(const QString& term, const QString& meaning)
{
    return ".TP\n.B " + roffText(term) + roffText(meaning);
}

QString roffOptions(const QList<QCommandLineOption>& options)
{
    QString text;
    for (const QCommandLineOption& option : options)
        text += roffItem((flagsOf(option).join(", ") + u' ' + option.valueName()).trimmed(),
                         option.description());
    return text;
}

/// An indented line is a term and its meaning. Any other is a paragraph.
QString roffDetails(const QString& details)
{
    QString text;
    for (const QStringList lines = details.split(u'\n', Qt::SkipEmptyParts);
         const QString& line : lines) {
        const QString plain = line.simplified();
        text += line.startsWith(u' ') ? roffItem(plain.section(u' ', 0, 0), plain.section(u' ', 1))
                                      : ".PP\n" + roffText(plain);
    }
    return text;
}

} // namespace

QStringList flagsOf(const QCommandLineOption& option)
{
    QStringList flags = option.names();
    for (QString& flag : flags)
        flag.prepend(flag.size() == 1 ? "-" : "--");
    return flags;
}

QString manPage()
{
    QString page = ".TH CAROM 1 \"\" \"Carom " CAROM_VERSION "\" \"User Commands\"\n"
                   ".SH NAME\ncarom \\- explore distances, collisions and bounces, and check game "
                   "levels\n.SH SYNOPSIS\n.nf\n" +
                   roffText("carom [FILE] [options]");
    for (const Command& command : commands())
        page += roffText(usageOf(command));
    page += ".fi\n.SH DESCRIPTION\n" +
            roffText(QString("Carom is a geometry workbench. With no command it opens its window. "
                             "The commands need no display. FILE is a scene (.carom), or a Tiled, "
                             "LDtk, Godot 4 or SVG level (.%1).")
                         .arg(levelExtensions().join(", ."))) +
            ".SH OPTIONS\n" + roffOptions(windowOptions()) +
            roffItem("--json", "After a command, print JSON.") + ".SH COMMANDS\n";
    for (const Command& command : commands()) {
        page += ".SS " + roffText(usageOf(command)) + roffText(command.summary) +
                roffDetails(command.details);
        if (!command.options.isEmpty())
            page += ".PP\nOptions:\n" + roffOptions(command.options);
    }
    return page + ".SH EXIT STATUS\n" + roffItem("0", "Done.") +
           roffItem("1", "The check found an error.") +
           roffItem("2",
                    "Bad input or usage. The message names the file, the place and the cause.") +
           ".SH FILES\n" +
           roffItem("carom.checks", "Beside a level: its check settings and accepted findings.") +
           roffItem("~/.config/carom/", "The window's layout and choices.") +
           roffItem("~/.local/share/carom/carom/recovery/",
                    "Copies of work that is not yet saved.") +
           ".SH SEE ALSO\n" + roffText("The manual, in share/doc/carom under the same prefix.");
}

} // namespace carom
