#pragma once

#include "core/model/edits/draft.h"

namespace carom {

/// A position that an object holds, or with no place, the point that it evaluates to.
struct Vertex {
    Key key;
    std::optional<Place> place;

    bool operator==(const Vertex&) const = default;
};

/// A nameless point that exists to hold ends together.
bool isJoint(const Object& object);

/// The point object at the vertex. If there is none, the vertex is given a joint.
Ref pointAt(Draft& draft, const Vertex& vertex);

/// Whether `end` stays with what it is dropped on. Named points and centres only snap there.
bool canJoin(const Scene& scene, const Vertex& end);

/// Makes `end`, and all that is joined to it, follow `target`, which must not depend on it.
void join(Draft& draft, const Vertex& end, const Vertex& target);

/// Of the first object's ends and the second's positions, joins the nearest two that are not yet.
Edit joinNearestEnds(const Scene& scene, Key first, Key second);

/// Gives the objects their own copy of each position that they take from another.
Edit unjoin(const Scene& scene, std::span<const Key> keys);

/// Replaces the object's position inputs that `cut` picks, and that are defined, by their values.
void detach(Object& object, const Scene& scene, const std::function<bool(Key)>& cut);

/// Removes the joints that `keys` used and that hold nothing after the draft's changes.
void dropLooseJoints(Draft& draft, std::span<const Key> keys);

} // namespace carom
