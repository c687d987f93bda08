#pragma once

#include "core/geometry/tolerance.h"
#include "core/model/value.h"

#include <QList>
#include <QStringList>

namespace carom {

/// Another object, used as an input.
struct Ref {
    Key key;

    bool operator==(const Ref&) const = default;
};

using RefPair = std::array<Ref, 2>;

/// One of a field's `choices`.
struct Choice {
    int index;

    bool operator==(const Choice&) const = default;
};

/// The corners of a polyline or of one ring of a polygon.
struct Ring {
    /// A corner that is another object's point. Its entry in `points` is unused.
    struct Joint {
        std::size_t index;
        Ref ref;

        bool operator==(const Joint&) const = default;
    };

    Points points;
    std::vector<Joint> joints; // by rising index

    bool operator==(const Ring&) const = default;
};

using Rings = QList<Ring>;

using Field =
    std::variant<double, bool, Vec2, Ref, RefPair, Choice, QString, QStringList, Rings, LevelRef>;

/// What a field holds, which is all that files, handles and the inspector need to know of it.
enum class FieldKind : std::uint8_t {
    Position,  // Vec2, or a Ref to a point
    Velocity,  // Vec2, or a Ref to a vector
    Radius,    // double
    Offset,    // double: how far to the left of its two ends it is drawn
    Number,    // double
    Count,     // double with no fraction
    Flag,      // bool
    Choice,    // Choice
    Text,      // QString
    Input,     // Ref
    InputPair, // RefPair
    Corners,   // Rings, exactly one
    Holes,     // Rings
    Path,      // QString: absolute here, relative in a file
    Name,      // QString, chosen from a list
    Names,     // QStringList, likewise
    Loaded,    // LevelRef; never saved
};

struct FieldSpec {
    const char* name;
    FieldKind kind;
    std::optional<Field> fallback; // none for a required field
    Kinds inputKinds;              // for Input and InputPair
    double least = -largestNumber; // for Corners and Holes, the fewest points
    double most = largestNumber;
    std::vector<const char*> choices;

    /// What a Ref in this field may name.
    Kinds accepted() const
    {
        if (kind == FieldKind::Input || kind == FieldKind::InputPair)
            return inputKinds;
        return kind == FieldKind::Velocity ? directedKinds : Kind::Point;
    }
};

/// Calls visit(Ref&) for each input that the field names. `field` may be const.
template <class AnyField, class Visit>
void forEachRef(AnyField& field, Visit&& visit)
{
    if (auto* ref = std::get_if<Ref>(&field)) {
        visit(*ref);
    } else if (auto* pair = std::get_if<RefPair>(&field)) {
        for (auto& member : *pair)
            visit(member);
    } else if (auto* rings = std::get_if<Rings>(&field)) {
        for (auto& ring : *rings)
            for (auto& joint : ring.joints)
                visit(joint.ref);
    }
}

} // namespace carom
