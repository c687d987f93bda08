#include "core/model/explain/contact.h"
#include "core/model/explain/marks.h"

namespace carom {
namespace {

class CircleType : public ObjectType {
    enum { Center, Radius };

public:
    CircleType()
        : ObjectType({"circle",
                      ObjectType::tr("Circle"),
                      Kind::Circle,
                      Ink::Black,
                      {{"center", FieldKind::Position},
                       {.name = "radius", .kind = FieldKind::Radius, .least = 0}},
                      true})
    {
    }

    Value evaluate(const Node& node) const override
    {
        return Shape(Circle{node.position({Center}), node.field<double>(Radius)});
    }

    Report report(const Node& /*node*/) const override { return {}; }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        markShape(node, focus, figure);
        if (!focus.selected || focus.detail != Detail::Full)
            return;
        if (const auto contact = nearestContact(node))
            markContact(*contact, nullptr, focus.detail, figure);
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        explainNearestContact(node, working);
    }

    void writeTest(const Node& node, TestCase& test) const override
    {
        writeNearestContactTest(node, test);
    }
};

} // namespace

const ObjectType& circleType()
{
    static const CircleType type;
    return type;
}

} // namespace carom
