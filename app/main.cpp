#include "app/commands/command.h"
#include "app/window/appearance.h"
#include "app/window/files/autosave.h"
#include "app/window/layout.h"
#include "app/window/main_window.h"
#include "app/window/messages.h"
#include "core/io/scene/scene_file.h"

#include <QApplication>

using namespace carom;

namespace {

QString overview()
{
    QString text =
        Command::tr("Usage: carom [FILE] [--solid NAME] [--level NAME]\n"
                    "       carom COMMAND FILE [options]\n\n"
                    "Carom is a geometry workbench. With no command it opens the window.\n"
                    "FILE is a scene, or a Tiled, LDtk, Godot 4 or SVG level.\n\n"
                    "Commands, which need no display:\n");
    for (const Command& command : commands())
        text += "  " + command.name.leftJustified(15) + command.summary + u'\n';
    return text +
           Command::tr("\nOptions:\n"
                       "  --stay-open    Report a bad FILE in the window, and do not exit.\n"
                       "  -h, --help     Show this help, or after a command, that command's.\n"
                       "  -v, --version  Show the version.\n\n"
                       "The exit status is 0 when done, and 2 for bad input or usage.");
}

/// Qt would abort, with a message about plugins.
bool lacksDisplay()
{
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

QStringList argumentsOf(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments();
}

int openWindow(int argc, char** argv, const QCommandLineParser& parser)
{
    const QString file = parser.positionalArguments().value(0);
    const LevelOptions chosen = chosenLevelOptions(parser);
    if (lacksDisplay()) {
        if (const auto scene = file.isEmpty() ? Scene() : loadScene(file, chosen); !scene)
            return fail(scene.error().message());
        return fail(Command::tr(
            "there is no display for the window; 'carom --help' lists what runs without one"));
    }

    const QApplication application(argc, argv);
    setUpLanguage();
    setUpAppearance();
    MainWindow window;
    window.panelLayout().restore();
    SceneFiles& files = window.files();
    if (parser.isSet("stay-open"))
        window.show();
    const auto opened = file.isEmpty() ? false : files.tryOpen(file, chosen.solid, chosen.level);
    if (!opened && !parser.isSet("stay-open"))
        return fail(opened.error().message());
    if (!opened || !*opened)
        files.open(SceneFiles::examples().front());
    window.show();
    if (!opened)
        reportFailure(window, SceneFiles::tr("The file could not be opened."),
                      opened.error().message());
    window.autosave().offerRecovery();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);
    const QStringList arguments = argumentsOf(argc, argv);
    for (const Command& command : commands())
        if (arguments.value(1) == command.name)
            return runCommand(command, arguments);

    QCommandLineParser parser;
    parser.addOptions(windowOptions());
    const bool parsed = parser.parse(arguments);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        return fail(
            Command::tr("\"%1\" is no command, and the window opens one file. Try 'carom --help'.")
                .arg(files.front()));
    if (!parsed)
        return fail(parser.errorText() + Command::tr(" Try 'carom --help'."));
    if (parser.isSet("help") || parser.isSet("version")) {
        StandardOutput out;
        printLine(out, parser.isSet("help") ? overview() : "carom " CAROM_VERSION);
        return 0;
    }
    return openWindow(argc, argv, parser);
}
