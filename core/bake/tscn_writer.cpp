#include "core/bake/baked_level.h"
#include "core/io/json/json_writer.h"
#include "core/io/level/reading/names.h"

#include <QRegularExpression>

namespace carom::bake {
namespace {

std::string coordinates(std::span<const Vec2> points)
{
    std::string text;
    for (const Vec2& point : points)
        for (const double number : {point.x(), point.y()})
            text += (text.empty() ? "" : ", ") + exactText(number + 0.0);
    return '(' + text + ")\n";
}

std::string positionLine(const Vec2& at)
{
    return "position = Vector2" + coordinates({&at, 1});
}

/// Godot finds a ring's winding in single precision, and gets that of a small, distant one wrong.
/// So each axis is measured from the first corner, unless that would round another.
Vec2 nodeOriginFor(const Points& ring)
{
    Vec2 origin = ring[0];
    for (const Vec2& corner : ring)
        for (const int axis : {0, 1})
            if (double(float(corner[axis] - ring[0][axis])) + ring[0][axis] != corner[axis])
                origin[axis] = 0;
    return origin;
}

/// Gathers resources and nodes apart, since a scene lists all its resources first.
class TscnWriter {
public:
    void add(const BakedLevel::Wall& wall)
    {
        const auto* line = std::get_if<Polyline>(&wall.shape);
        if (const auto* polygon = std::get_if<Polygon>(&wall.shape)) {
            startNode("Solid", "CollisionPolygon2D");
            const Vec2 origin = nodeOriginFor(polygon->outline);
            std::vector<Vec2> corners;
            for (const Vec2& corner : polygon->outline)
                corners.emplace_back(corner - origin);
            m_nodes += positionLine(origin) + "polygon = PackedVector2Array" + coordinates(corners);
        } else if (const auto* circle = std::get_if<Circle>(&wall.shape)) {
            startNode("Circle", "CollisionShape2D");
            m_nodes += positionLine(circle->center);
            addShape("CircleShape2D", "radius = " + exactText(circle->radius) + '\n');
        } else if (line->closed) {
            startNode("Loop", "CollisionPolygon2D");
            m_nodes += "build_mode = 1\npolygon = PackedVector2Array" + coordinates(line->points);
        } else {
            std::vector<Vec2> ends;
            forEachEdge(wall.shape, [&](const Straight& edge) {
                ends.insert(ends.end(), {edge.from, edge.to});
            });
            startNode("Wall", "CollisionShape2D");
            addShape("ConcavePolygonShape2D", "segments = PackedVector2Array" + coordinates(ends));
        }
        if (wall.oneWay)
            m_nodes += "one_way_collision = true\n";
    }

    void add(const LevelSource::Marker& marker)
    {
        // Godot refuses some punctuation in a node's name.
        static const QRegularExpression unsafe("[^\\p{L}\\p{N} _-]");
        const QString name = QString(marker.name).replace(unsafe, "_");
        // In a Godot scene, a name that starts with "player" is a spawn's, whatever follows.
        const bool tellsRole =
            markerRoleOf(name) == marker.role && (marker.role == LevelSource::Marker::Role::Spawn ||
                                                  !name.startsWith("player", Qt::CaseInsensitive));
        startNode(tellsRole ? name : roleName(marker), "Marker2D");
        m_nodes += positionLine(marker.at);
    }

    void write(QIODevice& device) const
    {
        device.write("[gd_scene format=3]\n");
        device.write(m_resources.data(), qint64(m_resources.size()));
        device.write("\n[node name=\"Collision\" type=\"StaticBody2D\"]\n");
        device.write(m_nodes.data(), qint64(m_nodes.size()));
    }

private:
    void startNode(const QString& name, const std::string& type)
    {
        m_nodes += "\n[node name=\"" + m_names.take(name).toStdString() + "\" type=\"" + type +
                   "\" parent=\".\"]\n";
    }

    void addShape(const std::string& type, const std::string& properties)
    {
        const std::string id = '"' + type + '_' + std::to_string(++m_resourceCount) + '"';
        m_resources += "\n[sub_resource type=\"" + type + "\" id=" + id + "]\n" + properties;
        m_nodes += "shape = SubResource(" + id + ")\n";
    }

    std::string m_resources;
    std::string m_nodes;
    std::size_t m_resourceCount = 0;
    UniqueNames m_names;
};

} // namespace

void writeTscn(const BakedLevel& level, QIODevice& device)
{
    TscnWriter writer;
    for (const BakedLevel::Wall& wall : level.walls)
        writer.add(wall);
    for (const LevelSource::Marker& marker : level.markers)
        writer.add(marker);
    writer.write(device);
}

} // namespace carom::bake
