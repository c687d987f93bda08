#include "core/model/explain/marks.h"

namespace carom {
namespace {

class VectorType : public VectorValuedType {
    enum { From, To };

public:
    VectorType()
        : VectorValuedType(
              {"vector",
               ObjectType::tr("Vector"),
               Kind::Vector,
               Ink::Blue,
               {{"from", FieldKind::Position, Vec2(0, 0)}, {"to", FieldKind::Position}}})
    {
    }

    Value evaluate(const Node& node) const override
    {
        const Vec2 from = node.position({From});
        return Arrow{from, node.position({To}) - from};
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        explainBetweenEnds(node, working);
    }
};

} // namespace

const ObjectType& vectorType()
{
    static const VectorType type;
    return type;
}

} // namespace carom
