#include "core/model/explain/marks.h"

namespace carom {
namespace {

bool isRightAngle(const Vec2& a, const Vec2& b)
{
    // Well under a pixel along any line that fits on a screen.
    constexpr double unseenCosine = 1e-5;
    const auto angle = angleBetween(a, b);
    return angle && std::abs(angle->cos) < unseenCosine;
}

/// The first edge, with the side of it that faces away from the rest.
Label placeBeside(const Points& points, Ink ink)
{
    Label place{{}, TextStyle::Name, ink, points[0], points[1]};
    if (points.size() > 2)
        place.side = points[0] + points[1] - 2 * points[2];
    return place;
}

} // namespace

Symbol vectorSymbol(const Node& node)
{
    return {node.symbol(), node.value().arrow().vector, node.ink()};
}

Symbol centerSymbol(const Node& node)
{
    return {node.symbol(), node.value().center(), node.ink()};
}

Symbol positionSymbol(const Node& node, int field, const QString& fallback)
{
    const auto point = node.pointAt(field);
    if (point && !point->object().shownLabel().isEmpty())
        return centerSymbol(*point);
    return {fallback, node.position({field})};
}

Style styled(const Node& node, Style style)
{
    const Object& object = node.object();
    style.width = object.width > 0 ? float(object.width) : style.width;
    style.dash = object.dash.value_or(style.dash);
    return style;
}

void markOwnLabel(const Node& node, Label label, Figure& figure)
{
    label.movable = true;
    if (const auto& offset = node.object().labelOffset)
        label.pinned = Vec2((*offset)[0], (*offset)[1]);
    figure.label(label);
}

void markName(const Node& node, const Focus& focus, Label place, Figure& figure)
{
    if (focus.detail == Detail::Body)
        return;
    place.text = node.object().shownLabel();
    markOwnLabel(node, place, figure);
}

void markPoint(const Node& node, const Focus& focus, DotStyle style, Figure& figure)
{
    const Vec2 at = node.value().center();
    figure.dot(at, node.ink(), style);
    markName(node, focus, {{}, TextStyle::Symbol, node.ink(), at}, figure);
}

void markMarker(const Vec2& at, bool isGoal, Ink ink, Figure& figure)
{
    constexpr double ringRadius = 11; // pixels
    figure.dot(at, ink, DotStyle::Diamond);
    if (isGoal)
        figure.shape(Circle{at, ringRadius * figure.pixel()}, {ink, Layer::Dot, Dash::Solid, 1.4F});
}

void markVector(const Node& node, const Focus& focus, Figure& figure)
{
    const Arrow arrow = node.value().arrow();
    figure.arrow(arrow, styled(node, arrowStyle(node.ink(), 2.4F)));
    markName(node, focus,
             {{}, TextStyle::Symbol, node.ink(), arrow.from + 0.7 * arrow.vector, arrow.to()},
             figure);
}

void markShape(const Node& node, const Focus& focus, Figure& figure)
{
    const Shape& shape = *node.value().as<Shape>();
    const Object& object = node.object();
    const Ink ink = object.ink();
    Style style{ink, Layer::Shape, Dash::Solid, object.wall ? 2.4F : 1.3F};
    if (std::holds_alternative<Circle>(shape) || std::holds_alternative<Polygon>(shape))
        style.fill = object.wall ? 0.1F : 0;
    figure.shape(shape, styled(node, style));
    if (focus.detail == Detail::Body)
        return;

    const Ink quiet = object.color.value_or(Ink::Grey);
    const Overloaded place{
        [&](const Circle& circle) {
            return Label{{},           TextStyle::Name, quiet, circle.center, circle.center,
                         Vec2::Zero(), circle.radius};
        },
        [&](const Straight& straight) {
            return Label{{}, TextStyle::Name, quiet, straight.from, straight.to};
        },
        [&](const Polyline& polyline) { return placeBeside(polyline.points, quiet); },
        [&](const Polygon& polygon) { return placeBeside(polygon.outline, quiet); },
    };
    markName(node, focus, std::visit(place, shape), figure);
}

Label markAngle(const Vec2& vertex, const Vec2& a, const Vec2& b, double radius,
                const QString& text, Ink ink, Figure& figure)
{
    const auto first = unitVector(a);
    const auto second = unitVector(b);
    if (!first || !second)
        return {{}, TextStyle::Value, ink, vertex};
    double reach = 14; // pixels
    if (isRightAngle(a, b)) {
        figure.rightAngle(vertex, a, b, ink);
    } else {
        figure.arc(vertex, a, b, radius, ink);
        // Out to where the wedge is wide enough for the text.
        reach = std::max(radius, std::min(42 / (*first - *second).norm(), 100.0));
    }
    const auto between = unitVector(*first + *second);
    const Vec2 middle = between ? *between : leftOf(*first);
    const double onArc = std::min(radius, reach);
    const Vec2 at = vertex + onArc * figure.pixel() * middle;
    return {text, TextStyle::Value, ink, at, at, middle, (reach - onArc) * figure.pixel()};
}

void markFoot(const Vec2& foot, const Vec2& point, const Straight& edge, Ink ink, Figure& figure)
{
    constexpr double shortestMarked = 12; // pixels
    if ((point - foot).norm() < shortestMarked * figure.pixel() ||
        !isRightAngle(point - foot, edge.along()))
        return;
    // Towards the middle, where there is an edge to stand on.
    const bool pastMiddle = (2 * foot - edge.from - edge.to).dot(edge.along()) > 0;
    figure.rightAngle(foot, point - foot, (pastMiddle ? -1 : 1) * edge.along(), ink);
}

void explainBetweenEnds(const Node& node, Working& working)
{
    const Symbol symbol = vectorSymbol(node);
    const Vec2 vector = node.value().arrow().vector;
    working.derive(ObjectType::tr("Vector"), symbol, "%1 − %2",
                   {positionSymbol(node, 1, "to"), positionSymbol(node, 0, "from")});
    working.derive(ObjectType::tr("Length"), {u'|' + symbol.name + u'|', vector.norm(), symbol.ink},
                   "√(%1² + %2²)", {{"x", vector.x(), symbol.ink}, {"y", vector.y(), symbol.ink}});
}

Report VectorValuedType::report(const Node& node) const
{
    const Vec2 vector = node.value().arrow().vector;
    return {{"vector", vector}, {"length", vector.norm()}};
}

void VectorValuedType::illustrate(const Node& node, const Focus& focus, Figure& figure) const
{
    markVector(node, focus, figure);
}

void PointValuedType::explain(const Node& node, const Focus& /*focus*/, Working& working) const
{
    working.give(ObjectType::tr("Position"), "(x, y)", {centerSymbol(node)});
}

} // namespace carom
