#include "core/io/level/level_file.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <sys/resource.h>

using namespace carom;

namespace {

constexpr int side = 2000;
constexpr int objects = 100'000;

bool isRock(int x, int y)
{
    return std::sin(x / 9.0) + std::sin(y / 7.0) + std::sin((x + y) / 23.0) > 0;
}

template <class Visit>
void forEachCell(const Visit& visit)
{
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            visit(x, y);
}

const char* const godotStart = R"([gd_scene format=4]
[sub_resource type="RectangleShape2D" id="box"]
[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0 = 0
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
[sub_resource type="TileSet" id="set"]
physics_layer_0/collision_layer = 1
sources/0 = SubResource("atlas")
[node name="Root" type="Node2D"]
)";

void writeGodotTiles(QFile& file)
{
    file.write(godotStart);
    file.write("[node name=\"Rock\" type=\"TileMapLayer\" parent=\".\"]\n"
               "tile_set = SubResource(\"set\")\ntile_map_data = PackedByteArray(\"");
    // Written in whole groups of three bytes, so that this process stays small.
    QByteArray bytes(2, 0);
    forEachCell([&](int x, int y) {
        for (const int field : {x, y, 0, int(isRock(x, y)), 0, 0})
            bytes.append(char(field)).append(char(field >> 8));
        file.write(bytes.first(12).toBase64());
        bytes.remove(0, 12);
    });
    file.write(bytes.toBase64() + "\")\n");
}

void writeGodotBodies(QFile& file)
{
    file.write(godotStart);
    const QString body = R"([node name="Crate%1" type="StaticBody2D" parent="."]
position = Vector2(%2, %3)
[node name="Shape" type="CollisionShape2D" parent="Crate%1"]
shape = SubResource("box")
)";
    for (int i = 0; i < objects; ++i)
        file.write(body.arg(i).arg(i % 300 * 30).arg(i / 300 * 30).toUtf8());
}

void writeLdtk(QFile& file, bool withTiles)
{
    file.write(QString(R"({"defs":{"layers":[{"identifier":"Walls","__type":"IntGrid",
"intGridValues":[{"value":1}]}]},"levels":[{"pxWid":%2,"pxHei":%2,"layerInstances":[{
"__identifier":"Walls","__type":"IntGrid","__cWid":%1,"__cHei":%1,"__gridSize":16,"intGridCsv":)")
                   .arg(side)
                   .arg(16 * side)
                   .toUtf8());
    const char* before = "[";
    forEachCell([&](int x, int y) {
        file.write(std::exchange(before, ","));
        file.write(isRock(x, y) ? "1" : "0");
    });
    before = R"(],"autoLayerTiles":[)";
    forEachCell([&](int x, int y) {
        if (withTiles && isRock(x, y))
            file.write(
                QString::asprintf(R"(%s{"px":[%d,%d],"src":[32,16],"f":0,"t":48,"d":[13,%d]})",
                                  std::exchange(before, ",\n"), 16 * x, 16 * y, y * side + x)
                    .toUtf8());
    });
    file.write("]}]}]}");
}

void writeSvg(QFile& file)
{
    file.write("<svg xmlns='http://www.w3.org/2000/svg'><style>.wall { fill: red }</style>\n");
    const QString wall = "<rect class='wall' id='w%1' x='%2' y='%3' width='8' height='8'/>\n";
    for (int i = 0; i < objects; ++i)
        file.write(wall.arg(i).arg(i % 300 * 10).arg(i / 300 * 10).toUtf8());
    file.write("</svg>");
}

int measure(const QString& path)
{
    QElapsedTimer timer;
    timer.start();
    auto source = readLevelSource(path, {});
    if (!source)
        qFatal("%s", qPrintable(source.error().message()));
    const qint64 read = timer.elapsed();
    makeLevel(std::move(*source));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%lld ms | %lld ms | %ld MB |\n", read, timer.elapsed(),
                usage.ru_maxrss * 1024 / 1'000'000);
    return 0;
}

} // namespace

/// Times large Godot, LDtk and SVG levels, each in a process of its own for its peak memory.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc > 1)
        return measure(QCoreApplication::arguments().at(1));
    const std::vector<std::tuple<const char*, const char*, std::function<void(QFile&)>>> cases{
        {"Godot, 2,000 × 2,000 cells", "a.tscn", writeGodotTiles},
        {"Godot, 100,000 bodies", "a.tscn", writeGodotBodies},
        {"LDtk, 2,000 × 2,000 cells", "a.ldtk", [](QFile& file) { writeLdtk(file, false); }},
        {"The same with auto-layer tiles", "a.ldtk", [](QFile& file) { writeLdtk(file, true); }},
        {"SVG, 100,000 shapes", "a.svg", writeSvg}};
    std::printf("| Level | File | Read | Read and merged | Peak memory |\n|---|---|---|---|---|\n");
    for (const auto& [title, name, write] : cases) {
        const QTemporaryDir folder;
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly))
            return 1;
        write(file);
        file.close();
        std::printf("| %s | %lld MB | ", title, file.size() / 1'000'000);
        std::fflush(stdout);
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {file.fileName()}) != 0)
            return 1;
    }
}
