#include "app/commands/check_output.h"

#include "app/commands/command.h"

namespace carom {
namespace {

void writePoints(JsonWriter& json, const char* key, std::span<const Vec2> points)
{
    json.key(key).open('[');
    for (const Vec2& point : points)
        json.pair(point);
    json.close();
}

void writeFinding(JsonWriter& json, const Finding& finding)
{
    json.breakLine().open('{').key("check").text(finding.check);
    json.key("severity").text(nameOf(finding.severity)).key("at").pair(finding.at);
    json.key("objects").open('[');
    for (const QString& object : finding.objects)
        json.text(object);
    json.close().key("message").text(finding.message).key("id").text(finding.id);
    for (const auto& [key, number] : {std::pair("size", finding.size),
                                      {"count", finding.count},
                                      {"degrees", finding.degrees},
                                      {"radius", finding.radius}})
        if (number)
            json.key(key).number(*number);
    if (finding.push)
        json.key("push").pair(*finding.push);
    if (!finding.rule.isEmpty())
        json.key("rule").text(finding.rule);
    if (!finding.acceptedBecause.isEmpty())
        json.key("reason").text(finding.acceptedBecause);
    if (!finding.path.empty())
        writePoints(json, "path", finding.path);
    if (finding.places.size() > 1)
        writePoints(json, "places", finding.places);
    json.close();
}

void writeFindings(JsonWriter& json, const char* key, std::span<const Finding> findings)
{
    json.breakLine().key(key).open('[');
    for (const Finding& finding : findings)
        writeFinding(json, finding);
    json.close();
}

} // namespace

void printChecked(QIODevice& out, const CheckedFile& checked)
{
    const CheckResult& result = checked.result;
    const auto print = [&](const QString& text) {
        printLine(out, QString(checked.title() + ": " + text).replace(u'\n', u' '));
    };
    for (const Finding& finding : result.findings) {
        QString where = readable(finding.at
                                     .unaryExpr([](double x) {
                                         return std::abs(x) < 1
                                                    ? QString::number(x, 'g', 4).toDouble()
                                                    : std::round(x * 1000) / 1000;
                                     })
                                     .eval());
        if (finding.places.size() > 1)
            where = Command::tr("%1 and %2 more").arg(where).arg(finding.places.size() - 1);
        print(Command::tr("%1: at %2: %3 [%4]")
                  .arg(nameOf(finding.severity), where, finding.message, finding.id));
    }
    QStringList skipped;
    for (const SkippedCheck& check : result.skipped)
        skipped << QStringLiteral("%1 (%2)").arg(check.check, check.why);
    if (!skipped.isEmpty())
        print(Command::tr("skipped %1").arg(skipped.join(", ")));
    if (checked.levelsPassedOver > 0)
        print(Command::tr("this is the first of %1 levels; --all-levels checks them all")
                  .arg(checked.levelsPassedOver + 1));
    print(Command::tr("errors %1, warnings %2, notes %3, accepted %4. %5")
              .arg(result.count(Severity::Error))
              .arg(result.count(Severity::Warning))
              .arg(result.count(Severity::Note))
              .arg(result.accepted.size())
              .arg(assumptionsOf(result)));
}

void writeChecked(JsonWriter& json, const CheckedFile& checked)
{
    const CheckResult& result = checked.result;
    json.breakLine().open('{').key("file").text(checked.file);
    if (!checked.level.isEmpty())
        json.key("level").text(checked.level);
    if (checked.error)
        json.key("error").text(checked.error->message());
    else
        json.key("assumptions").text(assumptionsOf(result));
    if (result.radius)
        json.key("radius")
            .number(result.radius->value)
            .key("radiusSource")
            .text(result.radius->source);
    writeFindings(json, "findings", result.findings);
    writeFindings(json, "accepted", result.accepted);
    json.breakLine().key("skipped").open('[');
    for (const SkippedCheck& check : result.skipped)
        json.breakLine()
            .open('{')
            .key("check")
            .text(check.check)
            .key("why")
            .text(check.why)
            .close();
    json.close().close();
}

} // namespace carom
