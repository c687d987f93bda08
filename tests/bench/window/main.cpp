#include "app/window/appearance.h"
#include "tests/bench/window/report.h"
#include "tests/bench/window/scenes.h"
#include "tests/support/small_level.h"
#include "tests/window/workbench.h"
#include "ui/panels/problems_panel.h"

#include <QCheckBox>
#include <QProcess>
#include <QSlider>
#include <QTemporaryDir>
#include <QThread>
#include <QThreadPool>
using namespace carom;
using namespace carom::test;

namespace {

double percentile(std::vector<double> values, double part)
{
    std::ranges::sort(values);
    return values[std::size_t(part * double(values.size() - 1))];
}

/// Times whole frames of the real window: from an event until every panel has been painted.
class FrameTimer : public QObject {
public:
    explicit FrameTimer(Workbench& bench) : m_bench(bench)
    {
        bench.canvas().viewport()->installEventFilter(this);
    }

    /// The median and the 99th percentile, as a table's cell.
    QString time(const std::function<void(int)>& sendEvent)
    {
        constexpr int frames = 200;
        std::vector<double> times;
        for (int frame = 1; frame <= frames; ++frame) {
            m_painted = false;
            times.push_back(millisecondsOf([&] {
                sendEvent(frame);
                for (const QDeadlineTimer patience(10'000); !m_painted;
                     QCoreApplication::processEvents())
                    if (patience.hasExpired())
                        qFatal("An event led to no frame.");
            }));
            // The rest of a frame at 120 Hz, in which background work goes on as it would.
            QThread::usleep(ulong(1000 * std::max(0.0, 8 - times.back())));
        }
        return QString::asprintf("%.1f / %.1f", percentile(times, 0.5), percentile(times, 0.99));
    }

    QString drag(const Vec2& from, Qt::MouseButton button, double radius)
    {
        const QPoint start = m_bench.pixelOf(from);
        // Even and odd columns take turns, since Qt drops a move to the same place.
        const auto at = [&](int frame) {
            return start + QPoint(2 * int(radius / 2 * std::sin(frame * 0.07)) + frame % 2,
                                  int(0.7 * radius * std::sin(frame * 0.045)));
        };
        if (button != Qt::NoButton)
            m_bench.pull(start, start + QPoint(10, 0), {}, button);
        QString cell = time([&](int frame) { m_bench.mouse(QTest::MouseMove, at(frame)); });
        if (button == Qt::LeftButton && !m_bench.document().isPreviewing() &&
            m_bench.document().selection().size() < 2)
            qFatal("The drag took hold of nothing.");
        m_bench.key(Qt::Key_Escape);
        if (button != Qt::NoButton)
            m_bench.mouse(QTest::MouseRelease, start, {}, button);
        return cell;
    }

    QString zoom()
    {
        const QPoint middle = m_bench.canvas().viewport()->rect().center();
        return time([&](int frame) {
            QWheelEvent wheel(middle, m_bench.canvas().mapToGlobal(middle), {},
                              {0, frame / 25 % 2 == 0 ? 40 : -40}, {}, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(m_bench.canvas().viewport(), &wheel);
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_painted = m_painted || event->type() == QEvent::Paint;
        return false;
    }

private:
    Workbench& m_bench;
    bool m_painted = false;
};

/// The real program, until Qt logs that it has put the window's first picture on the screen.
void timeStart()
{
    std::vector<double> times;
    for (int run = 0; run < 11; ++run) {
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment()
                               << "QT_LOGGING_RULES=qt.widgets.painting=true"
                               << "QT_FORCE_STDERR_LOGGING=1");
        process.setProcessChannelMode(QProcess::MergedChannels);
        times.push_back(millisecondsOf([&] {
            process.start(CAROM_PROGRAM, {});
            for (QByteArray log; !log.contains("Flushing"); log += process.readAll())
                if (!process.waitForReadyRead())
                    qFatal("The window did not open.");
        }));
        process.kill();
        process.waitForFinished();
    }
    std::printf("First frame: median %.0f ms, worst %.0f ms of 11 starts\n", percentile(times, 0.5),
                percentile(times, 1));
}

void timeBusyScenes()
{
    printHeader({"Objects", "Hover", "Drag a ball", "Drag a wall", "Drag all", "Pan", "Zoom"});
    for (const int count : {10, 1000, 10'000}) {
        Workbench bench;
        makeCanvasFullSize(bench);
        bench.files().adopt(busyScene(count), {});
        bench.waitUntilSharp();
        FrameTimer timer(bench);
        const Vec2 middle = bench.canvas().view().center;
        const Vec2 ball = bench.scene().value(0).center();
        const Arrow wall = bench.scene().value(1).arrow();
        QStringList row{QString::number(count), timer.drag(middle, Qt::NoButton, 400),
                        timer.drag(ball, Qt::LeftButton, 100),
                        timer.drag(wall.from + wall.vector / 2, Qt::LeftButton, 100)};
        bench.key(Qt::Key_A, Qt::ControlModifier);
        row << timer.drag(ball, Qt::LeftButton, 100);
        bench.key(Qt::Key_Escape);
        printRow(row << timer.drag(middle, Qt::MiddleButton, 300) << timer.zoom());
    }
}

/// In a process of its own, so that the peak of memory is that of opening the file.
void timeLargeFile(const QString& name, const QString& path)
{
    Workbench bench;
    makeCanvasFullSize(bench);
    const double opening = millisecondsOf([&] {
        bench.files().open(path);
        bench.waitUntilSharp();
    });
    QStringList row{name, QString::asprintf("%.2f s", opening / 1000), peakMemory()};

    FrameTimer timer(bench);
    const Vec2 ball = bench.scene().value(0).center();
    const Viewport whole = bench.canvas().view();
    for (const Viewport& view : {whole, Viewport{ball, 25, whole.size}}) {
        const auto showView = [&] {
            bench.canvas().setView(view);
            bench.waitUntilSharp();
        };
        showView();
        row << timer.drag(view.center, Qt::MiddleButton, 300);
        showView();
        row << timer.zoom();
        showView();
        row << timer.drag(ball, Qt::LeftButton, 100);
    }
    printRow(row);
}

void timeRadiusSlider(std::size_t count)
{
    printHeader({"Radius slider", "Whole", "Close", "Pan with the region shown"});
    for (const std::string_view name : worldNames) {
        Workbench bench;
        makeCanvasFullSize(bench);
        bench.files().adopt(worldScene(makeWorld(name, count)), {});
        MainWindow::reveal(bench.problems());
        const auto settle = [&bench] {
            do
                QTest::qWait(20);
            while (!bench.checker().isCurrent() ||
                   QThreadPool::globalInstance()->activeThreadCount() > 0);
            bench.waitUntilSharp();
        };
        settle();
        bench.click(bench.widget<QCheckBox>("Show reach"));
        FrameTimer timer(bench);
        const QPoint knob = bench.middleOf(bench.widget<QSlider>("Radius slider"));
        const Viewport whole = bench.canvas().view();
        QStringList row{QString::fromUtf8(name)};
        for (const Viewport& view :
             {whole, Viewport{bench.scene().value(0).center(), 25, whole.size}}) {
            bench.canvas().setView(view);
            settle();
            bench.mouse(QTest::MousePress, knob);
            row << timer.time([&](int frame) {
                bench.mouse(QTest::MouseMove,
                            knob + QPoint(std::abs((frame + 25) % 100 - 50) - 25, 0));
            });
            bench.mouse(QTest::MouseRelease, knob);
        }
        settle();
        printRow(row << timer.drag(bench.canvas().view().center, Qt::MiddleButton, 300));
    }
}

void timeLargeScenes(std::size_t count)
{
    printHeader(
        {"Scene", "Open", "Memory", "Whole: pan", "zoom", "drag", "Close: pan", "zoom", "drag"});
    const QTemporaryDir folder;
    for (const std::string_view name : worldNames) {
        const QString path = folder.filePath("world.carom");
        if (const auto error = saveScene(worldScene(makeWorld(name, count)), path))
            qFatal("%s", qPrintable(error->message()));
        QProcess::execute(QCoreApplication::applicationFilePath(),
                          {"file", QString::fromUtf8(name), path});
    }
}

} // namespace

/// Usage: window_bench [start | busy | slider | large [SEGMENTS] | actions [OBJECTS] | file NAME
/// PATH]
int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toUtf8());
    setUpAppearance();
    const QStringList arguments = QApplication::arguments();
    const QString part = arguments.value(1);
    if (part == "file") {
        timeLargeFile(arguments.value(2), arguments.value(3));
        return 0;
    }
    std::printf("Platform %s; frames in ms as median / 99th percentile\n",
                qPrintable(QApplication::platformName()));
    if (part.isEmpty() || part == "start")
        timeStart();
    if (part.isEmpty() || part == "busy")
        timeBusyScenes();
    if (part.isEmpty() || part == "slider")
        timeRadiusSlider(100'000);
    if (part.isEmpty() || part == "large")
        timeLargeScenes(arguments.value(2, "1000000").toULongLong());
    // In a process of its own, for the sake of the peak of memory.
    if (part.isEmpty())
        QProcess::execute(QCoreApplication::applicationFilePath(), {"actions"});
    if (part == "actions")
        timeActions(arguments.size() > 2 ? std::vector{arguments[2].toInt()}
                                         : std::vector{100, 100'000, 1'000'000});
}
