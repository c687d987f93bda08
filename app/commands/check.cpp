#include "app/commands/check_output.h"
#include "app/commands/command.h"
#include "app/commands/option_values.h"
#include "app/commands/terminal.h"
#include "core/checks/accepting.h"
#include "core/report/report.h"

#include <QFileInfo>

namespace carom {
namespace {

constexpr int faultyLevelStatus = 1;

Result<CheckSettings, QString> settingsFrom(const QCommandLineParser& options)
{
    CheckSettings settings{.skip = options.values("skip"), .solid = options.values("solid")};
    for (const auto& [name, number] : {std::pair("radius", &settings.radius),
                                       {"speed", &settings.speed},
                                       {"hz", &settings.hz},
                                       {"pixels-per-metre", &settings.pixelsPerMetre}}) {
        if (const auto error = readPositive(options, name, *number))
            return *error;
    }
    for (const auto& [name, points] :
         {std::pair("spawn", &settings.spawns), {"goal", &settings.goals}}) {
        for (const QString& text : options.values(name)) {
            const auto x = numberIn(text.section(u',', 0, 0), -largestNumber);
            const auto y = numberIn(text.section(u',', 1), -largestNumber);
            if (!x || !y)
                return Command::tr("--%1 needs X,Y, such as 12,-3.5, not \"%2\"").arg(name, text);
            points->emplace_back(*x, *y);
        }
    }
    for (const auto& [name, flag] : {std::pair("sealed", &settings.sealed),
                                     {"edge-is-wall", &settings.edgeIsWall},
                                     {"fail-on-warnings", &settings.failOnWarnings}})
        if (options.isSet(name))
            *flag = true;
    for (const auto& [name, known] : {std::pair("engine", engineNames()), {"skip", checkNames()}})
        if (const auto error = refuseUnknown(options, name, known))
            return *error;
    settings.engine = findEngine(options.value("engine"));
    return settings;
}

Result<CheckRequest, QString> requestFrom(const QCommandLineParser& options)
{
    const auto settings = settingsFrom(options);
    if (!settings)
        return settings.error();
    const CheckRequest request{options.positionalArguments(), *settings, options.value("level"),
                               options.isSet("all-levels"), options.value("settings")};
    if (request.allLevels && options.isSet("level"))
        return Command::tr("give --level or --all-levels, not both");
    if (options.isSet("accept") != !options.value("reason").trimmed().isEmpty())
        return Command::tr("--accept and --reason go together");
    if (options.isSet("settings") && !options.isSet("accept") &&
        !QFileInfo::exists(request.settingsPath))
        return FileError{request.settingsPath, {}, Command::tr("there is no such file")}.message();
    return request;
}

int runCheck(const QCommandLineParser& options, StandardOutput& out)
{
    auto request = requestFrom(options);
    if (!request)
        return fail(request.error());
    const QStringList& files = request->files;
    Activity activity(files.size() == 1 ? Command::tr("Checking %1").arg(files.front())
                                        : Command::tr("Checking %1 files").arg(files.size()));
    request->progress = activity.reporter();
    std::optional<CheckReport> report;
    if (options.isSet("report")) {
        const auto started = CheckReport::start(options.value("report"));
        if (!started)
            return fail(started.error().message());
        report = *started;
    }
    if (options.isSet("accept"))
        if (const auto error =
                acceptFindings(*request, options.values("accept"), options.value("reason")))
            return fail(*error);

    std::optional<JsonWriter> json;
    if (options.isSet("json"))
        json.emplace(out).open('{').key("files").open('[');
    int status = 0;
    checkFiles(*request, [&](const CheckedFile& checked) {
        if (checked.error)
            status = fail(checked.error->message());
        else if (checked.fails())
            status = std::max(status, faultyLevelStatus);
        if (json)
            writeChecked(*json, checked);
        else if (!checked.error)
            printChecked(out, checked);
        out.flush();
        if (report)
            report->add(checked);
    });
    if (json)
        json->breakLine().close().close().endLine();
    if (const auto error = report ? report->save() : std::nullopt)
        return fail(error->message());
    return status;
}

} // namespace

Command checkCommand()
{
    QString details = Command::tr(
        "Movement is free, with no gravity. Options override the file carom.checks beside each "
        "level.\nExit status: 0 passed, 1 an error was found, 2 bad input.\n\nChecks:");
    for (const CheckDescription& check : checkDescriptions())
        details += "\n  " + check.name.leftJustified(18) + u' ' + check.summary;
    return {
        "check",
        Command::tr("Find where a player leaks out, cannot fit, or snags."),
        details,
        {{"radius",
          Command::tr(
              "The ball's radius; by default from the ball, the player's shape or the tile size."),
          "R"},
         {"spawn", Command::tr("Start here, not at the level's spawns. May be repeated."), "X,Y"},
         {"goal", Command::tr("Get here, not to the level's goals. May be repeated."), "X,Y"},
         {"sealed", Command::tr("The ball must not get out.")},
         {"edge-is-wall", Command::tr("The map's edge stops the ball.")},
         {"speed", Command::tr("The ball's top speed, in units a second."), "V"},
         {"hz", Command::tr("Physics steps a second; 60 by default."), "N"},
         {"engine", Command::tr("Apply the limits of %1.").arg(engineNames().join(", ")), "NAME"},
         {"pixels-per-metre",
          Command::tr("The engine's scale; 1 for a scene, 50 for a level (100 in Unity)."), "N"},
         {"all-levels", Command::tr("Check every level of an LDtk project.")},
         {"skip", Command::tr("Leave out a check. May be repeated."), "CHECK"},
         {"fail-on-warnings", Command::tr("Exit with 1 for warnings too.")},
         {"report", Command::tr("Also write a report: .html, .sarif, or .xml for JUnit."), "OUT"},
         {"settings", Command::tr("Use this settings file."), "FILE"},
         {"accept",
          Command::tr(
              "Accept the finding with this id, or all, in the settings file. May be repeated."),
          "ID"},
         {"reason", Command::tr("Why it is accepted."), "TEXT"}},
        nullptr,
        runCheck};
}

} // namespace carom
