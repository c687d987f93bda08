#include "core/checks/rules/parts.h"

namespace carom::checks {

std::vector<Sighting> sightDefects(Subject& subject, DefectFinder find)
{
    const auto& parts = subject.level.source.parts;
    std::vector<Defect> defects;
    std::vector<std::size_t> starts{0};
    for (const LevelSource::Part& part : parts) {
        subject.pace.tick();
        for (const Shape& shape : part.shapes)
            find(shape, defects);
        starts.push_back(defects.size());
    }
    std::vector<Sighting> sightings;
    for (Source source = 0; !defects.empty() && source < subject.sources.count(); ++source) {
        subject.pace.tick();
        const Placement& placed = subject.sources.placement(source);
        if (starts[placed.index] == starts[placed.index + 1] || subject.isBuried(source))
            continue;
        for (std::size_t i = starts[placed.index]; i < starts[placed.index + 1]; ++i)
            sightings.push_back(
                {defects[i].at + placed.offset, source, source, defects[i].measure});
    }
    return sightings;
}

std::vector<Points> ringsOf(const Polygon& polygon)
{
    std::vector<Points> rings{polygon.outline};
    rings.insert(rings.end(), polygon.holes.begin(), polygon.holes.end());
    return rings;
}

std::vector<Vec2> withoutRepeats(const Points& ring, double weld)
{
    std::vector<Vec2> kept;
    kept.reserve(ring.size());
    for (const Vec2& point : ring)
        if (kept.empty() || (point - kept.back()).norm() > weld)
            kept.push_back(point);
    while (kept.size() > 1 && (kept.back() - kept.front()).norm() <= weld)
        kept.pop_back();
    return kept;
}

} // namespace carom::checks
