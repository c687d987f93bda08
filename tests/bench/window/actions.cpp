#include "app/window/export_dialog.h"
#include "core/model/edits/draft.h"
#include "tests/bench/window/report.h"
#include "tests/support/worlds.h"
#include "ui/panels/level_panel.h"
#include "ui/panels/problems_panel.h"

#include <QListWidget>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QThread>

namespace carom::test {
namespace {

/// A yard of fences whose rails share their posts, with rocks, trees and measurements between.
/// A third of its objects are not walls. Key 1 is a post.
Scene yardScene(int count)
{
    Dice dice(31);
    const int plots = count / 10;
    const int across = int(std::ceil(std::sqrt(1.6 * plots)));
    Scene scene;
    Draft draft(scene);
    const auto add = [&draft](const char* type, std::vector<Field> fields) {
        return Ref{draft.add(Object(*findType(type), std::move(fields)))};
    };
    for (int plot = 0; plot < plots; ++plot) {
        const int row = plot / across;
        const auto at = [&, corner = Vec2(12 * (plot % across), 12 * row)](double x, double y) {
            return Vec2(corner + Vec2(x, y) + 0.5 * dice.direction());
        };
        const Ref tree = add("circle", {at(7, 7), dice.between(0.5, 1.5)});
        const std::array posts{add("point", {at(0, 4)}), add("point", {at(4, 0)})};
        add("segment", {at(0, 9), posts[0]});
        const Ref rail = add("segment", {posts[0], posts[1]});
        add("segment", {posts[1], at(9, 0)});
        add("polygon", {Rings{Ring{{at(2, 6), at(4, 6), at(4, 9), at(2, 9)}}}});
        add("polyline", {Rings{Ring{{at(6, 2), at(8, 3), at(10, 2), at(10, 5)}}}});
        add("circle", {at(4, 4), 0.3});
        add("distance", {RefPair{tree, rail}});
    }
    scene.apply(std::move(draft).finish());
    return scene;
}

/// A ball inside one rough loop of that many corners.
Scene pondScene(int count)
{
    Dice dice(33);
    std::vector<Vec2> shore;
    shore.reserve(count);
    for (int corner = 0; corner < count; ++corner)
        shore.emplace_back(Eigen::Rotation2Dd(2 * std::numbers::pi * corner / count) *
                           Vec2(100 + dice.between(0, 100.0 / count), 0));
    Scene scene;
    Draft draft(scene);
    draft.add(objectOf(Polyline{shore, true}));
    draft.add(Object(*findType("ball"), {Vec2(30, 20), 2.0, Vec2(40, 25)}));
    scene.apply(std::move(draft).finish());
    return scene;
}

/// A Tiled map of about that many lone crates, half of them in a layer that is not solid.
QByteArray crateMap(int count)
{
    Dice dice(32);
    const int side = int(std::sqrt(count) * 3);
    QByteArray text = QString(R"(<map version="1.10" orientation="orthogonal" width="%1" height="%1"
        tilewidth="16" tileheight="16"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16"
        tilecount="1" columns="1"/>)")
                          .arg(side)
                          .toUtf8();
    for (const char* name : {"Collisions", "Props"}) {
        text += QString(R"(<layer name="%1" width="%2" height="%2"><data encoding="csv">)")
                    .arg(name)
                    .arg(side)
                    .toUtf8();
        for (int cell = 0; cell < side * side; ++cell)
            text += dice.below(72) == 0 ? "1," : "0,";
        text.chop(1);
        text += "</data></layer>";
    }
    return text + "</map>";
}

/// Times actions until their result is on the screen, and the longest that the window went
/// without handling an event meanwhile.
class ActionTimer {
public:
    explicit ActionTimer(Workbench& bench) : m_bench(bench)
    {
        m_pulse.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_pulse, &QTimer::timeout, [this] { beat(); });
        m_pulse.start(1);
    }

    void time(const QString& name, const std::function<void()>& act,
              const std::function<bool()>& isDone = {})
    {
        QCoreApplication::processEvents();
        m_sinceBeat.start();
        m_longest = 0;
        const double whole = millisecondsOf([&] {
            act();
            for (const QDeadlineTimer patience(300'000);; QThread::usleep(300)) {
                beat();
                QCoreApplication::processEvents();
                if ((!isDone || isDone()) && m_bench.canvas().isSharp())
                    break;
                if (patience.hasExpired())
                    qFatal("%s never ended.", qPrintable(name));
            }
            beat();
        });
        cells.emplace_back(name, QString::asprintf("%.0f / %.0f", whole, m_longest));
    }

    void timeKey(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        time(name, [&] { m_bench.key(key, modifiers); });
    }

    void beat()
    {
        m_longest = std::max(m_longest, double(m_sinceBeat.nsecsElapsed()) / 1e6);
        m_sinceBeat.start();
    }

    std::vector<std::pair<QString, QString>> cells;

private:
    Workbench& m_bench;
    QTimer m_pulse;
    QElapsedTimer m_sinceBeat;
    double m_longest = 0;
};

void require(bool done, const char* what)
{
    if (!done)
        qFatal("%s did not happen.", what);
}

void timeDrag(Workbench& bench, ActionTimer& timer, const QString& name, const QPoint& from,
              const QPoint& to)
{
    timer.time(name, [&] {
        bench.mouse(QTest::MouseMove, from);
        timer.beat();
        bench.mouse(QTest::MousePress, from);
        for (int step = 1; step <= 10; ++step) {
            timer.beat();
            bench.mouse(QTest::MouseMove, from + (to - from) * step / 10);
        }
        timer.beat();
        bench.mouse(QTest::MouseRelease, to);
    });
}

void timeCheck(Workbench& bench, ActionTimer& timer, const QString& name)
{
    bench.checker().changeSettings([](CheckSettings& settings) { settings.radius = 0.4; });
    timer.time(
        name, [&] { MainWindow::reveal(bench.problems()); },
        [&] { return bench.checker().isCurrent(); });
    MainWindow::reveal(bench.working());
}

void timeSceneActions(Workbench& bench, ActionTimer& timer, const QString& path)
{
    constexpr auto ctrl = Qt::ControlModifier;
    QUndoStack& history = bench.document().history();
    timer.time("Open", [&] { require(bench.files().open(path), "Opening"); });
    const std::size_t count = bench.scene().objectCount();
    const QPoint post = bench.pixelOf(bench.scene().value(1).center());
    const QPoint corner = bench.canvas().mapTo(&bench, QPoint(3, 3));
    timeDrag(bench, timer, "Select half in a box", corner, corner + QPoint(800, 990));
    require(bench.document().selection().size() > count / 4, "The box");
    bench.key(Qt::Key_Escape);
    timeDrag(bench, timer, "Drag one, 10 steps", post, post + QPoint(30, -20));
    require(history.index() == 1, "The drag");
    timer.timeKey("Undo that", Qt::Key_Z, ctrl);
    timer.timeKey("Select all", Qt::Key_A, ctrl);
    timeDrag(bench, timer, "Drag all, 10 steps", post, post + QPoint(30, -20));
    require(history.index() == 1 && bench.document().selection().size() == count, "The drag");
    timer.timeKey("Nudge all", Qt::Key_Left);
    timer.timeKey("Save", Qt::Key_S, ctrl);
    require(history.isClean(), "Saving");
    timer.timeKey("Copy all", Qt::Key_C, ctrl);
    timer.timeKey("Delete all", Qt::Key_Delete);
    require(bench.scene().objectCount() == 0, "Deleting");
    timer.timeKey("Undo the delete", Qt::Key_Z, ctrl);
    timer.timeKey("Redo it", Qt::Key_Y, ctrl);
    timer.timeKey("Paste all", Qt::Key_V, ctrl);
    require(bench.scene().objectCount() == count, "Pasting");
    timer.time("Reload", [&] { require(!bench.files().reload(), "Reloading"); });
    bench.key(Qt::Key_Escape);
    timeCheck(bench, timer, "Check");
    timer.timeKey("Export: preview", Qt::Key_E, ctrl);
    timer.time("Export: write SVG", [&] {
        bench.chooseFileNext(path + ".svg");
        bench.widget<QPushButton>("&Export…")->click();
    });
    require(QFile::remove(path + ".svg"), "Exporting");
    bench.activate();
    timer.timeKey("New scene", Qt::Key_N, ctrl);
}

void timeLevelActions(Workbench& bench, ActionTimer& timer, const QString& path)
{
    timer.time("Level: open", [&] { require(bench.files().open(path), "Opening"); });
    MainWindow::reveal(bench.working());
    const std::size_t edges = bench.scene().walls().pieceCount();
    timer.time(
        "Level: tick a layer",
        [&] {
            bench.widget<QListWidget>("Layers")
                ->findItems("Props", Qt::MatchExactly)
                .front()
                ->setCheckState(Qt::Checked);
        },
        [&] { return bench.scene().walls().pieceCount() > edges; });
    timeCheck(bench, timer, "Level: check");
    timer.time("Level: make editable", [&] { bench.levelPanel().makeLevelEditable(); });
    require(bench.scene().levels().isEmpty(), "Making it editable");
}

void timeOutlineActions(Workbench& bench, ActionTimer& timer, Scene pond)
{
    bench.files().adopt(std::move(pond), {});
    bench.waitUntilSharp();
    const QPoint shore = bench.pixelOf({-100, 0});
    timeDrag(bench, timer, "Outline: drag a corner", shore, shore + QPoint(-30, 20));
    const QPoint ball = bench.pixelOf({30, 20});
    timeDrag(bench, timer, "Outline: drag a ball", ball, ball + QPoint(-30, 20));
    require(bench.document().history().index() == 2, "The drags");
    timer.time("Outline: 10,000 bounces",
               [&] { bench.widget<QSpinBox>("Bounces to draw")->setValue(10'000); });
    timer.time("Outline: fixed step", [&] { bench.action("Fixed Step")->trigger(); });
    bench.action("Fixed Step")->trigger();
    bench.key(Qt::Key_Z, Qt::ControlModifier);
    timer.time("Outline: fan of 2,000", [&] { bench.action("Fan")->trigger(); });
    timer.time("Outline: fan of 20,000",
               [&] { bench.widget<QSpinBox>("Balls in the fan")->setValue(20'000); });
}

} // namespace

void timeActions(const std::vector<int>& sizes)
{
    QStringList heading{"Action"};
    std::vector<QStringList> rows;
    for (const int size : sizes) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("yard.carom");
        require(!saveScene(yardScene(size), path), "Writing the scene");
        Workbench bench;
        makeCanvasFullSize(bench);
        ActionTimer timer(bench);
        timeSceneActions(bench, timer, path);
        timeLevelActions(bench, timer, writeFile(folder.filePath("crates.tmx"), crateMap(size)));
        timeOutlineActions(bench, timer, pondScene(size));
        timer.cells.emplace_back("Peak memory", peakMemory());

        heading << QLocale(QLocale::English).toString(size);
        for (std::size_t row = 0; row < timer.cells.size(); ++row) {
            if (row == rows.size())
                rows.push_back({timer.cells[row].first});
            rows[row] << timer.cells[row].second;
        }
    }
    printHeader(heading);
    std::ranges::for_each(rows, printRow);
}

} // namespace carom::test
