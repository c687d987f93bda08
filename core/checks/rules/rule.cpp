#include "core/checks/rules/rule.h"

namespace carom::checks {

QString needsRadius(Subject& subject)
{
    if (subject.cast.radius)
        return {};
    return Rule::tr("no radius is set, and there is no ball, player or tile to take one from");
}

QString needsSpawn(Subject& subject)
{
    return subject.cast.spawns.empty() ? Rule::tr("there is no spawn") : QString();
}

QString needsRoomToStart(Subject& subject)
{
    return subject.distinctSpawns().empty() ? Rule::tr("the ball does not fit at any spawn")
                                            : QString();
}

Finding errorAbout(const Spot& spot)
{
    Finding finding{.severity = Severity::Error, .places = {spot.at}, .objects = {spot.name}};
    if (spot.key)
        finding.keys.push_back(*spot.key);
    // The markers of a level often share a name.
    finding.id = spot.isRough ? spot.name + formatPair(spot.at) : spot.name;
    return finding;
}

void blame(Finding& finding, const Sources& sources, Source source)
{
    const QString name = sources.name(source);
    if (finding.objects.contains(name))
        return;
    finding.objects << name;
    if (const auto key = sources.key(source))
        finding.keys.push_back(*key);
}

QString bothNames(const Sources& sources, Source first, Source second)
{
    if (first == second)
        return Rule::tr("two parts of %1").arg(sources.name(first));
    return Rule::tr("%1 and %2").arg(sources.name(first), sources.name(second));
}

} // namespace carom::checks
