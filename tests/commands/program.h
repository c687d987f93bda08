#pragma once

#include "tests/support/small_level.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace carom::test {

/// Runs the real program, with no display, in a folder of its own.
class Program {
protected:
    struct Outcome {
        int status;
        QByteArray out;
        QByteArray err;

        QJsonDocument json() const { return QJsonDocument::fromJson(out); }
    };

    QTemporaryDir m_folder;

    void start(QProcess& process, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(CAROM_PROGRAM, arguments);
    }

    Outcome run(const QString& command, const QByteArray& input = {}) const
    {
        QProcess process;
        start(process, QProcess::splitCommand(command));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    void write(const QString& name, const QByteArray& text) const
    {
        writeFile(m_folder.filePath(name), text);
    }

    static QJsonValue pair(double x, double y) { return QJsonArray{x, y}; }
};

} // namespace carom::test
