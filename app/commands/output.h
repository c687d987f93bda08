#pragma once

#include "core/geometry/vectors.h"

#include <QIODevice>

#include <string>

namespace carom {

inline constexpr int badInputStatus = 2;

/// Once a write fails, as on a full disk or a closed pipe, no more work is of any use. So this then
/// says why, and ends the program with the status for bad input.
class StandardOutput : public QIODevice {
public:
    StandardOutput();
    ~StandardOutput() override;

    void flush();

private:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

    std::string m_waiting;
};

/// Prints to standard error.
void warn(const QString& message);
/// Prints to standard error, and returns the status for bad input.
int fail(const QString& message);

/// Prints a line for people.
void printLine(QIODevice& out, const QString& line);
QString readable(double number);
QString readable(const Vec2& pair);

} // namespace carom
