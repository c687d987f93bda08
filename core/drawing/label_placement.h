#pragma once

#include "core/drawing/drawing.h"

namespace carom {

/// A label in page coordinates that has no place yet.
struct PendingLabel {
    Label label;
    std::optional<Key> owner;
    bool wanted = false; // shown even on a crowded page
    Vec2 anchor;         // the middle of what it names, also if that is off the page
};

/// Adds each label to the drawing at the nearby place that hides the least of it. Labels never
/// cover each other: one with no free place is left out. The greater the `fussiness`, the
/// further a label goes to be clear of lines.
void placeLabels(std::span<const PendingLabel> labels, const Vec2& pageSize,
                 const MeasureText& measure, Drawing& drawing, double fussiness = 1);

/// A fine line from each label that had to go far to what it names.
void addLeaders(Drawing& drawing);

} // namespace carom
