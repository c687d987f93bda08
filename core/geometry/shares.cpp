#include "core/geometry/shares.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace carom {

void inShares(std::size_t count, std::size_t share,
              FunctionRef<void(std::size_t, std::size_t)> work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeShares = [&] {
        for (std::size_t begin = 0; (begin = next.fetch_add(share)) < count;)
            work(begin, std::min(begin + share, count));
    };
    std::size_t threads = count / share;
    if (threads > 1)
        threads = std::min<std::size_t>(threads, std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    // A thread that cannot start is deferred, and then finds its work done.
    while (others.size() + 1 < threads)
        others.push_back(std::async(std::launch::async | std::launch::deferred, takeShares));
    takeShares();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace carom
