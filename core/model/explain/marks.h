#pragma once

#include "core/model/object_type.h"

/// Pieces of figures and workings that several types share.
namespace carom {

/// The node's vector or centre, under its own name and colour.
Symbol vectorSymbol(const Node& node);
Symbol centerSymbol(const Node& node);
/// A Position field, under the name of the point that it follows, or else `fallback`.
Symbol positionSymbol(const Node& node, int field, const QString& fallback);

/// With the object's own width and dash, if it has them.
Style styled(const Node& node, Style style);

/// The one label of the object that can be dragged.
void markOwnLabel(const Node& node, Label label, Figure& figure);
/// The node's label, beside a point or a stretch of line. Shown from Detail::Brief on.
void markName(const Node& node, const Focus& focus, Label place, Figure& figure);

void markPoint(const Node& node, const Focus& focus, DotStyle style, Figure& figure);
void markMarker(const Vec2& at, bool isGoal, Ink ink, Figure& figure);
void markVector(const Node& node, const Focus& focus, Figure& figure);
/// Any value that is a shape: bold if it is a wall, thin if it is not.
void markShape(const Node& node, const Focus& focus, Figure& figure);

/// An arc, or a square if the angle is right. Returns the label to go beside it.
[[nodiscard]] Label markAngle(const Vec2& vertex, const Vec2& a, const Vec2& b, double radius,
                              const QString& text, Ink ink, Figure& figure);

/// The right angle between `edge` and the way from `foot` to `point`, if there is one.
void markFoot(const Vec2& foot, const Vec2& point, const Straight& edge, Ink ink, Figure& figure);

/// The vector and length of something whose first two fields are its ends.
void explainBetweenEnds(const Node& node, Working& working);

/// The base of every type whose value is a vector.
class VectorValuedType : public ObjectType {
public:
    using ObjectType::ObjectType;

    Report report(const Node& node) const override;
    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override;
};

/// The base of every type whose value is a point.
class PointValuedType : public ObjectType {
public:
    using ObjectType::ObjectType;

    Value evaluate(const Node& node) const override { return node.position({0}); }
    Report report(const Node& node) const override { return {{"at", node.value().center()}}; }
    void explain(const Node& node, const Focus& focus, Working& working) const override;
};

} // namespace carom
