#include "core/model/explain/marks.h"

namespace carom {
namespace {

/// Segments, lines and rays, which differ only in how far they reach.
class StraightType : public ObjectType {
    enum { From, To };

public:
    StraightType(const char* name, const QString& title, Extent extent)
        : ObjectType({name,
                      title,
                      Kind::Straight,
                      Ink::Black,
                      {{"from", FieldKind::Position}, {"to", FieldKind::Position}},
                      true,
                      {},
                      extent == Extent::Segment ? "wall" : name}),
          m_extent(extent)
    {
    }

    Value evaluate(const Node& node) const override
    {
        const auto straight = straightThrough(node.position({From}), node.position({To}), m_extent);
        return straight ? Value(Shape(*straight)) : straight.error();
    }

    Report report(const Node& node) const override
    {
        const Vec2 vector = node.value().arrow().vector;
        if (m_extent == Extent::Segment)
            return {{"vector", vector}, {"length", vector.norm()}};
        return {{"vector", vector}};
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        markShape(node, focus, figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        explainBetweenEnds(node, working);
    }

private:
    Extent m_extent;
};

} // namespace

const ObjectType& segmentType()
{
    static const StraightType type("segment", ObjectType::tr("Segment"), Extent::Segment);
    return type;
}

const ObjectType& lineType()
{
    static const StraightType type("line", ObjectType::tr("Line"), Extent::Line);
    return type;
}

const ObjectType& rayType()
{
    static const StraightType type("ray", ObjectType::tr("Ray"), Extent::Ray);
    return type;
}

} // namespace carom
