#include "tests/levels/limits/past_limit.h"

namespace carom::test {
namespace {

const QByteArray plainRoot = "[node name='R' type='Node2D']\n";

QByteArray tscn(const QByteArray& text)
{
    return QByteArray("[gd_scene format=4]\n" + text).replace('\'', '"');
}

QByteArray linkTo(int scene)
{
    return "[ext_resource path='" + QByteArray::number(scene) + ".tscn' id='s']\n";
}

QByteArray instancesOf(int scene, int count)
{
    return tscn(linkTo(scene) + plainRoot +
                numbered(count, "[node name='%' parent='.' instance=ExtResource('s')]\n"));
}

/// A tile layer whose cells all hold the one tile of a source.
QByteArray tilesOf(const QByteArray& source, int count)
{
    return source +
           "\n[sub_resource type='TileSet' id='t']\nphysics_layer_0/collision_layer = 1\n"
           "sources/0 = SubResource('a')\n[node name='R' type='TileMapLayer']\n"
           "tile_set = SubResource('t')\ntile_map_data = PackedByteArray('" +
           QByteArray(2 + 12 * count, 0).toBase64() + "')\n";
}

QByteArray sceneTilesOf(int scene, int count)
{
    return tscn(tilesOf(linkTo(scene) +
                            "[sub_resource type='TileSetScenesCollectionSource' id='a']\n"
                            "scenes/0/scene = ExtResource('s')",
                        count));
}

QByteArray bodyWith(const QByteArray& shape, const QByteArray& properties = {})
{
    return tscn("[sub_resource id='b' " + shape + "\n[node name='R' type='StaticBody2D']\n" +
                properties +
                "\n[node name='S' type='CollisionShape2D' parent='.']\n"
                "shape = SubResource('b')\n");
}

/// Scene 0 is `innermost`, and each further one wraps the one before it.
PastLimit nested(const char* title, const char* refusal, Pace pace, const QByteArray& innermost,
                 int depth, QByteArray (*wrap)(int, int), int count)
{
    return {title, refusal, pace, [=](const PastLimit::Save& save) {
                QString path = save("0.tscn", innermost);
                for (int i = 0; i < depth; ++i)
                    path = save(QString::number(i + 1) + ".tscn", wrap(i, count));
                return path;
            }};
}

PastLimit scene(const char* title, const char* refusal, Pace pace,
                const std::function<QByteArray()>& text)
{
    return oneFile(title, refusal, pace, "0.tscn", [=] { return tscn(text()); });
}

} // namespace

std::vector<PastLimit> godotPastLimits()
{
    static const QByteArray child = "[node name='%' type='Node2D' parent='.']\n";
    const QByteArray box = bodyWith("type='RectangleShape2D']");
    const QByteArray atlas = "[sub_resource type='TileSetAtlasSource' id='a']\n"
                             "0:0/0/physics_layer_0/polygon_0/points = P(0, 0, 1, 0, 0, 1)";
    return {
        nested("Godot, instances that double 60 times", "2,000,000 nodes", Quick, box, 60,
               instancesOf, 2),
        nested("Godot, 10,000 instances of 10,000 nodes", "2,000,000 nodes", Slow,
               tscn(plainRoot + numbered(10'000, child)), 1, instancesOf, 10'000),
        nested("Godot, 1,000 scene tiles, three deep", "2,000,000 nodes", Quick, box, 3,
               sceneTilesOf, 1000),
        nested("Godot, a scene tile that holds itself", "nested more than 256", Quick,
               sceneTilesOf(0, 1000), 0, nullptr, 0),
        nested("Godot, a scene that holds itself", "includes itself", Quick, instancesOf(0, 1), 0,
               nullptr, 0),
        nested("Godot, scenes 65 deep", "nested more than 64", Quick, box, 64, instancesOf, 1),
        nested("Godot, 10,000 instances of 10,000 cells", "512,000,000 bytes", Quick,
               tscn(tilesOf(atlas, 10'000)), 2, instancesOf, 100),
        nested("Godot, a million instances of one cell", "500,000 kinds", Slow,
               tscn(tilesOf(atlas, 1)), 2, instancesOf, 1000),
        nested("Godot, 10,000 instances of a long name", "200,000,000 characters", Quick,
               tscn(plainRoot + QByteArray(child).replace('%', times(30'000, "a"))), 2, instancesOf,
               100),
        nested(
            "Godot, 10,000 instances of 10,000 corners", "20,000,000 corners", Slow,
            bodyWith("type='ConvexPolygonShape2D']\npoints = P(" + times(10'000, "1.5, 2, ") + ')'),
            2, instancesOf, 100),
        nested("Godot, capsules of 650 million corners", "20,000,000 corners", Slow,
               bodyWith("type='CapsuleShape2D']\nradius = 1e9\nheight = 3e9"), 2, instancesOf, 100),
        nested("Godot, a scale of 10³⁰⁰, twice", "between -1e15 and 1e15", Quick,
               bodyWith("type='CircleShape2D']", "scale = Vector2(1e300, 1e300)") +
                   "scale = Vector2(1e300, 1e300)",
               0, nullptr, 0),
        scene("Godot, 2,000,001 nodes", "2,000,000 nodes", Slow,
              [] { return plainRoot + numbered(2'000'000, child); }),
        scene("Godot, 50 million sections", "3,000,000 nodes and resources", Slow,
              [] { return times(50'000'000, "[a]"); }),
        scene("Godot, 50 million properties", "12,000,000 properties", Slow,
              [] { return plainRoot + times(50'000'000, "a=1\n"); }),
        scene("Godot, nodes 257 deep", "nested more than 256", Quick,
              [] {
                  QByteArray text = plainRoot;
                  for (int i = 0; i < 256; ++i)
                      text += "[node name='a' type='Node' parent='" + (i ? times(i, "a/") : ".") +
                              "']\n";
                  return text;
              }),
    };
}

} // namespace carom::test
