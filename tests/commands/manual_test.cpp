#include "tests/commands/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace carom::test;

class ManualTest : public QObject, Program {
    Q_OBJECT

    static QFileInfoList pages()
    {
        return QDir(CAROM_SOURCE_DIR "/docs").entryInfoList({"*.md"}) +
               QDir(CAROM_SOURCE_DIR).entryInfoList({"*.md"});
    }

private slots:
    void itsCommandsRunAsWritten()
    {
        const QDir folder(m_folder.path());
        QVERIFY(folder.mkdir("build") &&
                QFile::link(CAROM_PROGRAM, folder.filePath("build/carom")) &&
                QFile::link(CAROM_SOURCE_DIR "/resources", folder.filePath("resources")));
        const QRegularExpression command(R"(^(echo .*\| )?(build/)?carom [a-z]+ .*$)",
                                         QRegularExpression::MultilineOption);
        int count = 0;
        for (const QFileInfoList all = pages(); const QFileInfo& page : all) {
            const QString text = readFile(page.filePath());
            for (const QRegularExpressionMatch& line : command.globalMatch(text)) {
                QProcess shell;
                shell.setWorkingDirectory(folder.path());
                shell.start("sh", {"-c", "PATH=$PWD/build:$PATH; " + line.captured()});
                QVERIFY(shell.waitForFinished(-1));
                const int most = line.captured().contains("carom check") ? 1 : 0;
                QVERIFY2(shell.exitCode() <= most,
                         line.captured().toUtf8() + '\n' + shell.readAllStandardError());
                ++count;
            }
        }
        QVERIFY(count > 15);
    }

    void itsLinksLeadSomewhere()
    {
        const QRegularExpression link(R"(\]\((?!http)([^)#]*)#?([^)]*)\))");
        int count = 0;
        for (const QFileInfoList all = pages(); const QFileInfo& page : all) {
            const QString text = readFile(page.filePath());
            for (const QRegularExpressionMatch& found : link.globalMatch(text)) {
                const QString target = found.captured(1).isEmpty()
                                           ? page.filePath()
                                           : page.dir().filePath(found.captured(1));
                const QRegularExpression heading("^#+ " + found.captured(2).replace(u'-', "\\W+") +
                                                     "$",
                                                 QRegularExpression::MultilineOption |
                                                     QRegularExpression::CaseInsensitiveOption);
                QVERIFY2(QFile::exists(target) && (found.captured(2).isEmpty() ||
                                                   QString(readFile(target)).contains(heading)),
                         qPrintable(page.fileName() + ": " + found.captured()));
                ++count;
            }
        }
        QVERIFY(count > 50);
    }
};

CAROM_TEST_SUITE(ManualTest)
#include "manual_test.moc"
