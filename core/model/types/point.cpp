#include "core/model/explain/marks.h"

namespace carom {
namespace {

class PointType : public PointValuedType {
public:
    PointType()
        : PointValuedType({"point",
                           ObjectType::tr("Point"),
                           Kind::Point,
                           Ink::Black,
                           {{"at", FieldKind::Position}}})
    {
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        const bool nameless = !node.object().label.isNull() && node.object().label.isEmpty();
        markPoint(node, focus, nameless ? DotStyle::Small : DotStyle::Solid, figure);
    }
};

} // namespace

const ObjectType& pointType()
{
    static const PointType type;
    return type;
}

} // namespace carom
