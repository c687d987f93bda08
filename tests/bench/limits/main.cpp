#include "tests/levels/limits/past_limit.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <sys/resource.h>

using namespace carom::test;

namespace {

QByteArray sceneWith(const QByteArray& objects)
{
    return QByteArray("{'carom': 1, 'objects': [" + objects + "]}").replace('\'', '"');
}

std::vector<PastLimit> allCases()
{
    std::vector<PastLimit> cases{
        {"Scene, a file of 3 GB", "2 GiB", Slow,
         [](const PastLimit::Save& save) {
             QString path = save("a.carom", sceneWith({}));
             QFile::resize(path, 3'000'000'000);
             return path;
         }},
        oneFile(
            "Scene, a polygon of 20 million corners", "12,000,000 JSON values", Slow, "a.carom",
            [] { return sceneWith("{'points': [" + times(20'000'000, "[1, 2], ") + "[1, 2]]}"); }),
        {"Scene, one level 10,000 times", "40 million segments", Quick,
         [](const PastLimit::Save& save) {
             save("a.svg", "<svg><ellipse rx='1e9' ry='2e9'/></svg>");
             return save(
                 "a.carom",
                 sceneWith(numbered(10'000, "{'id': '%', 'type': 'level', 'file': 'a.svg'},") +
                           "{}"));
         }},
        oneFile("Scene, lists a million deep", "nested more than 64", Quick, "a.carom",
                [] { return sceneWith(times(1'000'000, "[")); }),
        oneFile("Scene, a point at 10³⁰⁰", "1e+15", Quick, "a.carom",
                [] { return sceneWith("{'id': 'a', 'type': 'point', 'at': [1e300, 0]}"); }),
    };
    for (const PastLimit& level : levelsPastLimits())
        cases.push_back(level);
    return cases;
}

/// Runs in a fresh process: a child's peak memory starts at its parent's.
int measure(const QString& path, const QString& refusal)
{
    QProcess carom;
    carom.start(CAROM_PROGRAM, {"info", path});
    const bool finished = carom.waitForFinished(30'000);
    carom.kill();
    carom.waitForFinished();
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](const timeval& time) { return time.tv_sec + time.tv_usec / 1e6; };
    std::printf("%.2f s | %ld MB |\n", seconds(usage.ru_utime) + seconds(usage.ru_stime),
                usage.ru_maxrss * 1024 / 1'000'000);
    const QString message = carom.readAllStandardError();
    if (finished && carom.exitCode() == 2 && message.contains(refusal))
        return 0;
    std::fprintf(stderr, "Not refused as it should be: %s\n", qPrintable(message.left(300)));
    return 1;
}

} // namespace

/// What it costs `carom info` to refuse input past each limit. An argument picks cases by title.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"--measure")
        return measure(arguments.value(2), arguments.value(3));
    std::puts("| Input | Files | Processor time | Peak memory |\n|---|---|---|---|");
    int status = 0;
    for (const PastLimit& input : allCases()) {
        if (!QString(input.title).contains(arguments.value(1)))
            continue;
        const QTemporaryDir folder;
        QStringList files;
        const QString path = input.write([&](const QString& name, const QByteArray& bytes) {
            QFile file(files.emplace_back(folder.filePath(name)));
            if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
                qFatal("Cannot write %s", qPrintable(file.fileName()));
            return file.fileName();
        });
        double size = 0;
        for (const QString& file : files)
            size += double(QFileInfo(file).size());
        std::printf("| %s | %.1f MB | ", input.title, size / 1e6);
        std::fflush(stdout);
        if (QProcess::execute(QCoreApplication::applicationFilePath(),
                              {"--measure", path, input.refusal}) != 0)
            status = 1;
    }
    return status;
}
