#include "core/io/level/godot/markers.h"

#include "core/io/level/reading/names.h"

namespace carom::godot {
namespace {

using Role = LevelSource::Marker::Role;

bool isInPlayerGroup(const Node& node)
{
    return std::ranges::any_of(node.sections, [](const Section* section) {
        const Value* groups = section->field("groups");
        return groups &&
               QString::fromUtf8(groups->text).contains("\"player\"", Qt::CaseInsensitive);
    });
}

std::optional<Role> roleOf(const Node& node)
{
    const bool isMarker = node.type == u"Marker2D";
    if (isMarker || isMovingBody(node)) {
        for (const char* start : {"player", "spawn", "start"})
            if (node.name.startsWith(QLatin1String(start), Qt::CaseInsensitive))
                return Role::Spawn;
        const Role role = isInPlayerGroup(node) ? Role::Spawn : markerRoleOf(node.name);
        return isMarker || role == Role::Spawn ? std::optional(role) : std::nullopt;
    }
    // A plain node with children, such as "Doors", only gathers them.
    const bool standsAlone = node.isInstance() || node.children.empty();
    if (node.type == u"Area2D" || (node.type == u"Node2D" && standsAlone))
        if (const Role role = markerRoleOf(node.name); role != Role::Other)
            return role;
    return std::nullopt;
}

Box extentOfShapes(const Node& body, const Affine& toLevel, Project& project, LevelImport& import)
{
    Box extent;
    for (const Node* child : body.children)
        if (isCollisionShape(*child) && !flagOf(*child, "disabled", false))
            for (const Shape& shape : shapesOf(*child, toLevel, project, import).shapes)
                extent.extend(boundsOf(shape));
    return extent;
}

} // namespace

bool isMovingBody(const Node& node)
{
    return node.type == u"CharacterBody2D" || node.type == u"RigidBody2D";
}

std::optional<LevelSource::Marker> markerOf(const Node& node, const Affine& toLevel,
                                            Project& project, LevelImport& import)
{
    const std::optional<Role> role = roleOf(node);
    if (!role)
        return std::nullopt;
    LevelSource::Marker marker{node.name, *role, toLevel.translation()};
    import.attempt(Messages::tr("the size of %1 is unknown").arg(node.name), [&] {
        const Box extent = extentOfShapes(node, toLevel, project, import);
        if (!extent.isEmpty() && isMovingBody(node))
            marker.size = extent.sizes();
        else if (!extent.isEmpty() && *role == Role::Goal)
            marker.at = extent.center();
    });
    return marker;
}

} // namespace carom::godot
