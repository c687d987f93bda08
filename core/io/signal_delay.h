#pragma once

#include <atomic>
#include <csignal>

namespace carom {

/// Stands for a save under way. It puts off a signal that would end the program, until the save's
/// temporary file is gone.
class SignalDelay {
public:
    SignalDelay() { ++state().delays; }
    SignalDelay(const SignalDelay&) = delete;
    SignalDelay& operator=(const SignalDelay&) = delete;
    ~SignalDelay()
    {
        if (--state().delays == 0 && isWaiting())
            std::raise(state().signal);
    }

    static bool isWaiting() { return state().signal != 0; }

    /// For a handler: lets the signal end the program as soon as it may. A second one does at once.
    static void endBy(int signal)
    {
        std::signal(signal, SIG_DFL);
        state().signal = signal;
        if (state().delays == 0)
            std::raise(signal);
    }

private:
    struct State {
        std::atomic<int> delays = 0;
        std::atomic<int> signal = 0;
    };

    static State& state()
    {
        static constinit State shared;
        return shared;
    }
};

} // namespace carom
