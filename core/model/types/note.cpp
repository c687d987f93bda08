#include "core/model/explain/marks.h"

namespace carom {
namespace {

class NoteType : public ObjectType {
    enum { At, Text };

public:
    NoteType()
        : ObjectType({"note",
                      ObjectType::tr("Note"),
                      Kind::Reading,
                      Ink::Grey,
                      {{"at", FieldKind::Position}, {"text", FieldKind::Text}}})
    {
    }

    Value evaluate(const Node& /*node*/) const override { return Reading{}; }

    Report report(const Node& /*node*/) const override { return {}; }

    void illustrate(const Node& node, const Focus& /*focus*/, Figure& figure) const override
    {
        figure.label({node.field<QString>(Text), TextStyle::Note, node.ink(), node.position({At})});
    }
};

} // namespace

const ObjectType& noteType()
{
    static const NoteType type;
    return type;
}

} // namespace carom
