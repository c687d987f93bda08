#pragma once

#include "tests/bench/peers/contest.h"

namespace carom::bench {

struct Timing {
    std::string name;
    double seconds = std::numeric_limits<double>::infinity(); // for one query, or one whole run
};

/// The best of Carom and of its peers. A batch may also be answered one query at a time.
struct Outcome {
    Timing carom;
    Timing caromBatched;
    Timing peer;
    Timing peerBatched;
};

/// Runs the contenders in turn, round after round. The first library is Carom.
/// Throws if anyone's answers are wrong.
Outcome race(const Contest& contest, std::span<const Library> libraries, Operation operation,
             int rounds);

inline bool isQuery(Operation operation)
{
    return operation != Operation::Build && operation != Operation::Crossings;
}

} // namespace carom::bench
