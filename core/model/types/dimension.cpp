#include "core/model/explain/marks.h"
#include "core/model/explain/numbers.h"

namespace carom {
namespace {

/// A draughtsman's measurement: the length between two places, written beside them.
class DimensionType : public ObjectType {
    enum { From, To, Offset };

public:
    DimensionType()
        : ObjectType({"dimension",
                      ObjectType::tr("Dimension"),
                      Kind::Reading,
                      Ink::Grey,
                      {{"from", FieldKind::Position},
                       {"to", FieldKind::Position},
                       {"offset", FieldKind::Offset, 0.0}}})
    {
    }

    Value evaluate(const Node& /*node*/) const override { return Reading{}; }

    Report report(const Node& node) const override { return {{"length", along(node).norm()}}; }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        const Vec2 aside = node.field<double>(Offset) * leftOf(along(node)).normalized();
        const Vec2 middle = node.position({From}) + along(node) / 2 + aside;
        const Style line = styled(node, {node.ink(), Layer::Guide, Dash::Solid, 1.2F});
        for (const int end : {From, To}) {
            const Vec2 at = node.position({end});
            figure.arrow({middle, at + aside - middle}, line);
            // Extension lines stand a little off the object, and run a little past the arrow.
            const Vec2 step = 5 * figure.pixel() * aside.normalized();
            if (aside.norm() > step.norm())
                figure.shape(Straight{at + step, at + aside + step},
                             {node.ink(), Layer::Guide, Dash::Solid, 1});
        }
        if (focus.detail == Detail::Body)
            return;
        const QString& label = node.object().label;
        markOwnLabel(node,
                     {label.isNull() ? formatNumber(along(node).norm()) : label, TextStyle::Value,
                      node.ink(), middle - along(node) / 2, middle + along(node) / 2, aside},
                     figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        working.derive(ObjectType::tr("Length"),
                       {ObjectType::tr("length"), along(node).norm(), node.ink()}, "|%1 − %2|",
                       {positionSymbol(node, To, "to"), positionSymbol(node, From, "from")});
    }

private:
    static Vec2 along(const Node& node) { return node.position({To}) - node.position({From}); }
};

} // namespace

const ObjectType& dimensionType()
{
    static const DimensionType type;
    return type;
}

} // namespace carom
