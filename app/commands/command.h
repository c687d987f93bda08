#pragma once

#include "app/commands/output.h"
#include "core/io/level/level_file.h"
#include "core/model/scene.h"

#include <QCommandLineParser>

namespace carom {

/// What a command is run with.
struct Invocation {
    const QCommandLineParser& options;
    QString file;
    const Scene& scene;
    bool json;
    StandardOutput& out;
};

/// One word after `carom`. None needs a display.
struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    QString name;
    QString summary;
    QString details;
    QList<QCommandLineOption> options;
    /// Returns the exit status.
    int (*run)(const Invocation& invocation);
    /// In place of `run`, for a command that takes many files and opens them itself.
    int (*runOnFiles)(const QCommandLineParser& options, StandardOutput& out) = nullptr;
};

const std::vector<Command>& commands();

/// Its own, and those that every command takes.
QList<QCommandLineOption> optionsOf(const Command& command);
/// Such as `carom check FILE... [options]`.
QString usageOf(const Command& command);
/// What `carom` takes with no command.
QList<QCommandLineOption> windowOptions();

/// `--solid` and `--level`.
QList<QCommandLineOption> levelOptions();
LevelOptions chosenLevelOptions(const QCommandLineParser& parser);

/// The ball that `--ball` names, or else the first.
Result<Key, QString> chosenBall(const Invocation& invocation);

/// `arguments` start with the program's name and the command's. Returns the exit status.
int runCommand(const Command& command, QStringList arguments);

} // namespace carom
