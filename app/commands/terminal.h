#pragma once

#include <QString>

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <functional>
#include <string_view>
#include <thread>

namespace carom {

/// Makes Ctrl+C, a hang-up or a request to end clear the progress line and wait for a save to be
/// undone.
void handleSignals();

/// Writes to standard output or standard error at once, clear of the progress line.
[[nodiscard]] bool writeTo(std::FILE* stream, std::string_view text);

/// A name that came from a file must not be able to steer the terminal.
QByteArray printable(QString text);

/// Work that may be long, of which there is one at a time. If standard error is a terminal, a line
/// there shows it once the program has printed nothing for half a second.
class Activity {
public:
    /// Such as "Reading cave.tmx".
    explicit Activity(const QString& doing);
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    ~Activity();

    /// Takes the part done, 0 to 1, on any thread, and never cancels. Empty if nobody would see.
    std::function<bool(double)> reporter();

private:
    void showUntilDone();

    QByteArray m_doing;
    std::atomic<double> m_done = -1; // until there is a report
    bool m_isOver = false;
    std::condition_variable m_wakeUp;
    std::thread m_painter;
};

} // namespace carom
