#include "app/commands/output.h"

#include "app/commands/terminal.h"

#include <QCoreApplication>

#include <charconv>
#include <csignal>

namespace carom {

StandardOutput::StandardOutput()
{
#ifdef Q_OS_UNIX
    // With these ignored, the write fails and gives the cause.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    open(QIODevice::WriteOnly | QIODevice::Unbuffered);
}

StandardOutput::~StandardOutput()
{
    flush();
}

void StandardOutput::flush()
{
    if (!writeTo(stdout, m_waiting)) {
        const QString cause = qt_error_string(errno);
        std::_Exit(
            fail(QCoreApplication::translate("Command", "standard output cannot be written: %1")
                     .arg(cause)));
    }
    m_waiting.clear();
}

qint64 StandardOutput::writeData(const char* data, qint64 size)
{
    constexpr std::size_t enough = 1 << 14;
    m_waiting.append(data, size);
    if (m_waiting.size() >= enough)
        flush();
    return size;
}

void warn(const QString& message)
{
    // There is nowhere left to say that this failed.
    std::ignore = writeTo(stderr, printable("carom: " + message + u'\n').toStdString());
}

int fail(const QString& message)
{
    warn(message);
    return badInputStatus;
}

void printLine(QIODevice& out, const QString& line)
{
    out.write(printable(line) + '\n');
}

QString readable(double number)
{
    std::array<char, 32> digits;
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                                    std::chars_format::general, 13)
                          .ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

QString readable(const Vec2& pair)
{
    return u'(' + readable(pair.x()) + ", " + readable(pair.y()) + u')';
}

} // namespace carom
