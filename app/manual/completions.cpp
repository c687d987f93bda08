#include "app/commands/command.h"
#include "app/manual/manual.h"
#include "core/checks/check.h"
#include "core/checks/engines.h"

namespace carom {
namespace {

bool takesFile(const QCommandLineOption& option)
{
    return option.valueName() == u"OUT" || option.valueName() == u"FILE";
}

/// Empty if the value is free.
QString choicesOf(const QCommandLineOption& option)
{
    const QHash<QString, QStringList> choices{
        {"engine", engineNames()}, {"skip", checkNames()}, {"theme", {"light", "dark", "print"}}};
    return choices.value(option.names().back()).join(u' ');
}

QString inputExtensions()
{
    return "carom|" + levelExtensions().join(u'|');
}

QString singleQuoted(QString text)
{
    return u'\'' + text.replace(u'\'', "'\\''") + u'\'';
}

QString bashCase(const QString& pattern, const QList<QCommandLineOption>& options)
{
    QStringList flags;
    QString values;
    for (const QCommandLineOption& option : options) {
        flags += flagsOf(option);
        if (option.valueName().isEmpty())
            continue;
        const QString reply = takesFile(option)
                                  ? "_filedir"
                                  : QString("_carom_words %1").arg(singleQuoted(choicesOf(option)));
        values += QString("        %1) %2; return ;;\n").arg(flagsOf(option).join(u'|'), reply);
    }
    return QString("    %1)\n        flags='%2'\n        case $prev in\n%3        esac ;;\n")
        .arg(pattern, flags.join(u' '), values);
}

QString zshArguments(const QList<QCommandLineOption>& options)
{
    QString text = "_arguments";
    for (const QCommandLineOption& option : options) {
        QString value;
        if (!option.valueName().isEmpty())
            value = u':' + option.valueName() + u':' +
                    (takesFile(option)             ? "_files"
                     : choicesOf(option).isEmpty() ? QString(" ")
                                                   : u'(' + choicesOf(option) + u')');
        for (const QStringList flags = flagsOf(option); const QString& flag : flags)
            text += " \\\n        " +
                    singleQuoted(u'*' + flag + u'[' + option.description() + u']' + value);
    }
    return text;
}

QString fishOptions(const QString& condition, const QList<QCommandLineOption>& options)
{
    QString text;
    for (const QCommandLineOption& option : options) {
        text += "complete -c carom -n " + singleQuoted(condition);
        for (const QStringList names = option.names(); const QString& name : names)
            text += (name.size() == 1 ? " -s " : " -l ") + name;
        if (takesFile(option))
            text += " -r";
        else if (!option.valueName().isEmpty())
            text += " -x -a " + singleQuoted(choicesOf(option));
        text += " -d " + singleQuoted(option.description()) + u'\n';
    }
    return text;
}

} // namespace

QString bashCompletion()
{
    QStringList names;
    QString cases;
    for (const Command& command : commands()) {
        names << command.name;
        cases += bashCase(command.name, optionsOf(command));
    }
    return QString(R"sh(_carom_words() {
    COMPREPLY+=($(compgen -W "$1" -- "$cur"))
}

_carom() {
    local cur prev words cword flags
    _init_completion || return
    case ${words[1]} in
%1    esac
    if [[ $cur == -* ]]; then
        _carom_words "$flags"
    else
        _filedir '@(%2)'
        ((cword > 1)) || _carom_words '%3'
    fi
}

complete -F _carom carom
)sh")
        .arg(cases + bashCase("*", windowOptions()), inputExtensions(), names.join(u' '));
}

QString zshCompletion()
{
    QString names;
    QString cases;
    for (const Command& command : commands()) {
        names += "    " + singleQuoted(command.name + u':' + command.summary) + u'\n';
        cases +=
            QString("%1)\n    shift words\n    ((CURRENT--))\n    %2 \\\n        \"*$files\" ;;\n")
                .arg(command.name, zshArguments(optionsOf(command)));
    }
    return QString(R"sh(#compdef carom

local files=':file:_files -g "*.(%1)(-.)"'
local -a names=(
%2)
((CURRENT > 2)) || _describe command names
case ${words[CURRENT > 2 ? 2 : 1]} in
%3*)
    %4 \
        "$files" ;;
esac
)sh")
        .arg(inputExtensions(), names, cases, zshArguments(windowOptions()));
}

QString fishCompletion()
{
    QString text = fishOptions("__fish_use_subcommand", windowOptions());
    for (const Command& command : commands())
        text += QString("complete -c carom -n __fish_use_subcommand -a %1 -d %2\n")
                    .arg(command.name, singleQuoted(command.summary)) +
                fishOptions("__fish_seen_subcommand_from " + command.name, optionsOf(command));
    return text;
}

} // namespace carom
