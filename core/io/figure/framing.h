#pragma once

#include "core/io/figure/export_options.h"
#include "core/io/figure/typesetter.h"

namespace carom {

/// The clear space round a figure's ink, in pixels.
inline constexpr double figureMargin = 4;

struct Framing {
    Viewport viewport;
    /// Set if the frame was cut round these labels, which must then keep their places.
    std::optional<std::vector<Drawing::Text>> labels;
    /// There was no room for the labels round the picture.
    bool isCramped = false;
};

/// The part of the scene that the figure shows, at the largest scale at which it fits.
Framing frameFigure(const Scene& scene, const ExportOptions& options, Typesetter& typesetter);

/// All but the bulk, with nothing selected. The labels are yet to be placed.
void drawFigure(const Scene& scene, const ExportOptions& options, Page& page);
void placeFigureLabels(Typesetter& typesetter, Page& page);

} // namespace carom
