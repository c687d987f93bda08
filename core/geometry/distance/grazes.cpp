#include "core/geometry/distance/grazes.h"

namespace carom::clearance {
namespace {

/// The chord that a line cuts from a circle, or the line's nearest point if it misses.
Straight chordOf(const Circle& circle, const Vec2& onLine, const Vec2& along)
{
    const Vec2 unit = along.normalized();
    const Vec2 middle = onLine + (circle.center - onLine).dot(unit) * unit;
    const double squaredHalf =
        circle.radius * circle.radius - (middle - circle.center).squaredNorm();
    const Vec2 half = std::sqrt(std::max(squaredHalf, 0.0)) * unit;
    return {middle - half, middle + half};
}

} // namespace

void Grazes::add(const Straight& segment)
{
    if (!isWithin(m_moves.radius, m_moves.center, segment))
        return;
    // Regular shapes repeat a graze many times, and no smaller disc would part the copies.
    const Straight chord = chordOf(m_moves, segment.from, segment.along());
    const Vec2 start = projectOnto(chord.from, segment).foot;
    const Vec2 end = projectOnto(chord.to, segment).foot;
    const auto covers = [&](const Graze& graze) {
        const auto* other = std::get_if<Straight>(&graze);
        return other && isWithin(m_slack / 2, start, *other) && isWithin(m_slack / 2, end, *other);
    };
    if (std::ranges::none_of(m_grazes, covers))
        m_grazes.emplace_back(segment);
}

void Grazes::add(const Circle& rim)
{
    if (std::abs((rim.center - m_moves.center).norm() - rim.radius) <= m_moves.radius &&
        std::ranges::count(m_grazes, Graze(rim)) == 0)
        m_grazes.emplace_back(rim);
}

Vec2 shortestMoveOn(const Graze& graze)
{
    if (const auto* segment = std::get_if<Straight>(&graze))
        return projectOnto(Vec2::Zero(), *segment).foot;
    const auto& rim = std::get<Circle>(graze);
    const auto outward = unitVector(rim.center);
    return rim.center - rim.radius * (outward ? *outward : Vec2::UnitX());
}

void appendCrossings(const Graze& first, const Graze& second, std::vector<Vec2>& crossings)
{
    const auto appendChord = [&](const Circle& rim, const Vec2& onLine, const Vec2& along) {
        const Straight chord = chordOf(rim, onLine, along);
        crossings.insert(crossings.end(), {chord.from, chord.to});
    };
    std::visit(Overloaded{
                   [&](const Straight& a, const Straight& b) {
                       if (cross(a.along(), b.along()) != 0 && segmentsCross(a, b))
                           crossings.push_back(crossingOfLines(a, b));
                   },
                   [&](const Straight& a, const Circle& b) { appendChord(b, a.from, a.along()); },
                   [&](const Circle& a, const Straight& b) { appendChord(a, b.from, b.along()); },
                   // Both rims have the radius of the one circle that is being moved.
                   [&](const Circle& a, const Circle& b) {
                       appendChord(a, (a.center + b.center) / 2, leftOf(b.center - a.center));
                   },
               },
               first, second);
}

} // namespace carom::clearance
