#include "ui/render/figure_export.h"

#include "core/io/figure/svg_writer.h"
#include "core/io/figure/tikz_writer.h"
#include "core/io/save_file.h"
#include "core/io/scene/scene_file.h"
#include "ui/render/sheet_painter.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace carom {
namespace {

QString objectionToSize(const Sheet& sheet, const ExportOptions& options, FigureFormat format)
{
    if (format == FigureFormat::Png) {
        const QSize size = imageSizeOf(sheet, options.resolution() / pixelsPerInch);
        if (std::max(size.width(), size.height()) > 30'000 ||
            double(size.width()) * size.height() > 200e6)
            return ExportOptions::tr("the image would be %1 by %2 pixels, past the limit of 30,000 "
                                     "a side or 200 million in all")
                .arg(size.width())
                .arg(size.height());
    }
    // A circle may reach out three diagonals, and TeX's lengths end at 5758 mm.
    const double longest = format == FigureFormat::Tikz  ? 1300
                           : format == FigureFormat::Pdf ? 5080
                                                         : 0;
    if (const Vec2 mm = sheet.size / pixelsPerMm; longest > 0 && mm.maxCoeff() > longest)
        return ExportOptions::tr(
                   "the figure would be %1 by %2 mm, past this format's limit of %3 mm")
            .arg(qRound(mm.x()))
            .arg(qRound(mm.y()))
            .arg(longest);
    return {};
}

EncodedFigure encodeTikz(const Sheet& sheet, bool pictureOnly)
{
    QString missing;
    EncodedFigure figure{tikzOf(sheet, pictureOnly, missing)};
    if (!missing.isEmpty())
        figure.warnings << ExportOptions::tr("pdflatex's basic fonts lack these characters, which "
                                             "are drawn as boxes: %1")
                               .arg(missing);
    constexpr std::size_t mostForTex = 50'000;
    if (sheet.points.size() > mostForTex)
        figure.warnings << ExportOptions::tr("with %1 points, TeX will be slow and may run out of "
                                             "memory; a PDF suits this figure better")
                               .arg(sheet.points.size());
    return figure;
}

QByteArray pngOf(const Sheet& sheet, double scale)
{
    QBuffer buffer;
    // Light compression, which on line art takes half the time for a somewhat larger file.
    constexpr int quality = 70;
    return imageOf(sheet, scale).save(&buffer, "PNG", quality) ? buffer.data() : QByteArray();
}

} // namespace

std::unique_ptr<QCoreApplication> applicationForFonts()
{
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme and input method would look for a display.
    qputenv("QT_IM_MODULE", "none");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Nor is it worth a warning that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
#endif
    QGuiApplication::setDesktopSettingsAware(false);
    static int count = 1;
    static std::array<char, 6> name{"carom"};
    static std::array<char*, 2> arguments{name.data(), nullptr};
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

Result<Sheet, QString> sheetFor(const Scene& scene, const ExportOptions& options,
                                FigureFormat format)
{
    if (QString objection = options.objection(format); !objection.isEmpty())
        return objection;
    Sheet sheet = composeSheet(scene, options, sheetTextWidth());
    if (QString objection = objectionToSize(sheet, options, format); !objection.isEmpty())
        return objection;
    if (options.animate && !sheet.motion)
        return ExportOptions::tr("there is no moving ball to animate");
    return sheet;
}

EncodedFigure encodeFigure(const Sheet& sheet, const ExportOptions& options, FigureFormat format)
{
    switch (format) {
    case FigureFormat::Svg:
        return {svgOf(sheet, options)};
    case FigureFormat::Pdf:
        return {pdfOf(sheet)};
    case FigureFormat::Png:
        return {pngOf(sheet, options.resolution() / pixelsPerInch)};
    case FigureFormat::Tikz:
        break;
    }
    return encodeTikz(sheet, options.pictureOnly);
}

Result<SavedFigure, FileError> saveFigure(const Scene& scene, const QString& scenePath,
                                          const ExportOptions& options, const QString& path,
                                          const LevelProgress& progress)
{
    const auto format = figureFormatOf(path);
    if (!format)
        return FileError{path, {}, format.error()};
    if (isAmongFiles(path, {scenePath}) || isLevelSource(scene, path))
        return FileError{
            path, {}, ExportOptions::tr("the scene is read from this file; choose another name")};
    const auto sheet = sheetFor(scene, options, *format);
    if (!sheet)
        return FileError{path, {}, sheet.error()};
    const auto stopsAt = [&progress](double part) { return progress && !progress(part); };
    const FileError cancelled{path, {}, ExportOptions::tr("cancelled")};
    if (stopsAt(0.5))
        return cancelled;
    const EncodedFigure figure = encodeFigure(*sheet, options, *format);
    if (stopsAt(0.95))
        return cancelled;
    if (figure.bytes.isEmpty())
        return FileError{path, {}, ExportOptions::tr("there is not enough memory for the image")};
    if (auto error = saveFile(path, [&figure](QIODevice& file) { file.write(figure.bytes); }))
        return *error;
    return SavedFigure{sheet->size, figure.warnings};
}

} // namespace carom
