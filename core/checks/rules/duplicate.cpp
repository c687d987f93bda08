#include "core/checks/rules/mending.h"
#include "core/checks/rules/parts.h"

namespace carom::checks {
namespace {

/// A shape where it is placed.
struct Copy {
    std::size_t print; // equal for equal shapes
    Source source;
    const Shape* shape;
};

using Cell = std::array<double, 2>;

/// The edges on a grid as fine as `hair`, in an order that ignores where and how it was drawn.
std::vector<std::pair<Cell, Cell>> edgesOf(const Shape& shape, const Vec2& offset, double hair)
{
    // Adding zero turns −0 into 0, which hashes alike.
    const auto snapped = [&](double length) { return std::round(length / hair) + 0.0; };
    const auto cellOf = [&](const Vec2& point) {
        return Cell{snapped(point.x() + offset.x()), snapped(point.y() + offset.y())};
    };
    std::vector<std::pair<Cell, Cell>> edges;
    if (const auto* circle = std::get_if<Circle>(&shape))
        edges.emplace_back(cellOf(circle->center), Cell{snapped(circle->radius), 0});
    forEachEdge(shape, [&](const Straight& edge) {
        const Cell from = cellOf(edge.from);
        const Cell to = cellOf(edge.to);
        if (from != to)
            edges.emplace_back(edge.extent == Extent::Ray
                                   ? std::pair(from, to)
                                   : std::pair(std::min(from, to), std::max(from, to)));
    });
    std::ranges::sort(edges);
    return edges;
}

/// Equal for shapes that are the same if their edges are.
std::size_t familyOf(const Shape& shape)
{
    if (const auto* straight = std::get_if<Straight>(&shape))
        return std::size_t(straight->extent);
    return std::holds_alternative<Polyline>(shape) ? std::size_t(Extent::Segment)
                                                   : 3 + shape.index();
}

Findings findDuplicates(Subject& subject)
{
    const Sources& sources = subject.sources;
    const double hair = std::max(subject.hair(), smallestSetting);
    const auto edges = [&](Source source, const Shape& shape) {
        return edgesOf(shape, sources.placement(source).offset, hair);
    };
    std::vector<Copy> copies;
    for (Source source = 0; source < sources.count(); ++source) {
        subject.pace.tick();
        // Stacking tiles is how maps are painted.
        if (sources.part(source).isTile)
            continue;
        for (const Shape& shape : sources.part(source).shapes)
            if (const auto own = edges(source, shape); !own.empty())
                copies.push_back(
                    {qHashBits(own.data(), own.size() * sizeof(own[0]), familyOf(shape)), source,
                     &shape});
    }
    std::ranges::stable_sort(copies, {}, &Copy::print);

    std::vector<Sighting> sightings;
    for (std::size_t first = 0, next = 1; next < copies.size(); ++next) {
        const Copy& original = copies[first];
        const Copy& copy = copies[next];
        if (copy.print != original.print)
            first = next;
        else if (edges(copy.source, *copy.shape) == edges(original.source, *original.shape) &&
                 !subject.isBuried(copy.source))
            sightings.push_back(
                {boundsOf(*copy.shape).center() + sources.placement(copy.source).offset,
                 original.source, copy.source});
    }
    std::ranges::stable_sort(sightings, {}, &Sighting::second);

    const auto describe = [&](Finding& finding, std::span<const Sighting> twins) {
        const Sighting& twin = twins.front();
        finding.message = Rule::tr("%1 are the same shape in the same place. Remove one.")
                              .arg(bothNames(sources, twin.first, twin.second));
        if (const auto key = editableKey(subject, twin.second))
            finding.fix = Fix{.title = Rule::tr("Remove the duplicate"), .removed = {*key}};
    };
    return findingsByCause(subject, sightings, SameCause::Objects, describe);
}

} // namespace

Rule duplicateRule()
{
    return {"duplicate", Rule::tr("the same shape twice"), {}, findDuplicates};
}

} // namespace carom::checks
