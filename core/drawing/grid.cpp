#include "core/drawing/grid.h"

namespace carom {
namespace {

void addGridLine(Page& page, int axis, double pixel, Ink ink)
{
    std::array<Vec2, 2> ends{Vec2::Zero(), page.viewport().size};
    ends[0][axis] = ends[1][axis] = pixel;
    page.drawing().add(Drawing::Form::Path, ends, {ink, Layer::Grid, Dash::Solid, 1});
}

QString tickText(double coordinate)
{
    return QString::number(coordinate + 0.0, 'g', 15).replace(u'-', u'−');
}

} // namespace

GridSpacing::GridSpacing(double scale)
{
    constexpr double closestLines = 15; // pixels
    const double least = closestLines / scale;
    m_exponent = int(std::floor(std::log10(least)));
    const double leading = least / std::pow(10.0, m_exponent);
    m_digit = leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10;
    m_divisions = m_digit == 5 ? 4 : 5;
}

double GridSpacing::minorLine(double index) const
{
    const double power = std::pow(10.0, std::abs(m_exponent));
    return m_exponent < 0 ? index * m_digit / power : index * m_digit * power;
}

void drawGrid(Page& page, bool crisp)
{
    const Viewport& view = page.viewport();
    const GridSpacing spacing(view.scale);
    const Box visible = view.visible();
    page.setOwner(std::nullopt, false);

    // Three passes, so that stronger lines lie over weaker ones.
    for (const Ink ink : {Ink::MinorGrid, Ink::MajorGrid, Ink::Axis}) {
        for (const int axis : {0, 1}) {
            const double first = std::ceil(visible.min()[axis] / spacing.minor());
            const int count = int(view.size[axis] / (view.scale * spacing.minor())) + 1;
            for (int step = 0; step < count; ++step) {
                const double index = first + step;
                const bool major = std::fmod(index, spacing.divisions()) == 0;
                if (ink != (index == 0 ? Ink::Axis : major ? Ink::MajorGrid : Ink::MinorGrid))
                    continue;
                const double coordinate = spacing.minorLine(index);
                Vec2 pixel = view.toPage(Vec2::Constant(coordinate));
                addGridLine(page, axis, crisp ? std::floor(pixel[axis]) + 0.5 : pixel[axis], ink);
                // The corner is left empty, since a number there could belong to either edge.
                const double fromCorner = axis == 0 ? pixel.x() : view.size.y() - pixel.y();
                if (!major || fromCorner < 28)
                    continue;
                // Numbers run along the bottom and left edges, clear of the figure.
                pixel[1 - axis] = axis == 0 ? view.size.y() - 1 : 1;
                const Vec2 at = view.toScene(pixel);
                const Vec2 inwards = axis == 0 ? Vec2(0, -1) : Vec2(1, 0);
                page.label({tickText(coordinate), TextStyle::Tick, Ink::Grey, at, at,
                            view.flipped(inwards)});
            }
        }
    }
}

} // namespace carom
