#pragma once

#include <functional>
#include <memory>

namespace carom {

/// Thrown through long work when its caller cancels. It never reaches that caller.
struct Cancelled {};

/// For work that gives null if it was cancelled.
template <class T>
std::shared_ptr<T> unlessCancelled(std::shared_ptr<T> made)
{
    if (!made)
        throw Cancelled();
    return made;
}

/// Maps each stage's progress into the whole.
class Pace {
public:
    /// Takes the part done, 0 to 1. Returning false cancels.
    using Progress = std::function<bool(double)>;

    explicit Pace(Progress progress) : m_progress(std::move(progress)) {}

    /// The next stage runs until this part of the whole is done.
    void startStage(double until);
    /// False if the caller has cancelled.
    bool report(double partOfStage);
    Progress reporter()
    {
        return [this](double part) { return report(part); };
    }
    /// Cheap enough for every turn of a loop.
    void tick(double partOfStage = 0)
    {
        if (++m_ticks % 1024 == 0 && !report(partOfStage))
            throw Cancelled();
    }

private:
    Progress m_progress;
    double m_from = 0;
    double m_until = 0;
    double m_done = 0;
    unsigned m_ticks = 0;
};

} // namespace carom
