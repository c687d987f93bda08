#include "core/checks/rules/sightings.h"

#include <set>

namespace carom::checks {
namespace {

constexpr qsizetype mostObjectsNamed = 50;

/// Three digits, reached in two steps so that rounding error cannot tip a half either way.
QString roughly(double measure)
{
    return QString::number(QString::number(measure, 'g', 5).toDouble(), 'g', 3);
}

bool fillsItsCell(const LevelSource::Part& tile, const std::optional<Vec2>& cell)
{
    const auto* polygon = tile.shapes.size() == 1 ? std::get_if<Polygon>(&tile.shapes[0]) : nullptr;
    return polygon && cell && std::abs(signedArea(polygon->outline)) == cell->prod();
}

/// Of two tiles at a fault, the culprit is the one that is at a fault more of the times it is used.
class TileSuspicion {
public:
    TileSuspicion(const Subject& subject, std::span<const Sighting> sightings)
        : m_sources(subject.sources), m_cell(subject.level.source.tileSize)
    {
        const LevelSource& source = subject.level.source;
        if (sightings.empty())
            return;
        std::vector<double> uses(source.parts.size());
        for (const Placement& placement : source.placements)
            ++uses[placement.index];
        // A tile and its mirror images are separate parts of one name.
        for (std::size_t i = 0; i < uses.size(); ++i)
            if (source.parts[i].isTile)
                m_records[source.parts[i].name].uses += uses[i];
        for (const Sighting& sighting : sightings)
            for (const Source tile : {sighting.first, sighting.second})
                if (m_sources.part(tile).isTile)
                    ++m_records[m_sources.part(tile).name].faults;
    }

    bool isGreater(Source tile, Source other) const { return of(tile) > of(other); }

private:
    struct Record {
        double uses = 0;
        double faults = 0;
    };

    std::tuple<bool, double, const QString&> of(Source tile) const
    {
        const LevelSource::Part& part = m_sources.part(tile);
        const Record record = m_records.value(part.name);
        return {!fillsItsCell(part, m_cell), record.faults / record.uses, part.name};
    }

    const Sources& m_sources;
    std::optional<Vec2> m_cell;
    QHash<QString, Record> m_records;
};

QString causeOf(const Sighting& sighting, const Sources& sources, const TileSuspicion& suspicion,
                SameCause same)
{
    const auto isTile = [&](Source source) { return sources.part(source).isTile; };
    if (isTile(sighting.first) && isTile(sighting.second)) {
        if (same == SameCause::TileGrid)
            return QStringLiteral("tiles");
        if (suspicion.isGreater(sighting.second, sighting.first))
            return sources.kind(sighting.second);
        return sources.kind(sighting.first);
    }
    const auto kindOf = [&](Source source) {
        return isTile(source) ? QString() : sources.kind(source);
    };
    const QString first = kindOf(sighting.first);
    const QString second = sighting.second == sighting.first ? first : kindOf(sighting.second);
    // An object that runs along tiles meets each a little differently.
    const bool byMeasure =
        same != SameCause::Objects && !isTile(sighting.first) && !isTile(sighting.second);
    return std::min(first, second) + u'\n' + std::max(first, second) + u'\n' +
           (byMeasure ? roughly(sighting.measure) : QString());
}

void dropRepeats(std::vector<Sighting>& sightings, double within)
{
    if (sightings.size() < 2 || within == 0)
        return;
    std::set<std::pair<double, double>> seen;
    std::erase_if(sightings, [&](const Sighting& sighting) {
        const Vec2 cell = (sighting.at / within).array().round();
        return !seen.emplace(cell.x(), cell.y()).second;
    });
}

} // namespace

Findings findingsByCause(Subject& subject, std::span<const Sighting> sightings, SameCause same,
                         Describe describe)
{
    const Sources& sources = subject.sources;
    const TileSuspicion suspicion(subject, sightings);
    QHash<QString, std::size_t> numbers;
    std::vector<std::vector<Sighting>> groups;
    Findings findings;
    for (const Sighting& sighting : sightings) {
        subject.pace.tick();
        const QString cause = causeOf(sighting, sources, suspicion, same);
        if (!numbers.contains(cause)) {
            numbers.insert(cause, groups.size());
            groups.emplace_back();
            findings.push_back({.id = cause});
        }
        groups[numbers.value(cause)].push_back(sighting);
    }

    for (std::size_t i = 0; i < groups.size(); ++i) {
        subject.pace.tick();
        std::vector<Sighting>& group = groups[i];
        Finding& finding = findings[i];
        if (same == SameCause::Objects) {
            const double least = std::ranges::min(group, {}, &Sighting::measure).measure;
            const auto isLeast = [&](const Sighting& s) {
                return s.measure <= least + subject.hair();
            };
            std::iter_swap(group.begin(), std::ranges::find_if(group, isLeast));
        }
        for (const Sighting& sighting : group)
            for (const Source source : {sighting.first, sighting.second})
                if (&sighting == group.data() ||
                    (!sources.part(source).isTile && finding.objects.size() < mostObjectsNamed))
                    blame(finding, sources, source);
        dropRepeats(group, 16 * subject.hair());
        std::ranges::transform(group, std::back_inserter(finding.places), &Sighting::at);
        describe(finding, group);
    }
    return findings;
}

} // namespace carom::checks
