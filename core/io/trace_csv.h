#pragma once

#include "core/geometry/trace/trace.h"
#include "core/model/scene.h"

#include <QIODevice>

namespace carom {

/// A row for the start, one for each bounce and one for the end, in constant memory.
void writeTraceCsv(const Scene& scene, Key ball, const TraceLimits& limits, QIODevice& device,
                   const std::function<bool(const Leg&)>& onLeg = {});

} // namespace carom
