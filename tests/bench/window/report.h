#pragma once

#include "tests/support/small_level.h"
#include "tests/window/workbench.h"

namespace carom::test {

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

inline void printRow(const QStringList& cells)
{
    std::puts(qUtf8Printable("| " + cells.join(" | ") + " |"));
    std::fflush(stdout);
}

inline void printHeader(const QStringList& cells)
{
    std::puts("");
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

inline void makeCanvasFullSize(Workbench& bench)
{
    QCoreApplication::processEvents();
    bench.resize(bench.size() + QSize(1600, 1000) - bench.canvas().size());
    QTest::qWait(100);
}

/// From Linux's own account, since getrusage() also counts the process that started this one.
inline QString peakMemory()
{
    const QString status = readFile("/proc/self/status");
    return QString("%1 MB").arg(status.section("VmHWM:", 1).section("kB", 0, 0).toLongLong() *
                                1024 / 1'000'000);
}

/// Every action of the window, on a scene and a level of each size.
void timeActions(const std::vector<int>& sizes);

} // namespace carom::test
