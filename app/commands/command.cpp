#include "app/commands/command.h"

#include "app/commands/terminal.h"
#include "core/io/scene/scene_file.h"
#include "core/model/node.h"

// Each is defined in a file of its name. Help lists them in this order.
#define CAROM_COMMANDS(X)                                                                          \
    X(evalCommand)                                                                                 \
    X(traceCommand)                                                                                \
    X(queryCommand)                                                                                \
    X(infoCommand)                                                                                 \
    X(checkCommand)                                                                                \
    X(bakeCommand)                                                                                 \
    X(exportCommand)

namespace carom {
namespace {

Result<Scene, FileError> readInput(const QString& file, LevelOptions options)
{
    Activity activity(Command::tr("Reading %1").arg(file));
    options.progress = activity.reporter();
    return loadScene(file, options);
}

int runOnOneFile(const Command& command, const QCommandLineParser& parser, StandardOutput& out)
{
    const QString file = parser.positionalArguments().front();
    // Never freed: for a large scene that would take a tenth of the whole time.
    static const auto& scene = *new auto(readInput(file, chosenLevelOptions(parser)));
    if (!scene)
        return fail(scene.error().message());
    return command.run({parser, file, *scene, parser.isSet("json"), out});
}

} // namespace

#define CAROM_DECLARE_COMMAND(function) Command function();
CAROM_COMMANDS(CAROM_DECLARE_COMMAND)

const std::vector<Command>& commands()
{
#define CAROM_LIST_COMMAND(function) (function)(),
    static const std::vector all{CAROM_COMMANDS(CAROM_LIST_COMMAND)};
    return all;
}

QList<QCommandLineOption> optionsOf(const Command& command)
{
    return command.options + levelOptions() +
           QList<QCommandLineOption>{{"json", Command::tr("Print JSON.")},
                                     {{"h", "help"}, Command::tr("Show this help.")}};
}

QString usageOf(const Command& command)
{
    return Command::tr("carom %1 %2 [options]")
        .arg(command.name, command.runOnFiles ? "FILE..." : "FILE");
}

QList<QCommandLineOption> windowOptions()
{
    return levelOptions() +
           QList<QCommandLineOption>{
               {"stay-open", Command::tr("Report a bad FILE in the window, and do not exit.")},
               {{"h", "help"}, Command::tr("Show help, or after a command, that command's.")},
               {{"v", "version"}, Command::tr("Show the version.")}};
}

QList<QCommandLineOption> levelOptions()
{
    return {{"solid", Command::tr("In a level, take NAME as solid. May be repeated."), "NAME"},
            {"level", Command::tr("In a file of several levels, take this one."), "NAME"}};
}

LevelOptions chosenLevelOptions(const QCommandLineParser& parser)
{
    return {parser.values("solid"), parser.value("level")};
}

Result<Key, QString> chosenBall(const Invocation& invocation)
{
    const Scene& scene = invocation.scene;
    const bool named = invocation.options.isSet("ball");
    const QString wanted = invocation.options.value("ball");
    QStringList others;
    for (const Key key : scene.nonWalls()) {
        if (scene.kind(key) != Kind::Ball)
            continue;
        if (!named || scene.object(key).name() == wanted) {
            if (scene.value(key).as<Ball>())
                return key;
            return Command::tr("object \"%1\" cannot be traced: %2")
                .arg(scene.object(key).name(), Node(scene, key).whyUndefined());
        }
        constexpr qsizetype mostListed = 20;
        if (others.size() < mostListed)
            others << scene.object(key).name();
    }
    if (others.isEmpty())
        return Command::tr("the scene has no ball to trace");
    return Command::tr("no ball has the id \"%1\"; the balls include %2")
        .arg(wanted, others.join(", "));
}

int runCommand(const Command& command, QStringList arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary + "\n\n" + command.details);
    parser.addOptions(optionsOf(command));
    parser.addPositionalArgument(
        "FILE",
        Command::tr("A scene (.carom) or a level (.%1).").arg(levelExtensions().join(", .")));

    handleSignals();
    StandardOutput out;
    arguments.removeAt(1);
    const QString advice = Command::tr("Try 'carom %1 --help'.").arg(command.name);
    if (!parser.parse(arguments))
        return fail(parser.errorText() + u' ' + advice);
    if (parser.isSet("help")) {
        printLine(out, Command::tr("Usage: %1\n").arg(usageOf(command)) +
                           parser.helpText().section(u'\n', 1).trimmed());
        return 0;
    }
    const qsizetype fileCount = parser.positionalArguments().size();
    if (command.runOnFiles && fileCount == 0)
        return fail(Command::tr("%1 takes one or more files. %2").arg(command.name, advice));
    if (!command.runOnFiles && fileCount != 1)
        return fail(Command::tr("%1 takes one file. %2").arg(command.name, advice));

    return command.runOnFiles ? command.runOnFiles(parser, out)
                              : runOnOneFile(command, parser, out);
}

} // namespace carom
