#include "core/geometry/clearance/clearance.h"

#include "core/geometry/clearance/places.h"

namespace carom {

using namespace passage;

namespace {

/// A ball's way to a goal, as far as it exists.
struct Trip {
    double radius;
    std::optional<Place> start;
    std::optional<Place> end;
};

Trip tripOf(const FreeSpace& space, const Vec2& spawn, const Vec2& goal, double radius)
{
    const std::optional<Place> start = startOf(space, spawn, radius);
    return {radius, start, start ? coverOf(space, *start, goal, radius) : std::nullopt};
}

/// The two contacts, farthest apart, of a ball that is jammed.
std::optional<Gate> jamOf(const FreeSpace& space, const Vec2& center, double radius)
{
    const auto contacts = piecesNear(space, center, radius * 1.001);
    if (contacts.empty())
        return std::nullopt;
    const auto farthestFrom = [&](const Vec2& point) {
        const auto distanceOf = [&](const auto& contact) {
            return (contact.second - point).norm();
        };
        return std::ranges::max_element(contacts, {}, distanceOf)->second;
    };
    const Vec2 from = farthestFrom(contacts[0].second);
    return Gate{from, farthestFrom(from), 2 * radius};
}

} // namespace

std::shared_ptr<const Clearance> Clearance::build(std::span<const Shape> walls,
                                                  const std::optional<Box>& edge,
                                                  const Progress& progress)
{
    std::vector<Shape> shapes(walls.begin(), walls.end());
    if (edge && !edge->isEmpty())
        shapes.emplace_back(Polyline{
            {edge->min(), edge->corner(Box::BottomRight), edge->max(), edge->corner(Box::TopLeft)},
            true});
    auto space = FreeSpace::build(std::move(shapes), progress);
    return space ? std::make_shared<const Clearance>(std::move(space)) : nullptr;
}

Clearance::Clearance(std::shared_ptr<const FreeSpace> space) : m_space(std::move(space)) {}

std::optional<Vec2> Clearance::start(const Vec2& spawn, double radius) const
{
    const std::optional<Place> place = startOf(*m_space, spawn, radius);
    return place ? std::optional(place->at) : std::nullopt;
}

std::optional<std::size_t> Clearance::spaceAt(const Vec2& spawn, double radius) const
{
    const std::optional<Place> place = startOf(*m_space, spawn, radius);
    if (!place)
        return std::nullopt;
    return m_space->regionOf(m_space->cellOf(place->triangle), m_space->openLinks(radius));
}

bool Clearance::reaches(const Vec2& spawn, const Vec2& goal, double radius) const
{
    return tripOf(*m_space, spawn, goal, radius).end.has_value();
}

bool Clearance::escapes(const Vec2& spawn, double radius) const
{
    const std::optional<Place> place = startOf(*m_space, spawn, radius);
    return place && m_space->escapes(m_space->cellOf(place->triangle), m_space->openLinks(radius));
}

WidestBall Clearance::widestBall(const Vec2& spawn, const Vec2& goal, double radius) const
{
    const FreeSpace& space = *m_space;
    Trip fails = tripOf(space, spawn, goal, radius);
    if (fails.end)
        return {radius};
    Trip works = tripOf(space, spawn, goal, 0);
    // A sunken spawn has no start for a ball that is too small to reach out of the wall.
    if (!works.start && fails.start)
        works = tripOf(space, fails.start->at, goal, 0);
    if (!works.end)
        return {};
    const Vec2 from = works.start->at;

    // What a ball covers, a smaller one covers too, so the limit can be closed in on.
    const double slack = std::max(space.mesh().slackAt(goal), tolerance(radius));
    const auto linkOf = [&](const Trip& trip) {
        return space.bottleneck(space.cellOf(trip.start->triangle),
                                space.cellOf(trip.end->triangle));
    };
    while (fails.radius - works.radius > slack / 2) {
        const Trip trip = tripOf(space, from, goal, (works.radius + fails.radius) / 2);
        (trip.end ? works : fails) = trip;
    }
    if (const Index link = linkOf(works); link != none && link >= space.openLinks(fails.radius))
        return {space.gate(link).width / 2, space.gate(link)};

    // No gate is to blame: the ball is jammed at one of the two ends.
    const bool startsAlike =
        fails.start &&
        Reach(space, {&*works.start, 1}, fails.radius).has(space.cellOf(fails.start->triangle));
    return {works.radius, jamOf(space, (startsAlike ? works.end : works.start)->at, works.radius)};
}

} // namespace carom
