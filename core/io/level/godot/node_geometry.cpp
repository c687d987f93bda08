#include "core/io/level/godot/node_geometry.h"

namespace carom::godot {
namespace {

bool isControl(const Node& node)
{
    static const QStringList endings{"Control", "Container", "Rect", "Panel", "Label",
                                     "Button",  "Bar",       "Edit", "Slider"};
    return node.type != u"TouchScreenButton" &&
           std::ranges::any_of(endings,
                               [&](const QString& end) { return node.type.endsWith(end); });
}

bool isNode2D(const Node& node)
{
    static const QStringList others{"TileMap",        "TileMapLayer",      "CanvasGroup",
                                    "CanvasModulate", "TouchScreenButton", "BackBufferCopy",
                                    "ParallaxLayer"};
    if (node.type.endsWith(u"2D"))
        return node.type != u"NavigationAgent2D";
    // A class from an extension shows what it is by its properties.
    const Value* position = node.find("position");
    return others.contains(node.type) || (position && position->constructor() == "Vector2");
}

/// Godot saves angles in single precision, as few as six digits of it. Taken at their word,
/// quarter turns would open cracks between walls that meet in the editor.
Eigen::Matrix2d turnBy(double radians)
{
    constexpr double savedDigits = 5e-6;
    const double degrees = toDegrees(radians);
    const double quarters = 90 * std::round(degrees / 90);
    return turnByDegrees(std::abs(degrees - quarters) <= savedDigits * std::abs(quarters) ? quarters
                                                                                          : degrees)
        .linear();
}

NodeShapes solidThrough(std::vector<Vec2> points)
{
    if (points.size() < 3)
        return {{}, Messages::tr("its polygon has fewer than three points")};
    return {{Polygon{std::move(points), {}}}};
}

NodeShapes polygonShapes(const Node& node)
{
    std::vector<Vec2> points = pointsOf(node, "polygon");
    if (numberOf(node, "build_mode", 0) == 0 || points.size() < 2)
        return solidThrough(std::move(points));
    const bool closed = points.size() > 2;
    return {{Polyline{std::move(points), closed}}};
}

NodeShapes resourceShapes(const QString& type, const Section& shape)
{
    if (type == u"RectangleShape2D") {
        // Godot still accepts the half sizes that version 3 saved.
        const Vec2 half = vectorOf(shape, "size", 2 * vectorOf(shape, "extents", {10, 10})) / 2;
        if (half.minCoeff() > 0)
            return {{rectangleOf({-half, half})}};
        if (half.minCoeff() == 0 && half.maxCoeff() > 0)
            return {{Straight{-half, half}}};
        return {{}, Messages::tr("its rectangle has no size")};
    }
    if (type == u"SegmentShape2D")
        return {{Straight{vectorOf(shape, "a"), vectorOf(shape, "b", {0, 10})}}};
    if (type == u"ConvexPolygonShape2D")
        return solidThrough(pointsOf(shape, "points"));
    if (type == u"ConcavePolygonShape2D") {
        const std::vector<Vec2> ends = pointsOf(shape, "segments");
        NodeShapes found{{}, Messages::tr("its segments are not pairs of points")};
        for (std::size_t i = 0; i < ends.size() && ends.size() % 2 == 0; i += 2)
            found.shapes.emplace_back(Straight{ends[i], ends[i + 1]});
        return found;
    }
    if (type == u"WorldBoundaryShape2D")
        return {{}, Messages::tr("a WorldBoundaryShape2D has no bounds")};
    return {{}, Messages::tr("a %1 is no wall").arg(type)};
}

NodeShapes roundShapes(bool isCapsule, const Section& shape, const Affine& toLevel)
{
    Vec2 half = Vec2::Constant(numberOf(shape, "radius", 10));
    if (isCapsule) {
        // The height is set last, and narrows a capsule that is too short for its caps.
        half.y() = numberOf(shape, "height", std::max(30.0, 2 * half.x())) / 2;
        half.x() = half.minCoeff();
    }
    if (half.x() <= 0)
        return {{}, Messages::tr("its radius is not above zero")};
    return {{capsuleIn({-half, half}, toLevel)}};
}

} // namespace

std::optional<Affine> ownTransform(const Node& node)
{
    const bool control = isControl(node);
    if (!control && !isNode2D(node))
        return std::nullopt;
    const double rotation = numberOf(node, "rotation", 0);
    const Vec2 scale = vectorOf(node, "scale", Vec2::Ones());
    Affine transform = Affine::Identity();
    transform.linear() << scale.x() * turnBy(rotation).col(0),
        scale.y() * turnBy(rotation + numberOf(node, "skew", 0)).col(1);
    transform.translation() = vectorOf(node, "position");
    if (control) {
        const Vec2 corner(numberOf(node, "offset_left", 0), numberOf(node, "offset_top", 0));
        const Vec2 pivot = vectorOf(node, "pivot_offset");
        transform.translation() = corner + pivot - transform.linear() * pivot;
    }
    return transform;
}

bool isPlacedByLayout(const Node& node)
{
    constexpr int inContainer = 2;
    return isControl(node) &&
           (numberOf(node, "anchor_left", 0) != 0 || numberOf(node, "anchor_top", 0) != 0 ||
            numberOf(node, "layout_mode", 0) == inContainer);
}

bool isCollisionShape(const Node& node)
{
    return node.type == u"CollisionShape2D" || node.type == u"CollisionPolygon2D";
}

NodeShapes shapesOf(const Node& node, const Affine& bodyToLevel, Project& project,
                    LevelImport& import)
{
    // A body takes its shapes' own transforms, so `top_level` moves only their pictures.
    const Affine toLevel = bodyToLevel * *ownTransform(node);
    if (toLevel.linear().determinant() == 0)
        return {{}, Messages::tr("it is scaled to nothing")};
    const FilePlace where = node.where();
    NodeShapes found;
    if (node.type == u"CollisionPolygon2D") {
        found = polygonShapes(node);
    } else {
        const auto [type, shape] = project.shapeOf(node.find("shape"));
        if (!shape)
            return {{}, Messages::tr("it has no shape")};
        if (type == u"CircleShape2D" || type == u"CapsuleShape2D") {
            found = roundShapes(type == u"CapsuleShape2D", *shape, toLevel);
            for (Shape& round : found.shapes)
                round = import.counted(std::move(round), where);
            return found;
        }
        found = resourceShapes(type, *shape);
    }
    for (Shape& shape : found.shapes)
        shape = import.counted(transformed(shape, toLevel), where);
    return found;
}

} // namespace carom::godot
