#pragma once

#include "core/model/scene.h"

namespace carom {

/// A cure for a finding in a scene's own objects.
struct Fix {
    /// Moves the object's corners, ends or centre that lie at `from`, with all joined to them.
    struct Move {
        Key key;
        Vec2 from;
        Vec2 to;
    };

    QString title; // for a button and the undo list, such as "Weld the gap"
    std::vector<Move> moves;
    std::vector<Key> removed; // a fix moves or removes, never both

    /// For the scene that was checked. Of neighbouring corners that end up together, one is kept.
    Edit edit(const Scene& scene) const;
};

} // namespace carom
