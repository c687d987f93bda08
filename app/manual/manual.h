#pragma once

#include <QCommandLineOption>

/// The man page and the shells' completions, all written from the list of commands.
namespace carom {

/// Each of the option's names, with its dashes.
QStringList flagsOf(const QCommandLineOption& option);

QString manPage();
QString bashCompletion();
QString zshCompletion();
QString fishCompletion();

} // namespace carom
