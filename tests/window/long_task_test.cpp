#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "ui/document/long_task.h"
#include "ui/document/selection_edits.h"

#include <QProgressBar>
#include <QSemaphore>
#include <QThread>

using namespace carom;
using namespace carom::test;

class LongTaskTest : public QObject {
    Q_OBJECT

    const QByteArray m_point = "{'id': 'A', 'type': 'point', 'at': [0, 0]}";

    /// Acts once the window shows that it is busy.
    static void whenBusy(Workbench& bench, const std::function<void()>& act)
    {
        auto* poll = new QTimer(&bench);
        connect(poll, &QTimer::timeout, poll, [&bench, poll, act] {
            if (std::ranges::none_of(bench.findChildren<QProgressBar*>(), &QWidget::isVisible))
                return;
            poll->stop();
            act();
        });
        poll->start(5);
    }

    static void workUntilStopped(const ProgressReport& progress)
    {
        while (progress(0.5))
            QThread::msleep(1);
    }

private slots:
    void theWindowTakesNothingButCancel()
    {
        Workbench bench(m_point);
        bench.click(Vec2(0, 0));
        whenBusy(bench, [&bench] {
            bench.key(Qt::Key_Delete);
            bench.key(Qt::Key_Left);
            bench.drag({0, 0}, {2, 2});
            bench.close();
            bench.click(bench.widget<QPushButton>("Cancel"));
        });
        QVERIFY(!runLongTask("Working", workUntilStopped));
        QVERIFY(bench.isVisible());
        QCOMPARE(bench.document().history().count(), 0);
        bench.key(Qt::Key_Delete);
        QCOMPARE(bench.scene().objectCount(), 0);
    }

    void abandonedWorkIsNotWaitedFor()
    {
        Workbench bench;
        const auto gate = std::make_shared<QSemaphore>();
        whenBusy(bench, [&bench] { bench.key(Qt::Key_Escape); });
        const auto stuck = [gate](const ProgressReport& /*progress*/) {
            gate->acquire();
            return 1;
        };
        const bool gaveUp = !resultOfLongTask("Working", stuck, Cancelling::Abandons);
        gate->release();
        QVERIFY(gaveUp);
    }

    void aCancelledEditChangesNothing()
    {
        Workbench bench(m_point);
        QSemaphore gate;
        whenBusy(bench, [&] {
            bench.key(Qt::Key_Escape);
            QTimer::singleShot(50, this, [&gate] { gate.release(); });
        });
        QVERIFY(!bench.document().edit("Delete", [&gate](const Scene&, Selection&) {
            gate.acquire();
            return Edit{{{0, Object()}}};
        }));
        QCOMPARE(bench.scene().objectCount(), 1);
        QCOMPARE(bench.document().history().count(), 0);
    }

    void aHeavyDragIsSketchedAndLandsExactly()
    {
        QByteArrayList objects{m_point};
        for (int i = 0; i < 13'000; ++i)
            objects << QString("{'id': 'c%1', 'type': 'circle', 'center': [%1, 5], 'radius': 0.25}")
                           .arg(i)
                           .toUtf8();
        Workbench bench(objects.join(','));
        bench.key(Qt::Key_A, Qt::ControlModifier);
        const std::size_t marks = bench.canvas().drawing().points.size();
        bench.pull(bench.pixelOf({0, 0}), bench.pixelOf({2, -1}));
        QVERIFY(!bench.document().isPreviewing());
        QVERIFY(bench.canvas().drawing().points.size() > marks);
        bench.mouse(QTest::MouseRelease, bench.pixelOf({2, -1}));
        QCOMPARE(bench.node("c12999").value().center(), Vec2(13'001, 4));
        QCOMPARE(bench.document().history().count(), 1);
    }
};

CAROM_TEST_SUITE(LongTaskTest)
#include "long_task_test.moc"
