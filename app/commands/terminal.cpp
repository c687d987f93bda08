#include "app/commands/terminal.h"

#include "core/io/signal_delay.h"

#include <QCoreApplication>

#include <mutex>
#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace carom {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

const Clock::time_point programStart = Clock::now();

/// What is on the screen. All but the signal handler hold the mutex.
struct Screen {
    std::mutex mutex;
    std::atomic_bool showsProgress = false;
    Clock::time_point lastOutput = programStart;
    bool isMidLine = false;
} screen;

#ifdef Q_OS_UNIX
/// Whether it is a terminal that this program has to itself, and is not in the background of.
bool holdsTerminal(std::FILE* stream)
{
    const pid_t owner = tcgetpgrp(fileno(stream));
    return isatty(fileno(stream)) && (owner < 0 || owner == getpgrp());
}

/// Safe in a signal handler.
void paint(std::string_view text)
{
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}
#else
bool holdsTerminal(std::FILE*)
{
    return false;
}

void paint(std::string_view) {}
#endif

bool wantsProgress()
{
    // Some CI services log through a pseudo-terminal.
    const QByteArray type = qgetenv("TERM");
    return holdsTerminal(stderr) && !type.isEmpty() && type != "dumb" &&
           qEnvironmentVariableIsEmpty("CI");
}

void clearProgress()
{
    if (screen.showsProgress.exchange(false))
        paint("\r\33[K");
}

void onSignalToEnd(int signal)
{
    clearProgress();
    SignalDelay::endBy(signal);
}

} // namespace

void handleSignals()
{
    const auto handle = [](int signal) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(signal, SIG_IGN) != SIG_IGN)
            std::signal(signal, onSignalToEnd);
    };
    handle(SIGINT);
    handle(SIGTERM);
#ifdef Q_OS_UNIX
    handle(SIGHUP);
#endif
}

bool writeTo(std::FILE* stream, std::string_view text)
{
    if (text.empty())
        return true;
    const std::scoped_lock lock(screen.mutex);
    // What goes into a pipe may well come out on the same screen.
    const bool mayShow = holdsTerminal(stream) || std::ftell(stream) < 0;
    if (mayShow)
        clearProgress();
    const bool isWritten =
        std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
    if (mayShow) {
        screen.lastOutput = Clock::now();
        screen.isMidLine = text.back() != '\n';
    }
    return isWritten;
}

QByteArray printable(QString text)
{
    for (QChar& c : text)
        if (c.category() == QChar::Other_Control && c != u'\n')
            c = QChar::ReplacementCharacter;
    return text.toUtf8();
}

Activity::Activity(const QString& doing) : m_doing(printable(doing).replace('\n', ' '))
{
    if (wantsProgress())
        m_painter = std::thread(&Activity::showUntilDone, this);
}

Activity::~Activity()
{
    if (!m_painter.joinable())
        return;
    {
        const std::scoped_lock lock(screen.mutex);
        m_isOver = true;
        clearProgress();
    }
    m_wakeUp.notify_one();
    m_painter.join();
}

std::function<bool(double)> Activity::reporter()
{
    if (!m_painter.joinable())
        return {};
    return [this](double done) {
        m_done.store(done, std::memory_order_relaxed);
        return true;
    };
}

void Activity::showUntilDone()
{
    std::unique_lock lock(screen.mutex);
    while (!m_wakeUp.wait_for(lock, 100ms, [this] { return m_isOver; })) {
        const Clock::time_point now = Clock::now();
        if (now - screen.lastOutput < 500ms || screen.isMidLine || !holdsTerminal(stderr))
            continue;
        QString figures =
            QCoreApplication::translate("Command", "%1 s").arg((now - programStart) / 1s);
        if (const double done = m_done; done >= 0)
            figures = QString::number(int(100 * std::min(done, 0.99))) + "%, " + figures;
        // With wrapping off, a long name cannot spill into a line that would not be cleared.
        const QByteArray line = "\r\33[?7l[" + figures.toUtf8() + "] " + m_doing + "\33[K\33[?7h\r";
        screen.showsProgress = true;
        if (!SignalDelay::isWaiting())
            paint({line.data(), std::size_t(line.size())});
    }
}

} // namespace carom
