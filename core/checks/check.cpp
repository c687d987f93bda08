#include "core/checks/check.h"

#include "core/checks/rules/rule.h"

#include <QCryptographicHash>

// Each is defined in rules/. They run, and are listed, in this order.
#define CAROM_RULES(X)                                                                             \
    X(degenerateRule)                                                                              \
    X(selfIntersectionRule)                                                                        \
    X(duplicateRule)                                                                               \
    X(gapRule)                                                                                     \
    X(stepRule)                                                                                    \
    X(seamRule)                                                                                    \
    X(wedgeRule)                                                                                   \
    X(tightRule)                                                                                   \
    X(thinWallRule)                                                                                \
    X(spawnOverlapRule)                                                                            \
    X(leakRule)                                                                                    \
    X(unreachableRule)                                                                             \
    X(engineLimitRule)

namespace carom::checks {

#define CAROM_DECLARE_RULE(function) Rule function();
CAROM_RULES(CAROM_DECLARE_RULE)

namespace {

const std::vector<Rule>& rules()
{
#define CAROM_LIST_RULE(function) (function)(),
    static const std::vector all{CAROM_RULES(CAROM_LIST_RULE)};
    return all;
}

QString whySkipped(const Rule& rule, Subject& subject)
{
    if (subject.settings.skip.contains(rule.name))
        return Rule::tr("the settings turn it off");
    for (const Rule::Need need : rule.needs)
        if (QString why = need(subject); !why.isEmpty())
            return why;
    return {};
}

void finish(Finding& finding, const Rule& rule, const Subject& subject)
{
    constexpr int idBytes = 5;
    const QByteArray hash = QCryptographicHash::hash(finding.id.toUtf8(), QCryptographicHash::Sha1);
    finding.check = rule.name;
    finding.id = finding.check + u'-' + hash.left(idBytes).toHex();
    finding.at = finding.places.front();
    if (finding.extent == 0)
        finding.extent = subject.cast.radius ? 3 * subject.radius()
                                             : subject.surface.walls().bounds().sizes().norm() / 20;
    if (finding.extent == 0 || !std::isfinite(finding.extent))
        finding.extent = 1;
}

void runRules(const Scene& scene, const CheckSettings& settings, const CheckControl& control,
              CheckResult& result)
{
    constexpr double preparation = 0.25; // of the whole time, roughly
    Pace pace(control.progress);
    pace.startStage(preparation);
    Subject subject(scene, settings, pace);
    result.radius = subject.cast.radius;
    result.spawns = subject.spawnPoints();
    std::ranges::transform(subject.cast.goals, std::back_inserter(result.goals), &Spot::at);
    result.level = subject.sources.level();

    QHash<QString, QString> reasons;
    for (const Acceptance& acceptance : settings.accepted)
        reasons.insert(acceptance.id, acceptance.reason);
    double stages = 0;
    for (const Rule& rule : rules()) {
        pace.startStage(std::lerp(preparation, 1, ++stages / double(rules().size() + 1)));
        if (const QString why = whySkipped(rule, subject); !why.isEmpty()) {
            result.skipped.push_back({rule.name, why});
            continue;
        }
        for (Finding& finding : rule.run(subject)) {
            pace.tick();
            finish(finding, rule, subject);
            finding.acceptedBecause = reasons.value(finding.id);
            (reasons.contains(finding.id) ? result.accepted : result.findings)
                .push_back(std::move(finding));
        }
    }
    pace.startStage(1);
    result.clearance = control.wantsClearance ? subject.clearance() : subject.clearanceIfMade();
    result.complete = true;
}

} // namespace
} // namespace carom::checks

namespace carom {

CheckResult checkScene(const Scene& scene, const CheckSettings& settings,
                       const CheckControl& control)
{
    CheckResult result;
    try {
        checks::runRules(scene, settings, control, result);
    } catch (const Cancelled&) {
        result.complete = false;
    }
    std::ranges::stable_sort(result.findings, std::greater(), &Finding::severity);
    return result;
}

std::vector<CheckDescription> checkDescriptions()
{
    std::vector<CheckDescription> descriptions;
    for (const checks::Rule& rule : checks::rules())
        descriptions.push_back({rule.name, rule.summary});
    return descriptions;
}

QStringList checkNames()
{
    QStringList names;
    for (const checks::Rule& rule : checks::rules())
        names << rule.name;
    return names;
}

QString assumptionsOf(const CheckResult& result)
{
    if (!result.radius)
        return checks::Rule::tr("No radius is known; movement is free, with no gravity.");
    return checks::Rule::tr("Radius %1, %2; movement is free, with no gravity.")
        .arg(QString::number(result.radius->value, 'g', 13), result.radius->source);
}

} // namespace carom
