#include "core/model/explain/marks.h"

namespace carom {
namespace {

class PolylineType : public ObjectType {
    enum { Corners, Closed };

public:
    PolylineType()
        : ObjectType({"polyline",
                      ObjectType::tr("Polyline"),
                      Kind::Outline,
                      Ink::Black,
                      {{.name = "points", .kind = FieldKind::Corners, .least = 2},
                       {"closed", FieldKind::Flag, false}},
                      true})
    {
    }

    Value evaluate(const Node& node) const override
    {
        return Shape(
            Polyline{node.points(node.field<Rings>(Corners).front()), node.field<bool>(Closed)});
    }

    Report report(const Node& node) const override { return {{"length", length(node)}}; }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        markShape(node, focus, figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        working.give(ObjectType::tr("Length"), "Σ |Pᵢ₊₁ − Pᵢ|",
                     {{ObjectType::tr("length"), length(node), node.ink()}});
    }

private:
    static double length(const Node& node)
    {
        return lengthOf(std::get<Polyline>(node.value().shape()));
    }
};

} // namespace

const ObjectType& polylineType()
{
    static const PolylineType type;
    return type;
}

} // namespace carom
