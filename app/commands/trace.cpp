#include "core/geometry/trace/trace.h"

#include "app/commands/command.h"
#include "app/commands/option_values.h"
#include "app/commands/terminal.h"
#include "core/io/json/json_writer.h"
#include "core/io/trace_csv.h"
#include "core/model/node.h"

namespace carom {
namespace {

Result<TraceLimits, QString> limitsFrom(const QCommandLineParser& options)
{
    TraceLimits limits;
    if (options.isSet("bounces")) {
        bool valid = false;
        limits.bounces = options.value("bounces").toULongLong(&valid);
        if (!valid)
            return Command::tr("--bounces needs a whole number, 0 or more, not \"%1\"")
                .arg(options.value("bounces"));
    }
    if (options.isSet("time")) {
        limits.time = numberIn(options.value("time"), 0);
        if (!limits.time)
            return Command::tr("--time needs a number from 0 to %1, not \"%2\"")
                .arg(largestNumber)
                .arg(options.value("time"));
    }
    return limits;
}

/// Reports how near the trace is to whichever limit comes first. Empty if nobody would see.
std::function<bool(const Leg&)> legReporter(Activity& activity, const TraceLimits& limits)
{
    const auto progress = activity.reporter();
    if (!progress)
        return {};
    const auto most = double(limits.bounces.value_or(limits.time ? mostBounces : defaultBounces));
    // Most legs end in a bounce.
    return [=, legs = 0.0](const Leg& leg) mutable {
        const double byTime = limits.time > 0.0 ? leg.start.time / *limits.time : 0;
        return progress(std::max(byTime, ++legs / (most + 1)));
    };
}

void traceAsJson(const Invocation& invocation, Key ball, const TraceLimits& limits,
                 TraceListener listener)
{
    const Scene& scene = invocation.scene;
    JsonWriter json(invocation.out);
    json.open('{').key("ball").text(scene.object(ball).id);
    if (!invocation.options.isSet("summary")) {
        json.key("hits").open('[');
        listener.onHit = [&](const Hit& hit) {
            json.breakLine().open('{').key("time").number(hit.time).key("center").pair(hit.center);
            json.key("contact").pair(hit.contact).key("normal").pair(hit.normal);
            json.key("velocity")
                .pair(hit.bounce.outgoing)
                .key("wall")
                .text(scene.wallName(hit.wall, hit.contact))
                .close();
            return true;
        };
    }
    const TraceEnd end = trace(scene.walls(), *scene.value(ball).as<Ball>(),
                               scene.settings().gravity, limits, listener);
    if (listener.onHit)
        json.breakLine().close();
    json.key("bounces").number(double(end.bounces)).key("end").open('{');
    json.key("time").number(end.state.time).key("center").pair(end.state.center);
    json.key("velocity").pair(end.state.velocity).key("reason").text(nameOf(end.reason));
    json.close().close().endLine();
}

void traceAsText(const Invocation& invocation, Key ball, const TraceLimits& limits,
                 TraceListener listener)
{
    const Scene& scene = invocation.scene;
    std::uint64_t count = 0;
    if (!invocation.options.isSet("summary")) {
        listener.onHit = [&](const Hit& hit) {
            printLine(invocation.out,
                      Command::tr("%1. t %2: off %3 at %4, leaving at %5")
                          .arg(QString::number(++count), readable(hit.time),
                               QString::fromStdString(scene.wallName(hit.wall, hit.contact)),
                               readable(hit.center), readable(hit.bounce.outgoing)));
            return true;
        };
    }
    const TraceEnd end = trace(scene.walls(), *scene.value(ball).as<Ball>(),
                               scene.settings().gravity, limits, listener);
    printLine(invocation.out,
              Command::tr("%1 ends at t %2, at %3, moving at %4\nbounces: %5\nreason: %6")
                  .arg(scene.object(ball).name(), readable(end.state.time),
                       readable(end.state.center), readable(end.state.velocity),
                       QString::number(end.bounces), nameOf(end.reason)));
}

int runTrace(const Invocation& invocation)
{
    const auto limits = limitsFrom(invocation.options);
    if (!limits)
        return fail(limits.error());
    const auto ball = chosenBall(invocation);
    if (!ball)
        return fail(FileError{invocation.file, {}, ball.error()}.message());
    if (invocation.options.isSet("csv") && (invocation.json || invocation.options.isSet("summary")))
        return fail(Command::tr("--csv goes with neither --json nor --summary"));
    Activity activity(Command::tr("Tracing %1").arg(invocation.scene.object(*ball).name()));
    const auto onLeg = legReporter(activity, *limits);
    if (invocation.options.isSet("csv"))
        writeTraceCsv(invocation.scene, *ball, *limits, invocation.out, onLeg);
    else
        (invocation.json ? traceAsJson : traceAsText)(invocation, *ball, *limits, {.onLeg = onLeg});
    return 0;
}

} // namespace

Command traceCommand()
{
    return {
        "trace",
        Command::tr("Follow a ball from bounce to bounce."),
        Command::tr("Given one limit, the other is unlimited; given neither, it is 1,000 bounces."),
        {{"ball", Command::tr("The ball to trace; by default the first."), "ID"},
         {"bounces", Command::tr("Stop after N bounces."), "N"},
         {"time", Command::tr("Stop at time T."), "T"},
         {"csv", Command::tr("Print CSV.")},
         {"summary", Command::tr("Print only the end, not each bounce.")}},
        runTrace};
}

} // namespace carom
