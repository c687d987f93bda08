#pragma once

#include "core/model/explain/figure.h"
#include "core/model/explain/test_case.h"
#include "core/model/explain/working.h"
#include "core/model/node.h"

#include <QCoreApplication>

namespace carom {

/// One named result, as `carom eval` and the inspector show it.
struct Quantity {
    const char* name;
    std::variant<double, Vec2, std::array<Vec2, 2>, QString, Undefined> value;
};
using Report = std::vector<Quantity>;

/// All that Carom knows about one type of object. But for kindFrom() and objection(), its
/// functions are called only when every input is defined, and but for evaluate(), only when the
/// object is defined too.
class ObjectType {
    Q_DECLARE_TR_FUNCTIONS(ObjectType)

public:
    struct Spec {
        const char* name;
        QString title;
        Kind kind;
        Ink ink;
        std::vector<FieldSpec> fields;
        bool canBeWall = false;
        /// How the construction is offered, with %1 and %2 for its inputs.
        QString offer;
        /// What new ids start with. By default points and vectors get letters, others the name.
        const char* stem = nullptr;
    };

    explicit ObjectType(Spec spec) : m_spec(std::move(spec)) {}
    virtual ~ObjectType() = default;

    const Spec& spec() const { return m_spec; }

    /// `inputs` are the kinds of the Input and InputPair fields, in order.
    virtual Kind kindFrom(std::span<const Kind> /*inputs*/) const { return m_spec.kind; }
    /// Why inputs that each suit their own field do not go together; empty if they do.
    virtual QString objection(std::span<const Kind> /*inputs*/) const { return {}; }

    virtual Value evaluate(const Node& node) const = 0;
    virtual Report report(const Node& node) const = 0;
    virtual void illustrate(const Node& node, const Focus& focus, Figure& figure) const = 0;
    virtual void explain(const Node& /*node*/, const Focus& /*focus*/, Working& /*working*/) const
    {
    }
    virtual void writeTest(const Node& /*node*/, TestCase& /*test*/) const {}

private:
    Spec m_spec;
};

std::span<const ObjectType* const> objectTypes();

/// Null if there is no such type.
const ObjectType* findType(std::string_view name);

} // namespace carom
