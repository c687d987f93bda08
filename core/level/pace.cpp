#include "core/level/pace.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom {

void Pace::startStage(double until)
{
    m_from = std::exchange(m_until, until);
    if (!report(0))
        throw Cancelled();
}

bool Pace::report(double partOfStage)
{
    m_done = std::max(m_done, std::lerp(m_from, m_until, partOfStage));
    return !m_progress || m_progress(m_done);
}

} // namespace carom
