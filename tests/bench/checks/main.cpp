#include "core/checks/check.h"
#include "core/io/scene/scene_file.h"
#include "tests/support/public_levels.h"
#include "tests/support/worlds.h"

#include <QGuiApplication>

#include <cstdio>
#include <ctime>

using namespace carom;

namespace {

/// This leaves out the time that other programs take.
template <class Work>
double processorSeconds(int rounds, Work&& work)
{
    double best = std::numeric_limits<double>::infinity();
    for (int round = 0; round < rounds; ++round) {
        const std::clock_t start = std::clock();
        work();
        best = std::min(best, double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return best;
}

/// Of the whole run so far. Only Linux tells.
QByteArray peakMemory()
{
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly))
        for (const QByteArray& line : status.readAll().split('\n'))
            if (line.startsWith("VmHWM:"))
                return QByteArray::number(line.simplified().split(' ')[1].toLong() / 1024) + " MB";
    return "unknown";
}

/// Square tiles, a fifth of the cells filled.
LevelSource tileMap(std::size_t segments)
{
    LevelSource source{{{"Ground"}},
                       {{{Polygon{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}}, "tile 1", 0, true}}};
    constexpr double filled = 0.2;
    const int across = int(std::sqrt(double(segments) / (4 * filled * (1 - filled))));
    test::Dice dice(1);
    for (int y = 0; y < across; ++y)
        for (int x = 0; x < across; ++x)
            if (dice.between(0, 1) < filled)
                source.placements.push_back({Vec2(x, y), 0, x, y});
    return source;
}

LevelSource sourceOf(std::string_view name, std::size_t segments)
{
    if (name == "tiles")
        return tileMap(segments);
    LevelSource source{{{"Walls"}}};
    for (const Shape& shape : test::makeWorld(name, segments).shapes()) {
        source.placements.push_back({.index = std::uint32_t(source.parts.size())});
        source.parts.push_back({{shape}, QString("object %1").arg(source.parts.size()), 0});
    }
    return source;
}

Scene sceneOf(LevelSource source)
{
    Object object = levelObject({});
    setLevel(object, std::make_shared<const LinkedLevel>(LevelLink(), makeLevel(std::move(source)),
                                                         LinkedLevel::Time()));
    Scene scene;
    scene.apply({{{0, object}}});
    return scene;
}

/// Turns every check on.
CheckSettings everything(const Scene& scene, double radius)
{
    const Box bounds = scene.walls().bounds();
    test::Dice dice(2);
    const auto clearPlace = [&] {
        Vec2 at = bounds.center();
        for (int tries = 0;
             tries < 1000 && scene.walls().overlap({at, radius}) != ContactState::Apart; ++tries)
            at = dice.within(bounds);
        return at;
    };
    return {.radius = radius,
            .spawns = {clearPlace()},
            .goals = {dice.within(bounds)},
            .sealed = true,
            .speed = 2 * radius * defaultHz,
            .engine = findEngine("godot")};
}

void timePublicLevels()
{
    std::pair<double, QString> slowest;
    for (const test::PublicLevel& level : test::publicLevels()) {
        const auto scene = loadScene(level.path, level.options);
        if (!scene)
            continue;
        const auto radius = checkScene(*scene, {}).radius;
        const CheckSettings settings = everything(
            *scene, radius ? radius->value : scene->walls().bounds().sizes().norm() / 200);
        slowest = std::max(
            slowest, {processorSeconds(3, [&] { checkScene(*scene, settings); }), level.name});
    }
    if (!slowest.second.isEmpty())
        std::printf("Slowest public level: %.0f ms, %s (goal: 200 ms)\n\n", 1000 * slowest.first,
                    qPrintable(slowest.second));
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    timePublicLevels();
    std::puts("| Level | 100k segments | 1M segments | Ratio | Peak memory | Findings at 1M | "
              "Merging at 1M |\n"
              "|---|---|---|---|---|---|---|\n| goal | 1 s | 12 s | 14 | 2048 MB | | |");
    for (const char* name : {"cave", "tiles", "mixed"}) {
        std::size_t findings = 0;
        double opening = 0;
        const auto secondsAt = [&](std::size_t segments, int rounds) {
            const LevelSource source = sourceOf(name, segments);
            Scene scene;
            opening = processorSeconds(1, [&] { scene = sceneOf(source); });
            const CheckSettings settings = everything(scene, 0.3);
            return processorSeconds(
                rounds, [&] { findings = checkScene(scene, settings).findings.size(); });
        };
        const double small = secondsAt(100'000, 2);
        const double large = secondsAt(1'000'000, 1);
        std::printf("| %s | %.2f s | %.1f s | %.1f | %s | %zu | %.1f s |\n", name, small, large,
                    large / small, peakMemory().constData(), findings, opening);
        std::fflush(stdout);
    }
}
