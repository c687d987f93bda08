#include "app/window/long_task.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace carom {

bool runLongTask(QWidget& window, const QString& description,
                 const std::function<void(const ProgressReport&)>& work)
{
    using namespace std::chrono_literals;
    std::atomic<double> done = 0;
    std::atomic_bool cancelled = false;
    const std::future<void> task = std::async(std::launch::async, work, [&](double part) {
        done = part;
        return !cancelled;
    });
    if (task.wait_for(90ms) == std::future_status::ready)
        return true;

    QProgressDialog dialog({}, QProgressDialog::tr("Cancel"), 0, 100, &window);
    auto* label = new QLabel(description);
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.show();

    QEventLoop loop;
    QTimer poll;
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (task.wait_for(0ms) == std::future_status::ready)
            loop.quit();
        else
            dialog.setValue(std::min(int(100 * done), 99));
    });
    poll.start(15ms);
    loop.exec();
    cancelled = dialog.wasCanceled();
    task.wait();
    return !cancelled;
}

} // namespace carom
