#include "core/model/explain/marks.h"

namespace carom {
namespace {

class MarkerType : public PointValuedType {
    enum { At, Role };

public:
    MarkerType()
        : PointValuedType({"marker",
                           tr("Marker"),
                           Kind::Point,
                           Ink::Green,
                           {{"at", FieldKind::Position},
                            {.name = "role",
                             .kind = FieldKind::Choice,
                             .fallback = Choice{0},
                             .choices = {"spawn", "goal"}}},
                           false,
                           {},
                           "marker"})
    {
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        markPoint(node, focus, DotStyle::Diamond, figure);
        constexpr double ringRadius = 11; // pixels
        if (node.field<Choice>(Role).index == 1)
            figure.shape(Circle{node.value().center(), ringRadius * figure.pixel()},
                         {node.ink(), Layer::Dot, Dash::Solid, 1.4F});
    }
};

} // namespace

const ObjectType& markerType()
{
    static const MarkerType type;
    return type;
}

} // namespace carom
