#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "core/io/json/json_writer.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

void writeResults(const Node& node, JsonWriter& json)
{
    json.open('{');
    if (node.value().as<Missing>())
        json.key("undefined").text(node.whyUndefined());
    for (const Quantity& quantity : node.report()) {
        json.key(quantity.name);
        std::visit(Overloaded{
                       [&](double number) { json.number(number); },
                       [&](const Vec2& pair) { json.pair(pair); },
                       [&](const std::array<Vec2, 2>& pairs) {
                           json.open('[').pair(pairs[0]).pair(pairs[1]).close();
                       },
                       [&](const QString& text) { json.text(text); },
                       [&](Undefined reason) {
                           json.open('{').key("undefined").text(describe(reason)).close();
                       },
                   },
                   quantity.value);
    }
    json.close();
}

void printResults(const Node& node, QIODevice& out)
{
    QString text = node.object().name() + " (" + node.object().type->spec().name + u')';
    if (node.value().as<Missing>())
        text += Command::tr("\n  undefined: %1").arg(node.whyUndefined());
    const Overloaded inWords{
        [](double number) { return readable(number); },
        [](const Vec2& pair) { return readable(pair); },
        [](const std::array<Vec2, 2>& pairs) -> QString {
            return readable(pairs[0]) + ", " + readable(pairs[1]);
        },
        [](const QString& word) { return word; },
        [](Undefined reason) { return Command::tr("undefined: %1").arg(describe(reason)); },
    };
    for (const Quantity& quantity : node.report())
        text +=
            "\n  " + QString(quantity.name).leftJustified(13) + std::visit(inWords, quantity.value);
    printLine(out, text);
}

int runEval(const Invocation& invocation)
{
    const Scene& scene = invocation.scene;
    Activity activity(Command::tr("Evaluating %1").arg(invocation.file));
    const auto progress = activity.reporter();
    std::optional<JsonWriter> json;
    if (invocation.json)
        json.emplace(invocation.out).open('{').key("objects").open('{');
    for (const Key key : scene.keys()) {
        if (progress)
            progress(double(key) / scene.keyCount());
        if (json)
            writeResults({scene, key}, json->breakLine().key(scene.object(key).id));
        else
            printResults({scene, key}, invocation.out);
    }
    if (json)
        json->breakLine().close().close().endLine();
    return 0;
}

} // namespace

Command evalCommand()
{
    return {
        "eval",
        Command::tr("Print the value of every object."),
        Command::tr("A result that does not exist is printed with its reason, and is no error."),
        {},
        runEval};
}

} // namespace carom
