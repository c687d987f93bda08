#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QThreadPool;

namespace carom {

/// Takes the part done, 0 to 1, and returns false once the work should stop.
using ProgressReport = std::function<bool(double)>;

enum class Cancelling : std::uint8_t {
    Waits,    // for the work to stop, which may therefore use the caller's variables
    Abandons, // the work, which must own all that it uses
    NotOffered,
};

/// For all the window's work. It has threads to spare, so a save never queues behind a check.
QThreadPool& backgroundPool();

/// Runs `work` on another thread and waits for it. If it lasts long enough to notice, the window
/// goes on painting and shows the progress, and takes no input but Esc or Cancel.
/// Returns false if it was cancelled.
bool runLongTask(const QString& description, std::function<void(const ProgressReport&)> work,
                 Cancelling cancelling = Cancelling::Waits);

/// The same for work that returns something. None if it was cancelled.
template <class Work>
auto resultOfLongTask(const QString& description, Work work,
                      Cancelling cancelling = Cancelling::Waits)
{
    using Outcome = std::optional<std::invoke_result_t<Work, const ProgressReport&>>;
    const auto outcome = std::make_shared<Outcome>();
    const auto run = [outcome, work = std::move(work)](const ProgressReport& progress) {
        outcome->emplace(work(progress));
    };
    return runLongTask(description, run, cancelling) ? std::move(*outcome) : Outcome();
}

/// Timers go on meanwhile, and whatever they start must leave the document alone.
bool isLongTaskRunning();

void releaseInBackground(std::shared_ptr<const void> value);

/// Destroys the value on another thread. Freeing a million objects takes several frames.
template <class Value>
void discard(Value value)
{
    releaseInBackground(std::make_shared<Value>(std::move(value)));
}

} // namespace carom
