#include "ui/document/long_task.h"

#include "ui/document/busy_sign.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QScopedValueRollback>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <future>

namespace carom {
namespace {

bool longTaskRunning = false;

/// Always the same thread, since the allocator reuses freed memory only within a thread.
QThreadPool& awaitedPool()
{
    static QThreadPool* const pool = [] {
        auto* single = new QThreadPool(qApp);
        single->setMaxThreadCount(1);
        single->setExpiryTimeout(-1);
        return single;
    }();
    return *pool;
}

} // namespace

QThreadPool& backgroundPool()
{
    static QThreadPool* const pool = [] {
        QThreadPool* global = QThreadPool::globalInstance();
        global->setMaxThreadCount(std::max(global->maxThreadCount(), 16));
        return global;
    }();
    return *pool;
}

bool runLongTask(const QString& description, std::function<void(const ProgressReport&)> work,
                 Cancelling cancelling)
{
    using namespace std::chrono_literals;
    struct Shared {
        std::packaged_task<void(const ProgressReport&)> task;
        std::atomic<double> done = 0;
        std::atomic_bool cancelled = false;
    };
    const auto shared = std::make_shared<Shared>();
    shared->task = decltype(Shared::task)(std::move(work));
    std::future<void> ending = shared->task.get_future();
    (cancelling == Cancelling::Abandons ? backgroundPool() : awaitedPool()).start([shared] {
        shared->task([&shared](double part) {
            shared->done = part;
            return !shared->cancelled;
        });
    });
    const auto endsWithin = [&ending](std::chrono::milliseconds time) {
        return ending.wait_for(time) == std::future_status::ready;
    };

    if (!endsWithin(30ms)) {
        const QScopedValueRollback running(longTaskRunning, true);
        // At first input only waits, so that a short task neither flickers nor loses a key.
        for (const QDeadlineTimer shortTask(60ms); !shortTask.hasExpired() && !endsWithin(4ms);)
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        if (!endsWithin(0ms)) {
            BusySign sign(description, cancelling != Cancelling::NotOffered);
            QEventLoop loop;
            QTimer poll;
            QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
                shared->cancelled = sign.wasCancelled();
                sign.setProgress(shared->done);
                if (endsWithin(0ms) || (shared->cancelled && cancelling == Cancelling::Abandons))
                    loop.quit();
            });
            poll.start(8ms);
            loop.exec();
            // The loop also ends when the program is told to quit.
            shared->cancelled = shared->cancelled || (!endsWithin(0ms) && sign.canBeCancelled());
            if (shared->cancelled && cancelling == Cancelling::Abandons)
                return false;
        }
    }
    ending.get();
    return !shared->cancelled;
}

bool isLongTaskRunning()
{
    return longTaskRunning;
}

void releaseInBackground(std::shared_ptr<const void> value)
{
    backgroundPool().start([last = std::move(value)]() mutable { last.reset(); });
}

} // namespace carom
