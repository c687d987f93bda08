#pragma once

#include "ui/document/long_task.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <future>

namespace carom {

/// Something that a frame shows, worked out when it is first needed after a change. If that takes
/// more than a frame, the last one stands in until `improved` is called.
template <class Value>
class KeptResult {
public:
    explicit KeptResult(const std::function<void()>& improved)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this, improved] {
            if (collect(std::chrono::milliseconds(0)))
                improved();
        });
    }

    void invalidate() { m_isStale = true; }
    /// The last one is of something else, and cannot stand in.
    void clear()
    {
        m_isStale = true;
        m_value.reset();
        m_pending = {};
    }

    /// `prepare` returns the work, which owns all that it uses.
    template <class Prepare>
    const Value& get(bool isSmall, Prepare prepare)
    {
        if (m_isStale && isSmall) {
            m_pending = {};
            m_value = std::make_unique<const Value>(prepare()());
            m_isStale = false;
        } else if (m_isStale && !m_pending.valid()) {
            const auto task = std::make_shared<std::packaged_task<Value()>>(prepare());
            m_pending = task->get_future();
            m_isStale = false;
            m_watcher.setFuture(QtConcurrent::run(&backgroundPool(), [task] { (*task)(); }));
            collect(std::chrono::milliseconds(12));
        }
        static const Value none{};
        return m_value ? *m_value : none;
    }

    bool isPending() const { return m_pending.valid(); }

private:
    bool collect(std::chrono::milliseconds patience)
    {
        if (!m_pending.valid() || m_pending.wait_for(patience) != std::future_status::ready)
            return false;
        m_value = std::make_unique<const Value>(m_pending.get());
        return true;
    }

    std::unique_ptr<const Value> m_value;
    bool m_isStale = true;
    std::future<Value> m_pending;
    QFutureWatcher<void> m_watcher;
};

} // namespace carom
