#pragma once

#include "core/io/level/godot/scene_tree.h"
#include "core/level/curves.h"

namespace carom::godot {

/// From the node's coordinates to its parent's. Nothing for a node that is no part of the canvas,
/// whose children start afresh.
std::optional<Affine> ownTransform(const Node& node);

/// Whether the node's place depends on the size of the window, which a scene does not give.
bool isPlacedByLayout(const Node& node);

bool isCollisionShape(const Node& node);

struct NodeShapes {
    std::vector<Shape> shapes;
    QString whyNone;
};

/// What a CollisionShape2D or CollisionPolygon2D adds to the body that `bodyToLevel` places.
NodeShapes shapesOf(const Node& node, const Affine& bodyToLevel, Project& project,
                    LevelImport& import);

} // namespace carom::godot
