#pragma once

#include "core/model/scene.h"

namespace carom {

class Figure;
class TestCase;
class Working;
struct Focus;
struct Quantity;

/// In the person's language.
QString explained(Undefined reason);

/// One object of a scene, with its fields resolved. Valid while the scene is.
class Node {
public:
    Node(const Scene& scene, Key key) : m_scene(&scene), m_key(key) {}

    const Scene& scene() const { return *m_scene; }
    Key key() const { return m_key; }
    const Object& object() const { return m_scene->object(m_key); }
    const Value& value() const { return m_scene->value(m_key); }
    Kind kind() const { return m_scene->kind(m_key); }
    Ink ink() const { return object().ink(); }
    /// What formulas call it: its label, or its id if the label is blank.
    QString symbol() const;

    template <class T>
    const T& field(int index) const
    {
        return std::get<T>(object().fields[index]);
    }
    Vec2 position(const Place& place) const;
    Vec2 velocity(int index) const;
    Points points(const Ring& ring) const;
    /// The object in an Input field, or one of the two in an InputPair.
    Node input(int index, int member = 0) const;
    /// The point that a Position field names, if it names one.
    std::optional<Node> pointAt(int index) const;

    /// Why the object has no value; empty if it has one.
    QString whyUndefined() const;

    // These give nothing for an undefined object, but for the Working's reason.
    std::vector<Quantity> report() const;
    void illustrate(const Focus& focus, Figure& figure) const;
    Working explain(const Focus& focus) const;
    TestCase testCase() const;

private:
    const Scene* m_scene;
    Key m_key;
};

} // namespace carom
