#include "core/io/figure/export_options.h"

#include "core/model/linked_level.h"

#include <QFileInfo>

namespace carom {

Result<FigureFormat, QString> figureFormatOf(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    for (std::size_t format = 0; format < figureExtensions.size(); ++format)
        if (extension == figureExtensions[format])
            return FigureFormat(format);
    return ExportOptions::tr("a figure's name must end in .svg, .pdf, .png or .tex");
}

Result<FigureWidth, QString> parseFigureWidth(const QString& text)
{
    const bool inPixels = text.endsWith("px");
    // TeX's point, since that is what \the\columnwidth prints.
    const QHash<QString, double> units{
        {"px", 1}, {"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72.27}};
    bool isNumber = false;
    const double unit = units.value(text.right(2));
    const double amount = unit > 0 ? unit * text.chopped(2).toDouble(&isNumber) : 0;
    if (!isNumber)
        return ExportOptions::tr("a width is a number and its unit, such as 80mm or 1200px, not "
                                 "\"%1\"")
            .arg(text);
    return FigureWidth{amount, inPixels};
}

double ExportOptions::resolution() const
{
    return dpi.value_or(width && width->inPixels ? pixelsPerInch : 2 * pixelsPerInch);
}

double ExportOptions::layoutWidth() const
{
    const FigureWidth wanted = width.value_or(FigureWidth());
    return wanted.amount * (wanted.inPixels ? pixelsPerInch / resolution() : pixelsPerMm);
}

QString ExportOptions::objection(FigureFormat format) const
{
    // Each test also fails for a NaN.
    if (!(resolution() >= 24 && resolution() <= 2400))
        return tr("the resolution must be from 24 to 2400 dpi");
    if (const double mm = layoutWidth() / pixelsPerMm; !(mm > 15 - 1e-9 && mm < 5000 + 1e-9))
        return tr("the width must be from 15 to 5000 mm, which at %1 dpi is %2 to %3 px")
            .arg(resolution())
            .arg(std::ceil(15 / 25.4 * resolution()))
            .arg(std::floor(5000 / 25.4 * resolution()));
    if (view && !(view->sizes().minCoeff() > 0 && view->sizes().allFinite()))
        return tr("the view must have a width and a height");
    if (!(speed >= 1e-3 && speed <= 1e3))
        return tr("the speed must be from 0.001 to 1000");
    if (animate && format != FigureFormat::Svg)
        return tr("only SVG can be animated");
    if (pictureOnly && format != FigureFormat::Tikz)
        return tr("only TikZ can be written as a picture without its document");
    return {};
}

std::optional<Key> lastResult(const Scene& scene)
{
    for (auto key = scene.nonWalls().rbegin(); key != scene.nonWalls().rend(); ++key)
        if (const Object& object = scene.object(*key);
            !object.hidden && (object.isConstruction() || scene.kind(*key) == Kind::Ball))
            return *key;
    return std::nullopt;
}

} // namespace carom
