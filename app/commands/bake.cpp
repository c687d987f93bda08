#include "core/bake/bake.h"

#include "app/commands/command.h"
#include "app/commands/option_values.h"
#include "app/commands/terminal.h"
#include "core/io/json/json_writer.h"

namespace carom {
namespace {

int runBake(const Invocation& invocation)
{
    const QCommandLineParser& parser = invocation.options;
    if (!parser.isSet("output"))
        return fail(Command::tr("bake needs -o OUT, the file to write."));
    BakeOptions options{.scenePath = invocation.file, .chains = parser.isSet("chains")};
    if (const auto error = refuseUnknown(parser, "engine", engineNames()))
        return fail(*error);
    options.engine = findEngine(parser.value("engine"));
    if (const auto error = readPositive(parser, "pixels-per-metre", options.pixelsPerMetre))
        return fail(*error);
    const QString path = parser.value("output");
    Activity activity(Command::tr("Baking %1").arg(path));
    options.progress = activity.reporter();
    const auto summary = bakeScene(invocation.scene, path, options);
    if (!summary)
        return fail(summary.error().message());
    if (invocation.json) {
        JsonWriter json(invocation.out);
        json.open('{').key("file").text(path).key("shapes").number(double(summary->shapes));
        json.key("segments").number(double(summary->segments)).key("notes").open('[');
        for (const QString& note : summary->notes)
            json.text(note);
        json.close().close().endLine();
        return 0;
    }
    printLine(invocation.out,
              Command::tr("Wrote %1. Shapes: %2; segments: %3.")
                  .arg(path, QString::number(summary->shapes), QString::number(summary->segments)));
    for (const QString& note : summary->notes)
        printLine(invocation.out, note);
    return 0;
}

} // namespace

Command bakeCommand()
{
    return {
        "bake",
        Command::tr("Write the walls merged, with no seams, into a new file."),
        Command::tr("OUT is a scene (.carom), a Tiled map with an object layer (.tmx), or a "
                    "Godot 4 StaticBody2D (.tscn)."),
        {{{"o", "output"}, Command::tr("The file to write."), "OUT"},
         {"engine",
          Command::tr("Keep within this engine's limits: %1.").arg(engineNames().join(", ")),
          "NAME"},
         {"pixels-per-metre",
          Command::tr("The engine's scale; 1 for a scene, 50 for a level (100 in Unity)."), "N"},
         {"chains", Command::tr("Write outlines as thin loops, with nothing solid inside.")}},
        runBake};
}

} // namespace carom
