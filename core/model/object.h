#pragma once

#include "core/model/field.h"
#include "core/model/ink.h"

#include <string>
#include <string_view>

namespace carom {

class ObjectType;

/// Where an object keeps one position: a field, and within it a ring and a corner.
struct Place {
    int field = 0;
    int ring = 0;
    std::size_t index = 0;

    bool operator==(const Place&) const = default;
};

using Position = std::variant<Vec2, Ref>;

/// An object's definition: what is saved, and nothing that can be computed.
struct Object {
    std::string id;                   // UTF-8
    const ObjectType* type = nullptr; // null where a scene has no object
    std::vector<Field> fields;        // in the order of the type's specs
    QString label;                    // null stands for the id; empty shows nothing
    double width = 0;                 // of its line, in pixels; 0 leaves it to the type
    std::optional<std::array<std::int16_t, 2>> labelOffset; // pixels right and down, once dragged
    std::optional<Dash> dash;
    std::optional<Ink> color;
    bool wall = false;
    bool hidden = false;
    bool locked = false;

    Object() = default;
    /// Fields after the `leading` ones take their defaults.
    explicit Object(const ObjectType& objectType, std::vector<Field> leading = {});

    QString name() const { return QString::fromStdString(id); }
    QString shownLabel() const { return label.isNull() ? name() : label; }
    Ink ink() const;

    bool isLevel() const;
    /// Whether its positions are ends or corners, which move and join one by one.
    bool hasEnds() const;
    /// Whether it is computed from other objects, not placed.
    bool isConstruction() const;

    /// The first field of that kind.
    std::optional<int> fieldOf(FieldKind kind) const;

    /// In all its rings.
    std::size_t cornerCount() const;
    Position position(const Place& place) const;
    void setPosition(const Place& place, const Position& position);

    /// Keeps a number or pair within the field's range, so that whatever is saved can be read.
    void set(int field, Field value);

    bool operator==(const Object& other) const;
};

/// The wall with that shape, with no id.
Object objectOf(const Shape& shape);

/// Calls visit(Ref&) for each of the object's inputs. `object` may be const.
template <class AnyObject, class Visit>
void forEachInput(AnyObject& object, Visit&& visit)
{
    for (auto& field : object.fields)
        forEachRef(field, visit);
}

void forEachPlace(const Object& object,
                  const std::function<void(const Place&, const Position&)>& visit);

/// Replaces every position, in one pass however many there are.
void mapPositions(Object& object, const std::function<Position(const Position&)>& map);

/// Moves the positions that the object holds itself.
void translate(Object& object, const Vec2& offset);

std::vector<Position> positionsOf(const Ring& ring);
Ring ringOf(std::span<const Position> positions);

Field asField(const Position& position);

} // namespace carom
