#include "core/model/explain/marks.h"

namespace carom {
namespace {

class MarkerType : public PointValuedType {
    enum { At, Role };

public:
    MarkerType()
        : PointValuedType({"marker",
                           ObjectType::tr("Marker"),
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
        const Vec2 at = node.value().center();
        markMarker(at, node.field<Choice>(Role).index == 1, node.ink(), figure);
        markName(node, focus,
                 {{}, TextStyle::Name, node.ink(), at, at, Vec2::Zero(), 6 * figure.pixel()},
                 figure);
    }
};

} // namespace

const ObjectType& markerType()
{
    static const MarkerType type;
    return type;
}

} // namespace carom
