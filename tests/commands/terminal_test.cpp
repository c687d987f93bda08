#include "core/io/save_file.h"
#include "tests/commands/program.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace carom;
using namespace carom::test;

namespace {

constexpr int patience = 60'000; // milliseconds
const QByteArray clearsLine = "\r\33[K";
const QString endlessTrace = "trace box.carom --summary --bounces 1000000000000";

/// A pseudo-terminal that is a process's controlling terminal and its standard error.
class Terminal {
public:
    explicit Terminal(QProcess& process) : m_master(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK))
    {
        if (grantpt(m_master) != 0 || unlockpt(m_master) != 0)
            qFatal("There is no pseudo-terminal");
        m_slave = open(ptsname(m_master), O_RDWR | O_NOCTTY);
        process.setChildProcessModifier([slave = m_slave] {
            setsid();
            ioctl(slave, TIOCSCTTY, 0);
            dup2(slave, STDERR_FILENO);
            std::signal(SIGINT, SIG_DFL);
        });
    }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal()
    {
        close(m_slave);
        close(m_master);
    }

    /// All that has been printed so far.
    const QByteArray& text()
    {
        std::array<char, 4096> bytes;
        for (ssize_t size = 0; (size = read(m_master, bytes.data(), bytes.size())) > 0;)
            m_text.append(bytes.data(), size);
        return m_text;
    }

    bool pressControlC() const { return write(m_master, "\3", 1) == 1; }

private:
    int m_master;
    int m_slave = -1;
    QByteArray m_text;
};

} // namespace

class TerminalTest : public QObject, Program {
    Q_OBJECT

    const QByteArray m_box = sceneText(
        "{'id': 'box', 'type': 'polyline', 'points': [[0, 0], [4, 0], [4, 2], [0, 2]], "
        "'closed': true},"
        "{'id': 'ball', 'type': 'ball', 'center': [1, 0.5], 'radius': 0.1, 'velocity': [1, 0.7]}");

    QStringList files() const { return QDir(m_folder.path()).entryList(QDir::Files); }

    QByteArray contentsOf(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void init()
    {
        qputenv("TERM", "xterm");
        qunsetenv("CI");
    }

    void initTestCase()
    {
        write("box.carom", m_box);
        // Reading this lasts until a test writes to it.
        QCOMPARE(mkfifo(qPrintable(m_folder.filePath("slow.carom")), 0600), 0);
    }

    void longWorkShowsAndThenClearsItsLine_data()
    {
        QTest::addColumn<QByteArray>("doing");
        QTest::newRow("info slow.carom") << QByteArray("Reading slow.carom");
        QTest::newRow("check slow.carom") << QByteArray("Checking slow.carom");
    }

    void longWorkShowsAndThenClearsItsLine()
    {
        QFETCH(QByteArray, doing);
        QProcess process;
        Terminal terminal(process);
        start(process, QProcess::splitCommand(QString(QTest::currentDataTag())));
        QTRY_VERIFY_WITH_TIMEOUT(terminal.text().contains(doing), patience);
        write("slow.carom", m_box);
        QVERIFY(process.waitForFinished(patience));
        QCOMPARE(process.exitCode(), 0);
        QTRY_VERIFY(terminal.text().endsWith(clearsLine));
        QVERIFY(!terminal.text().contains('\n'));
        QVERIFY(!process.readAllStandardOutput().contains('\33'));
    }

    void aMessageGetsACleanLine()
    {
        QProcess process;
        Terminal terminal(process);
        start(process, {"check", "slow.carom"});
        QTRY_VERIFY_WITH_TIMEOUT(terminal.text().contains("Checking"), patience);
        write("slow.carom", "nonsense");
        QVERIFY(process.waitForFinished(patience));
        QTRY_VERIFY(terminal.text().contains(clearsLine + "carom: slow.carom:1"));
    }

    void pipesAndLogsStayClean()
    {
        // These start first, and so would show progress before the last one does.
        std::array<QProcess, 4> processes;
        start(processes[0], {"info", "slow.carom"});
        Terminal ofCi(processes[1]);
        qputenv("CI", "true");
        start(processes[1], {"info", "slow.carom"});
        init();
        Terminal dumb(processes[2]);
        qputenv("TERM", "dumb");
        start(processes[2], {"info", "slow.carom"});
        init();
        Terminal usual(processes[3]);
        start(processes[3], {"info", "slow.carom"});
        QTRY_VERIFY_WITH_TIMEOUT(usual.text().contains("[1 s]"), patience);
        for (QProcess& process : processes) {
            process.terminate();
            QVERIFY(process.waitForFinished(patience));
        }
        QCOMPARE(processes[0].readAllStandardError() + ofCi.text() + dumb.text(), "");
    }

    void controlCStopsAndLeavesNothing_data()
    {
        QTest::addColumn<QByteArray>("shown");
        QTest::newRow(qPrintable(endlessTrace)) << QByteArray(" s] Tracing ball");
        QTest::newRow("bake slow.carom -o old.tmx") << QByteArray("Reading");
    }

    void controlCStopsAndLeavesNothing()
    {
        QFETCH(QByteArray, shown);
        write("old.tmx", "old");
        const QStringList before = files();
        QProcess process;
        Terminal terminal(process);
        start(process, QProcess::splitCommand(QString(QTest::currentDataTag())));
        QTRY_VERIFY_WITH_TIMEOUT(terminal.text().contains(shown), patience);
        QVERIFY(terminal.pressControlC());
        QVERIFY(process.waitForFinished(patience));
        // Only a death by the signal makes a shell stop its loop too.
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.exitCode(), SIGINT);
        QTRY_VERIFY(terminal.text().contains(clearsLine));
        QCOMPARE(files(), before);
        QCOMPARE(contentsOf("old.tmx"), "old");
    }

    void aSignalWaitsForASaveToBeUndone()
    {
        write("old.tmx", "old");
        const QStringList before = files();
        const pid_t child = fork();
        if (child == 0) {
            std::signal(SIGINT, SignalDelay::endBy);
            std::ignore = saveFile(m_folder.filePath("old.tmx"), [&](QIODevice& file) {
                file.write("new");
                std::raise(SIGINT);
                write("went-on", {});
            });
            _exit(0);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
        QVERIFY(QFile::remove(m_folder.filePath("went-on")));
        QCOMPARE(files(), before);
        QCOMPARE(contentsOf("old.tmx"), "old");
    }

    void anOutputThatFailsIsAnError_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"--help", "eval box.carom", "info box.carom --json", "check box.carom",
              "query box.carom", "trace box.carom --bounces 1000000000000",
              "trace box.carom --bounces 1000000000000 --json"})
            QTest::newRow(command) << command;
    }

    void anOutputThatFailsIsAnError()
    {
        QFETCH(QString, command);
        for (const bool isPipe : {false, true}) {
            QProcess process;
            process.setChildProcessModifier([isPipe] {
                std::array<int, 2> ends{-1, open("/dev/full", O_WRONLY)};
                if (isPipe && pipe(ends.data()) == 0)
                    close(ends[0]);
                dup2(ends[1], STDOUT_FILENO);
                std::signal(SIGPIPE, SIG_DFL);
            });
            start(process, QProcess::splitCommand(command));
            process.write("closest 1 1\n");
            QVERIFY(process.waitForFinished(patience));
            QCOMPARE(process.exitCode(), 2);
            QCOMPARE(process.readAllStandardError(),
                     "carom: standard output cannot be written: " +
                         qt_error_string(isPipe ? EPIPE : ENOSPC).toUtf8() + '\n');
        }
    }
};

CAROM_TEST_SUITE(TerminalTest)
#include "terminal_test.moc"
