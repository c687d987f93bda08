#pragma once

#include "core/drawing/viewport.h"
#include "core/model/node.h"

namespace carom {

/// A ball's trace, in the pixels of a page. Between two keys a coordinate is a cubic in time that
/// never turns back, which is what SVG can play. So a flight, being a quadratic, is exact.
struct Motion {
    struct Keyframe {
        double time;
        double value;
        // The inner control values of the Bézier curve that leads here, from 0 to 1.
        double firstControl = 0;
        double secondControl = 1;
    };

    std::array<std::vector<Keyframe>, 2> axes;
    double duration = 0; // of the trace
    double speed = 1;
    double radius = 0;
    Ink ink = Ink::Black;
};

/// As far as the ball's trail goes, or until it has left the page. Nothing if it does not move.
std::optional<Motion> motionOf(const Node& ball, const Viewport& viewport, double speed);

} // namespace carom
