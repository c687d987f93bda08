#include "core/geometry/distance.h"
#include "core/model/explain/marks.h"

namespace carom {
namespace {

class PolygonType : public ObjectType {
    enum { Corners, Holes };

public:
    PolygonType()
        : ObjectType(
              {"polygon",
               ObjectType::tr("Polygon"),
               Kind::Outline,
               Ink::Black,
               {{.name = "points", .kind = FieldKind::Corners, .least = 3},
                {.name = "holes", .kind = FieldKind::Holes, .fallback = Rings(), .least = 3}},
               true})
    {
    }

    Value evaluate(const Node& node) const override
    {
        Polygon polygon{node.points(node.field<Rings>(Corners).front())};
        for (const Ring& hole : node.field<Rings>(Holes))
            polygon.holes.push_back(node.points(hole));
        return Shape(std::move(polygon));
    }

    Report report(const Node& node) const override { return {{"area", area(node)}}; }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        markShape(node, focus, figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        working.give(ObjectType::tr("Area"), ObjectType::tr("½ |Σ Pᵢ × Pᵢ₊₁|, less the holes"),
                     {{ObjectType::tr("area"), area(node), node.ink()}});
    }

private:
    static double area(const Node& node) { return areaOf(std::get<Polygon>(node.value().shape())); }
};

} // namespace

const ObjectType& polygonType()
{
    static const PolygonType type;
    return type;
}

} // namespace carom
