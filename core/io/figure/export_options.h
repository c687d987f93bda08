#pragma once

#include "core/drawing/look.h"
#include "core/drawing/page.h"
#include "core/model/scene.h"

#include <QCoreApplication>

namespace carom {

struct CheckResult;

enum class FigureFormat : std::uint8_t { Svg, Pdf, Png, Tikz };
inline constexpr std::array<const char*, 4> figureExtensions{"svg", "pdf", "png", "tex"};

/// By the path's extension.
Result<FigureFormat, QString> figureFormatOf(const QString& path);

/// A figure is laid out in the pixels of CSS, which are those of the canvas.
inline constexpr double pixelsPerInch = 96;
inline constexpr double pixelsPerMm = pixelsPerInch / 25.4;

struct FigureWidth {
    double amount = 160;
    bool inPixels = false; // of the image, at its dpi; otherwise in millimetres
};

/// Reads the likes of `80mm`, `8cm`, `3.3in`, `240pt` and `1200px`.
Result<FigureWidth, QString> parseFigureWidth(const QString& text);

struct ExportOptions {
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    /// Without one, the figure is as wide as its content needs, up to FigureWidth's default.
    std::optional<FigureWidth> width;
    std::optional<double> dpi;
    Palette palette = Palette::Light;
    bool transparent = false;

    // With neither of these, the figure is cropped to all of its content.
    std::optional<Box> view;
    std::vector<Key> selection;

    bool notes = true;
    bool grid = false;
    bool axes = false;
    bool legend = false;
    std::optional<Key> working; // whose formulas go under the picture

    std::optional<Key> ball; // the one that is shown in full, however busy the scene
    std::size_t bounce = 0;  // of that ball
    bool animate = false;    // that ball
    double speed = 1;        // seconds of the trace to each second of the animation

    bool pictureOnly = false; // TikZ without a document round it
    QString fallbackTitle;    // for a scene that has none
    /// Its findings, reachable region and leak paths are drawn.
    std::shared_ptr<const CheckResult> checks;
    /// Further marks, which the frame is not cut round. It may be called on any thread.
    std::function<void(Page&)> overlay;

    double resolution() const;
    /// In the pixels of the layout.
    double layoutWidth() const;
    /// Why no figure of that format can be made with these options; empty if one can.
    QString objection(FigureFormat format) const;
};

/// The last visible ball or construction, whose working the window shows at first.
std::optional<Key> lastResult(const Scene& scene);

} // namespace carom
