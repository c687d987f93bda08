#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <numbers>
#include <random>

namespace {

constexpr int rounds = 5;

/// The median time of the whole process, in milliseconds.
double exportTime(const QString& input, const QString& output)
{
    std::array<double, rounds> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        if (QProcess::execute(CAROM_PROGRAM, {"export", input, "-o", output}) != 0)
            qFatal("%s was not exported", qPrintable(input));
        time = double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[rounds / 2];
}

/// A Tiled map of rocks that do not touch, with 100,000 edges in all.
QByteArray rockLevel(int corners)
{
    const int count = 100'000 / corners;
    const int columns = int(std::ceil(std::sqrt(count)));
    std::mt19937 random(1);
    QString text = R"(<map version="1.10" orientation="orthogonal" width="1" height="1" )"
                   R"(tilewidth="16" tileheight="16"><objectgroup name="Collisions">)";
    for (int rock = 0; rock < count; ++rock) {
        text += QString(R"(<object id="%1" x="%2" y="%3"><polygon points=")")
                    .arg(rock + 1)
                    .arg(rock % columns * 1000)
                    .arg(rock / columns * 1000);
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            const auto radius = double(300 + random() % 100);
            text += QString(corner == 0 ? "%1,%2" : " %1,%2")
                        .arg(radius * std::cos(angle))
                        .arg(radius * std::sin(angle));
        }
        text += "\"/></object>\n";
    }
    return (text + "</objectgroup></map>").toUtf8();
}

QByteArray segmentScene()
{
    std::mt19937 random(2);
    QByteArrayList objects;
    for (int i = 0; i < 100'000; ++i) {
        const int x = int(random() % 10'000);
        const int y = int(random() % 10'000);
        objects << QString(R"({"id": "w%1", "type": "segment", "from": [%2, %3], "to": [%4, %5]})")
                       .arg(i)
                       .arg(x)
                       .arg(y)
                       .arg(x + int(random() % 41) - 20)
                       .arg(y + int(random() % 20) + 1)
                       .toUtf8();
    }
    return R"({"carom": 1, "objects": [)" + objects.join(",\n") + "]}";
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const auto written = [&folder](const QString& name, const QByteArray& text) {
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            qFatal("Cannot write %s", qPrintable(name));
        return QStringList{file.fileName()};
    };
    const auto row = [&folder](const char* title, const QStringList& inputs, bool withTikz) {
        std::printf("| %s |", title);
        for (const QString extension : {"svg", "pdf", "png", "tex"}) {
            if (extension == "tex" && !withTikz) {
                std::printf(" – |");
                continue;
            }
            double slowest = 0;
            for (const QString& input : inputs)
                slowest = std::max(slowest, exportTime(input, folder.filePath("out." + extension)));
            std::printf(" %.0f ms |", slowest);
        }
        std::puts("");
    };

    QStringList examples;
    const QDir exampleFolder(CAROM_SOURCE_DIR "/resources/examples");
    for (const QStringList names = exampleFolder.entryList({"*.carom"});
         const QString& name : names)
        examples << exampleFolder.filePath(name);
    std::puts("| Input | SVG | PDF | PNG | TikZ |\n|---|--:|--:|--:|--:|");
    row("The slowest example", examples, true);
    row("A level of 10,000 rocks, 100,000 segments", written("rocks.tmx", rockLevel(10)), false);
    row("A level of 100 rocks, 100,000 segments", written("crags.tmx", rockLevel(1000)), false);
    row("A scene of 100,000 segment objects", written("segments.carom", segmentScene()), false);
}
