#include "core/model/node.h"

#include "core/model/object_type.h"

namespace carom {

QString explained(Undefined reason)
{
    return QCoreApplication::translate("Undefined", describe(reason));
}

QString Node::symbol() const
{
    return object().label.isEmpty() ? object().name() : object().label;
}

Vec2 Node::position(const Place& place) const
{
    const Position position = object().position(place);
    if (const auto* ref = std::get_if<Ref>(&position))
        return m_scene->value(ref->key).center();
    return std::get<Vec2>(position);
}

Vec2 Node::velocity(int index) const
{
    if (const auto* ref = std::get_if<Ref>(&object().fields[index]))
        return m_scene->value(ref->key).arrow().vector;
    return field<Vec2>(index);
}

Points Node::points(const Ring& ring) const
{
    if (ring.joints.empty())
        return ring.points;
    std::vector<Vec2> points(ring.points.begin(), ring.points.end());
    for (const Ring::Joint& joint : ring.joints)
        points[joint.index] = m_scene->value(joint.ref.key).center();
    return points;
}

Node Node::input(int index, int member) const
{
    if (const auto* pair = std::get_if<RefPair>(&object().fields[index]))
        return {*m_scene, (*pair)[member].key};
    return {*m_scene, field<Ref>(index).key};
}

std::optional<Node> Node::pointAt(int index) const
{
    if (std::holds_alternative<Ref>(object().fields[index]))
        return input(index);
    return std::nullopt;
}

QString Node::whyUndefined() const
{
    const auto* missing = value().as<Missing>();
    if (!missing)
        return {};
    if (!missing->origin)
        return explained(missing->reason);
    return ObjectType::tr("it depends on \"%1\", which is undefined: %2")
        .arg(m_scene->object(*missing->origin).name(), explained(missing->reason));
}

Report Node::report() const
{
    return value().as<Missing>() ? Report() : object().type->report(*this);
}

void Node::illustrate(const Focus& focus, Figure& figure) const
{
    if (!value().as<Missing>())
        object().type->illustrate(*this, focus, figure);
}

Working Node::explain(const Focus& focus) const
{
    Working working;
    if (value().as<Missing>())
        working.warn(ObjectType::tr("Undefined"), whyUndefined());
    else
        object().type->explain(*this, focus, working);
    return working;
}

TestCase Node::testCase() const
{
    TestCase test;
    if (!value().as<Missing>())
        object().type->writeTest(*this, test);
    return test;
}

} // namespace carom
