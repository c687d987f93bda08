#include "tests/bench/commands/inputs.h"

#include "tests/support/worlds.h"

#include <numbers>

namespace carom::bench {
namespace {

using test::Dice;

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double margin = 64; // keeps the start clear

std::ostream& operator<<(std::ostream& file, const Vec2& point)
{
    return file << std::round(point.x() * 100) / 100 << ", " << std::round(point.y() * 100) / 100;
}

Vec2 heading(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

int sideFor(std::size_t edges, double edgesPerCell)
{
    return int(std::ceil(std::sqrt(double(edges) / edgesPerCell)));
}

/// Opens a scene with a ball, a goal and a fence round everything.
void startScene(std::ostream& file, double width)
{
    file << R"({"carom": 1, "yAxis": "down", "objects": [
{"id": "ball", "type": "ball", "center": [24, 24], "radius": 5, "velocity": [89, 55]},
{"id": "goal", "type": "marker", "role": "goal", "at": [)"
         << Vec2(width / 2, width / 2) << R"(]},
{"id": "fence", "type": "polyline", "closed": true, "points": [[0, 0], [)"
         << Vec2(width, 0) << "], [" << Vec2(width, width) << "], [" << Vec2(0, width) << "]]}";
}

std::ostream& startObject(std::ostream& file, const char* type, int number)
{
    return file << ",\n{\"id\": \"" << type << number << R"(", "type": ")" << type << "\", ";
}

void writePoints(std::ostream& file, const std::vector<Vec2>& points)
{
    const char* before = "\"points\": [[";
    for (const Vec2& point : points)
        file << std::exchange(before, "], [") << point;
    file << "]]}";
}

/// Each plot has a turned, L-shaped house, a tree and a hedge, which may overlap.
double writeTown(std::ostream& file, std::size_t edges)
{
    constexpr double plot = 80;
    const int side = sideFor(edges, 10);
    const double width = side * plot + 2 * margin;
    startScene(file, width);
    Dice dice(1);
    for (int i = 0; i < side * side; ++i) {
        const Vec2 corner = plot * Vec2(i % side, i / side) + Vec2(margin, margin);
        const Box land(corner, corner + Vec2(plot, plot));
        const Eigen::Rotation2Dd turn(dice.between(0, fullTurn));
        std::vector<Vec2> house{{-20, -20}, {20, -20}, {20, 0}, {0, 0}, {0, 20}, {-20, 20}};
        for (Vec2& point : house)
            point = land.center() + turn * point;
        writePoints(startObject(file, "polygon", i), house);
        startObject(file, "circle", i) << "\"center\": [" << dice.within(land)
                                       << "], \"radius\": " << 3 + dice.below(6) << '}';
        std::vector<Vec2> hedge{dice.within(land)};
        while (hedge.size() < 4)
            hedge.emplace_back(hedge.back() + 12 * dice.direction());
        writePoints(startObject(file, "polyline", i), hedge);
    }
    file << "]}\n";
    return width;
}

/// Segments between named points, with a measurement at every 50th joint.
double writeTruss(std::ostream& file, std::size_t edges)
{
    constexpr double bay = 32;
    const int side = sideFor(edges, 1.2);
    const double width = side * bay + 2 * margin;
    startScene(file, width);
    Dice dice(2);
    int bars = 0;
    for (int i = 0; i < side * side; ++i) {
        const Vec2 at = bay * Vec2(i % side, i / side) + Vec2(margin, margin);
        startObject(file, "point", i) << "\"at\": [" << Vec2(at + 8 * dice.direction()) << "]}";
        for (const int other : {i - 1, i - side, i - side - 1})
            if (i % side > 0 && i > side && dice.below(5) < 2)
                startObject(file, "segment", bars++)
                    << R"("from": "point)" << i << R"(", "to": "point)" << other << "\"}";
        if (i % 50 == 0 && bars > 0)
            startObject(file, "distance", i)
                << R"("between": ["point)" << i << R"(", "segment)" << bars - 1 << "\"]}";
    }
    file << "]}\n";
    return width;
}

/// One polygon: a rough spiral of land, which crosses itself once.
double writeCoast(std::ostream& file, std::size_t edges)
{
    constexpr double pitch = 60;
    constexpr double stride = 8;
    const double reach = std::sqrt(double(edges) * stride * pitch / fullTurn) + pitch;
    const double width = 2 * (reach + pitch + margin);
    startScene(file, width);
    Dice dice(3);
    std::vector<Vec2> inner;
    std::vector<Vec2> outer;
    for (double angle = fullTurn; 2 * inner.size() < edges;) {
        const double radius = pitch * angle / fullTurn;
        inner.emplace_back(width / 2 + ((radius + dice.between(0, 6)) * heading(angle)).array());
        outer.emplace_back(width / 2 + ((radius + dice.between(20, 26)) * heading(angle)).array());
        angle += stride / radius;
    }
    std::swap(inner.back(), outer.back());
    inner.insert(inner.end(), outer.rbegin(), outer.rend());
    writePoints(startObject(file, "polygon", 0), inner);
    file << "]}\n";
    return width;
}

/// A Tiled maze of square tiles, all one solid but for a few islands.
double writeMaze(std::ostream& file, std::size_t edges)
{
    const int side = 2 * sideFor(edges, 2) + 1;
    std::vector<bool> isOpen(side * side);
    Dice dice(4);
    for (int y = 1; y < side; y += 2) {
        for (int x = 1; x < side; x += 2) {
            const std::size_t way = dice.below(50);
            isOpen[y * side + x] = true;
            isOpen[y * side + x - 1] = x > 1 && (y == 1 || way <= 25);
            isOpen[(y - 1) * side + x] = y > 1 && (x == 1 || way >= 25);
        }
    }
    const std::string size =
        "width=\"" + std::to_string(side) + "\" height=\"" + std::to_string(side) + '"';
    file << R"(<map version="1.10" orientation="orthogonal" tilewidth="16" tileheight="16" )"
         << size
         << R"(><tileset firstgid="1" name="Stone" tilewidth="16" tileheight="16" tilecount="1"/>)"
         << "<layer name=\"Collision\" " << size << "><data encoding=\"csv\">";
    const char* before = "";
    for (const bool open : isOpen)
        file << std::exchange(before, ",") << (open ? 0 : 1);
    file << "</data></layer></map>\n";
    return 16 * side;
}

/// Godot bodies: turned slabs that fall across each other, and a tenth level one-way ledges.
double writeScree(std::ostream& file, std::size_t edges)
{
    const double width = 48 * sideFor(edges, 4) + 2 * margin;
    file << "[gd_scene format=3]\n[sub_resource type=\"RectangleShape2D\" id=\"slab\"]\n"
            "size = Vector2(48, 12)\n[node name=\"Scree\" type=\"Node2D\"]\n";
    Dice dice(5);
    for (std::size_t i = 0; i < edges / 4; ++i) {
        const bool isLedge = i % 10 == 0;
        file << "[node name=\"Slab" << i << "\" type=\"StaticBody2D\" parent=\".\"]\n"
             << "position = Vector2("
             << dice.within({Vec2::Constant(margin), Vec2::Constant(width - margin)})
             << ")\nrotation = " << (isLedge ? 0 : dice.between(0, 3))
             << "\n[node name=\"Shape\" type=\"CollisionShape2D\" parent=\"Slab" << i
             << "\"]\nshape = SubResource(\"slab\")\n"
             << (isLedge ? "one_way_collision = true\n" : "");
    }
    return width;
}

/// SVG lines of height: wavy rings, one within another, each with an opening.
double writeContours(std::ostream& file, std::size_t edges)
{
    constexpr double pitch = 30;
    constexpr double stride = 8;
    const int rings = sideFor(edges, fullTurn / 2 * pitch / stride);
    const double width = 2 * ((rings + 1) * pitch + margin);
    file << "<svg xmlns='http://www.w3.org/2000/svg'><g id='Walls' fill='none' stroke='black'>\n";
    Dice dice(6);
    for (int ring = 1; ring <= rings; ++ring) {
        const double radius = ring * pitch;
        const double start = dice.between(0, fullTurn);
        file << "<path id='ring" << ring << "' d='M";
        for (int step = 0; step * stride < fullTurn * radius - pitch; ++step) {
            const Vec2 out =
                (radius + 6 * std::sin(step * 0.7)) * heading(start + step * stride / radius);
            file << ' ' << Vec2(width / 2 + out.array());
        }
        file << "'/>\n";
    }
    file << "</g></svg>\n";
    return width;
}

} // namespace

const std::vector<InputKind>& inputKinds()
{
    static const std::vector<InputKind> all{
        {"town", "carom", writeTown},        {"truss", "carom", writeTruss, true},
        {"coast", "carom", writeCoast},      {"maze", "tmx", writeMaze},
        {"scree", "tscn", writeScree, true}, {"contours", "svg", writeContours}};
    return all;
}

void writeSceneRound(std::ostream& file, const std::string& levelFile, double width)
{
    startScene(file, width);
    startObject(file, "level", 0) << R"("file": ")" << levelFile << "\"}]}\n";
}

} // namespace carom::bench
