#include "ui/tools/handles.h"

#include "core/model/ball_path.h"
#include "core/model/edits/moving.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

// In pixels.
constexpr double handleReach = 8;
constexpr double rimReach = 4;
constexpr double smallestSizedRim = 10;
constexpr double stubLength = 44;

constexpr std::size_t mostHandles = 400;

bool isAdjustable(const Node& node)
{
    return !node.object().locked && !node.object().hidden && !node.value().as<Missing>();
}

/// A ball at rest has a stub to pull on.
std::optional<Handle> velocityHandle(const Node& node, double pixel)
{
    const auto field = node.object().fieldOf(FieldKind::Velocity);
    if (!field || std::holds_alternative<Ref>(node.object().fields[*field]))
        return std::nullopt;
    const Ball& ball = *node.value().as<Ball>();
    const Vec2 reach = ball.velocity == Vec2::Zero()
                           ? Vec2(ball.radius + stubLength * pixel, 0)
                           : Vec2(ball.velocity / arrowDivisor(ball.velocity, pixel));
    return Handle{Handle::Part::Velocity, {node.key(), Place{*field}}, ball.center + reach};
}

std::optional<Handle> rimHandle(const Node& node, const Vec2& towards, double pixel)
{
    const auto field = node.object().fieldOf(FieldKind::Radius);
    const auto direction = unitVector(towards);
    if (!field || !direction || node.field<double>(*field) < smallestSizedRim * pixel)
        return std::nullopt;
    return Handle{Handle::Part::Rim,
                  {node.key(), Place{*field}},
                  node.value().center() + node.field<double>(*field) * *direction};
}

void markKnob(const Vec2& at, double radius, Page& page)
{
    const Circle knob{at, radius * page.pixel()};
    page.shape(knob, {Ink::Paper, Layer::Handle, Dash::Solid, 0, 0, 1});
    page.shape(knob, {Ink::Accent, Layer::Handle, Dash::Solid, 1.6F});
}

} // namespace

std::optional<Handle> handleAt(const Node& node, const Vec2& point, double pixel)
{
    if (!isAdjustable(node))
        return std::nullopt;
    std::optional<Handle> nearest;
    double reach = handleReach * pixel;
    const auto offer = [&](const std::optional<Handle>& handle) {
        if (handle && (handle->at - point).norm() <= reach) {
            reach = (handle->at - point).norm();
            nearest = handle;
        }
    };
    offer(velocityHandle(node, pixel));
    if (node.object().hasEnds()) {
        const Vertex vertex = anchorOf(node, point).value_or(Vertex());
        if (vertex.place && movableSource(node.scene(), vertex))
            offer(Handle{Handle::Part::Corner, vertex, node.position(*vertex.place)});
        // A dimension line slides aside, and leaves its ends where they are.
        if (const auto field = node.object().fieldOf(FieldKind::Offset); field && !nearest) {
            const Vec2 aside = node.field<double>(*field) *
                               leftOf(node.position({1}) - node.position({0})).normalized();
            offer(Handle{
                Handle::Part::Offset,
                {node.key(), Place{*field}},
                projectOnto(point, {node.position({0}) + aside, node.position({1}) + aside}).foot});
        }
    } else if (!nearest && node.object().fieldOf(FieldKind::Radius)) {
        reach = rimReach * pixel;
        offer(rimHandle(node, point - node.value().center(), pixel));
    }
    return nearest;
}

void markHandles(const Node& node, bool withRim, Page& page)
{
    if (!isAdjustable(node))
        return;
    const double pixel = page.pixel();
    if (node.object().hasEnds() && node.object().cornerCount() <= mostHandles) {
        forEachPlace(node.object(), [&](const Place& place, const Position& /*position*/) {
            if (!movableSource(node.scene(), {node.key(), place}))
                return;
            // A ring leaves an arrowhead in sight.
            if (node.kind() == Kind::Vector && place.field == 1)
                page.shape(Circle{node.position(place), 6 * pixel},
                           {Ink::Accent, Layer::Handle, Dash::Solid, 1.4F});
            else
                markKnob(node.position(place), 4, page);
        });
    }
    const Ball* ball = node.value().as<Ball>();
    const bool moving = ball && ball->velocity != Vec2::Zero();
    if (const auto rim = rimHandle(node, moving ? Vec2(-ball->velocity) : Vec2(-1, 0), pixel);
        rim && withRim)
        markKnob(rim->at, 3.5, page);
    if (const auto tip = velocityHandle(node, pixel)) {
        page.shape(Circle{tip->at, 6 * pixel}, {Ink::Accent, Layer::Handle, Dash::Solid, 1.4F});
        if (moving)
            return;
        page.arrow({ball->center, tip->at - ball->center},
                   {Ink::Accent, Layer::Arrow, Dash::Dashed, 1.4F});
        page.label({ObjectType::tr("drag to throw"), TextStyle::Name, Ink::Accent, tip->at, tip->at,
                    Vec2(1, 0), 6 * pixel});
    }
}

std::optional<Vertex> anchorOf(const Node& node, const Vec2& point)
{
    std::optional<Vertex> nearest;
    if (node.value().as<Missing>())
        return nearest;
    double least = std::numeric_limits<double>::infinity();
    forEachPlace(node.object(), [&](const Place& place, const Position& position) {
        const auto* own = std::get_if<Vec2>(&position);
        const double distance = ((own ? *own : node.position(place)) - point).squaredNorm();
        // Of two equal ends, the later, so that a zero vector is pulled out by its tip.
        if (distance <= least) {
            least = distance;
            nearest = Vertex{node.key(), place};
        }
    });
    return nearest;
}

std::optional<Vec2> neighbourOf(const Node& node, const Place& place)
{
    if (std::holds_alternative<Rings>(node.object().fields[place.field]))
        return node.position({place.field, place.ring, place.index > 0 ? place.index - 1 : 1});
    if (!node.object().isConstruction() && node.object().hasEnds())
        return node.position({1 - place.field});
    return std::nullopt;
}

} // namespace carom
