#include "core/checks/rules/mending.h"

#include "core/geometry/distance.h"

namespace carom::checks {
namespace {

/// The corner at the point, or the edge that holds it, with the edges there that face `move`.
std::vector<Vec2> faceAt(const Shape& shape, const Vec2& point, const Vec2& move, double within)
{
    const Foot foot = footOn(shape, point);
    if (!foot.edge)
        return {std::get<Circle>(shape).center};
    std::vector<Vec2> face{foot.edge->from, foot.edge->to};
    const auto isAtPoint = [&](const Vec2& end) { return (end - point).norm() <= within; };
    const auto corner = std::ranges::find_if(face, isAtPoint);
    if (corner == face.end())
        return face;

    const Vec2 at = *corner;
    face = {at};
    constexpr double aboutSquare = 0.1; // a cosine
    forEachEdge(shape, [&](const Straight& edge) {
        if ((edge.from == at) != (edge.to == at) &&
            std::abs(edge.along().normalized().dot(move.normalized())) < aboutSquare)
            face.push_back(edge.from == at ? edge.to : edge.from);
    });
    return face;
}

/// A corner of the shape that is within rounding of the point, or else the point.
Vec2 snappedTo(const Shape& shape, const Vec2& point, double within)
{
    if (const auto edge = footOn(shape, point).edge)
        for (const Vec2& end : {edge->from, edge->to})
            if ((end - point).norm() <= within)
                return end;
    return point;
}

} // namespace

std::optional<Key> editableKey(const Subject& subject, Source source)
{
    const auto key = subject.sources.key(source);
    if (!key || subject.scene.object(*key).locked || subject.scene.object(*key).isConstruction())
        return std::nullopt;
    return key;
}

std::optional<Fix> closingFix(const Subject& subject, std::span<const Sighting> sightings,
                              const QString& title)
{
    // Each move searches its object, so one with very many faults is left to its author.
    constexpr std::size_t mostPlaces = 100;
    constexpr std::size_t mostCorners = 10'000;
    const auto movable = [&](Source source) {
        const auto key = editableKey(subject, source);
        return key && subject.scene.object(*key).cornerCount() <= mostCorners;
    };
    if (sightings.size() > mostPlaces)
        return std::nullopt;
    Fix fix{title};
    for (const Sighting& sighting : sightings) {
        const bool firstMoves = movable(sighting.first);
        if (!firstMoves && !movable(sighting.second))
            return std::nullopt;
        const Source mover = firstMoves ? sighting.first : sighting.second;
        const Source target = firstMoves ? sighting.second : sighting.first;
        const Vec2 move = firstMoves ? sighting.detail : -sighting.detail;
        const Shape& shape = subject.sources.part(mover).shapes.front();
        for (const Vec2& from : faceAt(shape, sighting.at - move / 2, move, subject.hair())) {
            Vec2 to = from + move;
            if (movable(target))
                to = snappedTo(subject.sources.part(target).shapes.front(), to, subject.hair());
            fix.moves.push_back({*subject.sources.key(mover), from, to});
        }
    }
    return fix;
}

} // namespace carom::checks
