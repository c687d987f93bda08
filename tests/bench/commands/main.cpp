#include "tests/bench/commands/inputs.h"
#include "tests/support/worlds.h"

#include <QProcess>
#include <QTemporaryDir>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>

using namespace carom;

namespace {

constexpr rlim_t mostSeconds = 120;

struct Size {
    const char* name;
    std::size_t edges;
};

struct Job {
    const char* name;
    /// FILE stands for the input, and SCENE for it with a ball.
    QString arguments;
};

const std::vector<Job>& jobs()
{
    static const QString check = "check FILE --radius 5 --spawn 24,24 --sealed --engine godot";
    static const std::vector<Job> all{{"eval", "eval FILE --json"},
                                      {"trace", "trace SCENE --bounces 100000 --json"},
                                      {"query", "query FILE"},
                                      {"info", "info FILE"},
                                      {"check", check},
                                      {"report", check + " --report out.html"},
                                      {"bake.carom", "bake FILE -o out.carom"},
                                      {"bake.tmx", "bake FILE -o out.tmx"},
                                      {"bake.tscn", "bake FILE -o out.tscn --engine box2d"},
                                      {"export.svg", "export FILE -o out.svg"},
                                      {"export.png", "export FILE -o out.png"}};
    return all;
}

/// The processor time and peak memory of the whole program. A child's peak starts from its
/// parent's memory, so inputs are streamed to their files.
QString measure(const QString& command)
{
    std::vector<std::string> words{CAROM_PROGRAM};
    for (const QString& word : QProcess::splitCommand(command))
        words.push_back(word.toStdString());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    std::fflush(stdout);
    if (fork() == 0) {
        const rlimit limit{mostSeconds, mostSeconds};
        if (setrlimit(RLIMIT_CPU, &limit) == 0 && std::freopen("queries", "r", stdin) &&
            std::freopen("/dev/null", "w", stdout))
            execv(arguments[0], arguments.data());
        _exit(2);
    }
    int status = 0;
    rusage usage{};
    wait4(-1, &status, 0, &usage);
    const auto secondsOf = [](const timeval& time) { return time.tv_sec + time.tv_usec / 1e6; };
    const double seconds = secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime);
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1)
        return QString::asprintf("failed after %.0f s", seconds);
    return QString::asprintf("%.*f / %ld", seconds < 1 ? 2 : 1, seconds, usage.ru_maxrss / 1024);
}

std::ofstream created(const std::string& name)
{
    std::ofstream file(name);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.precision(10);
    return file;
}

void writeQueries(double width)
{
    std::ofstream file = created("queries");
    test::Dice dice(1);
    for (int i = 0; i < 100'000; ++i) {
        const Vec2 at = dice.within({Vec2::Zero(), Vec2::Constant(width)});
        const Vec2 move = 200 * dice.direction();
        file << std::array{"closest ", "overlap ", "sweep "}[i % 3] << at.x() << ' ' << at.y();
        if (i % 3 > 0)
            file << " 5";
        if (i % 3 > 1)
            file << ' ' << move.x() << ' ' << move.y();
        file << '\n';
    }
}

void printRow(const bench::InputKind& kind, const Size& size, const std::vector<Job>& chosen)
{
    const std::string stem = std::string(kind.name) + '-' + size.name;
    const std::string input = stem + '.' + kind.extension;
    const std::string scene = stem + ".carom";
    std::ofstream file = created(input);
    const double width = kind.write(file, size.edges);
    file.close();
    if (scene != input)
        bench::writeSceneRound(file = created(scene), input, width);
    file.flush();
    writeQueries(width);

    std::printf("| %s %s |", kind.name, size.name);
    for (const Job& job : chosen) {
        QString arguments = job.arguments;
        arguments.replace("FILE", input.c_str()).replace("SCENE", scene.c_str());
        std::printf(" %s |", qPrintable(measure(arguments)));
    }
    std::puts("");
}

/// Those that the words name, or all if they name none.
template <class Item>
std::vector<Item> namedIn(const QStringList& words, std::vector<Item> items)
{
    const auto isUnnamed = [&](const Item& item) { return !words.contains(item.name); };
    if (!std::ranges::all_of(items, isUnnamed))
        std::erase_if(items, isUnnamed);
    return items;
}

} // namespace

/// Words narrow the table to some inputs, sizes or commands, and `all` adds the slowest rows. With
/// CAROM_INPUTS set to a folder, the inputs are left there.
int main(int argc, char** argv)
{
    const QStringList words(argv + 1, argv + argc);
    const QTemporaryDir folder;
    std::filesystem::current_path(
        qEnvironmentVariable("CAROM_INPUTS", folder.path()).toStdString());

    const std::vector<Job> chosen = namedIn(words, jobs());
    std::printf("| Input |");
    for (const Job& job : chosen)
        std::printf(" %s |", job.name);
    std::printf("\n|---|%s\n", qPrintable(QString("--:|").repeated(qsizetype(chosen.size()))));
    const std::vector<Size> sizes{{"1k", 1000}, {"100k", 100'000}, {"1M", 1'000'000}};
    for (const bench::InputKind& kind : namedIn(words, bench::inputKinds()))
        for (const Size& size : namedIn(words, sizes))
            if (!words.isEmpty() || !kind.isSlow || size.edges < sizes.back().edges)
                printRow(kind, size, chosen);
}
