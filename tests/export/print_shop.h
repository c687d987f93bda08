#pragma once

#include "tests/support/scenes.h"
#include "tests/support/small_level.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace carom::test {

/// A folder in which `carom export`, and the programs that read its figures, run with no display.
class PrintShop {
public:
    struct Outcome {
        int status;
        QString out;
        QString err;
    };

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& text) const
    {
        return writeFile(path(name), text);
    }
    QByteArray read(const QString& name) const { return readFile(path(name)); }
    QImage image(const QString& name) const { return QImage(path(name)); }

    Outcome run(const QString& program, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        process.closeWriteChannel();
        if (!process.waitForFinished(-1))
            return {-1, {}, program + " did not start; ./dev test installs it"};
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Outcome exportFigure(const QString& input, const QString& output,
                         const QString& options = {}) const
    {
        return run(CAROM_PROGRAM,
                   QStringList{"export", input, "-o", output} + QProcess::splitCommand(options));
    }

private:
    QTemporaryDir m_folder;
};

inline const QByteArray leakyRoom =
    "{'id': 'room', 'type': 'polyline', 'points': [[10, 5], [10, 8], [0, 8], [0, 0], [10, 0], "
    "[10, 3]]}, {'id': 'start', 'type': 'marker', 'at': [2, 2], 'role': 'spawn'}";

inline QString examplePath(const QString& name)
{
    return CAROM_SOURCE_DIR "/resources/examples/" + name;
}

inline QStringList exampleNames()
{
    return QDir(examplePath({})).entryList({"*.carom"});
}

/// The box round every pixel that is clearly darker than white paper.
inline QRect inkOf(const QImage& image)
{
    QRect ink;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qGray(image.pixel(x, y)) < 200)
                ink |= QRect(x, y, 1, 1);
    return ink;
}

} // namespace carom::test

#define CAROM_SUCCEEDS(call)                                                                       \
    do {                                                                                           \
        const carom::test::PrintShop::Outcome ended = (call);                                      \
        QVERIFY2(ended.status == 0, qPrintable(ended.err + ended.out.right(1500)));                \
    } while (false)
