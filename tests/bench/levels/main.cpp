#include "core/geometry/index/walls.h"
#include "tests/support/public_levels.h"

#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <ctime>
#include <random>

#ifdef CAROM_WITH_GEOS
#include <geos_c.h>
#endif

using namespace carom;

namespace {

/// Processor time, the least of several runs.
template <class Work>
double bestMilliseconds(int runs, const Work& work)
{
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        best = std::min(best, 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return best;
}

/// Returns the number of pieces in the index.
std::size_t openAndIndex(const QString& path, const LevelOptions& options)
{
    const auto level = loadLevel(path, options);
    if (!level)
        qFatal("%s", qPrintable(level.error().message()));
    return Walls((*level)->walls).pieceCount();
}

/// Zero where the system does not say.
long peakMegabytes()
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll())
               .section("VmHWM:", 1)
               .simplified()
               .section(u' ', 0, 0)
               .toLong() /
           1000;
}

void timePublicLevels()
{
    QMap<QString, std::vector<double>> times;
    for (const test::PublicLevel& level : test::publicLevels())
        times[level.format].push_back(
            bestMilliseconds(3, [&] { openAndIndex(level.path, level.options); }));
    std::puts("| Public levels | Count | Median | Slowest |\n|---|---|---|---|");
    for (auto [format, all] : times.asKeyValueRange()) {
        std::ranges::sort(all);
        std::printf("| %s | %zu | %.1f ms | %.1f ms |\n", qPrintable(format), all.size(),
                    all[all.size() / 2], all.back());
    }
}

/// Tile 1 is a square and tile 2 a slope.
quint32 gidAt(const QString& fill, int column, int row, std::mt19937& random)
{
    const auto isRock = [](double x, double y) {
        return std::sin(x / 3 + 2 * std::sin(y / 7)) + std::sin(y / 4 + 2 * std::sin(x / 9)) > 0;
    };
    if (fill == "solid")
        return 1;
    if (fill.endsWith("random"))
        return random() % 100 < fill.left(2).toUInt() ? 1 : 0;
    if (isRock(column, row))
        return 1;
    const bool left = isRock(column - 1, row);
    const bool above = isRock(column, row - 1);
    if (fill == "caves" || left == isRock(column + 1, row) || above == isRock(column, row + 1))
        return 0;
    return 2 | quint32(left) << 31 | quint32(above) << 30;
}

void writeMap(const QString& path, const QString& fill, int side)
{
    std::mt19937 random(1);
    QByteArray cells;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            cells += QByteArray::number(gidAt(fill, column, row, random)) + ',';
    cells.chop(1);
    const QString xml =
        R"(<map orientation="orthogonal" width="%1" height="%1" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="2"><tile id="0"/><tile id="1">
<objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile></tileset>
<layer name="Solid" width="%1" height="%1"><data encoding="csv">%2</data></layer></map>)";
    const QString json = R"({"width": %1, "height": %1, "tilewidth": 16, "tileheight": 16,
"tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tilecount": 1}],
"layers": [{"type": "tilelayer", "name": "Solid", "width": %1, "height": %1, "data": [%2]}]})";
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write((path.endsWith("tmj") ? json : xml).arg(side).arg(QString(cells)).toUtf8());
}

/// Each in a process of its own, for its peak memory.
void timeLargeMaps(const QTemporaryDir& folder)
{
    std::puts("\n| 2,000 × 2,000 tiles | Walls | Time | Peak memory |\n|---|---|---|---|");
    for (const QString name : {"solid.tmx", "caves.tmx", "caves.tmj", "sloped caves.tmx",
                               "10% random.tmx", "50% random.tmx"}) {
        writeMap(folder.filePath(name), name.chopped(4), 2000);
        std::fflush(stdout);
        QProcess::execute(QCoreApplication::applicationFilePath(), {folder.filePath(name)});
    }
}

#ifdef CAROM_WITH_GEOS
void compareWithGeos(const QTemporaryDir& folder)
{
    const QString path = folder.filePath("peer.tmx");
    writeMap(path, "caves", 448);
    const LevelSource source = *readLevelSource(path, {});
    double area = 0;
    const double ours = bestMilliseconds(3, [&] { area = makeLevel(source)->solidArea; });

    initGEOS(nullptr, nullptr);
    std::vector<GEOSGeometry*> squares;
    squares.reserve(source.placements.size());
    for (const Placement& tile : source.placements)
        squares.push_back(GEOSGeom_createRectangle(tile.offset.x(), tile.offset.y(),
                                                   tile.offset.x() + 16, tile.offset.y() + 16));
    const GEOSGeometry* all = GEOSGeom_createCollection(GEOS_GEOMETRYCOLLECTION, squares.data(),
                                                        unsigned(squares.size()));
    double theirArea = 0;
    const double theirs = bestMilliseconds(1, [&] { GEOSArea(GEOSUnaryUnion(all), &theirArea); });
    if (area != theirArea)
        qFatal("The areas differ.");
    std::printf("\n| Tiles merged | Carom | GEOS unary union | Ratio |\n|---|---|---|---|\n"
                "| %zu | %.1f ms | %.0f ms | %.0f× |\n",
                squares.size(), ours, theirs, theirs / ours);
}
#endif

} // namespace

/// With a level file, times only that.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    if (const QString path = QCoreApplication::arguments().value(1); !path.isEmpty()) {
        std::size_t pieces = 0;
        long peak = 0;
        const double time = bestMilliseconds(3, [&] {
            pieces = openAndIndex(path, {});
            peak = peak > 0 ? peak : peakMegabytes();
        });
        std::printf("| %s | %zu | %.0f ms | %ld MB |\n", qPrintable(path.section(u'/', -1)), pieces,
                    time, peak);
        return 0;
    }
    const QTemporaryDir folder;
    timePublicLevels();
    timeLargeMaps(folder);
#ifdef CAROM_WITH_GEOS
    compareWithGeos(folder);
#endif
}
