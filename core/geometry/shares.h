#pragma once

#include "core/geometry/index/function_ref.h"

#include <cstddef>

namespace carom {

/// Calls work(begin, end) for each share of 0 to `count`, on as many cores as there are whole
/// shares for. A share should be enough work to be worth starting a thread.
void inShares(std::size_t count, std::size_t share,
              FunctionRef<void(std::size_t, std::size_t)> work);

} // namespace carom
