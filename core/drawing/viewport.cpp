#include "core/drawing/viewport.h"

#include "core/geometry/tolerance.h"

namespace carom {
namespace {

double usableScale(double scale, const Vec2& center)
{
    constexpr double widest = 100 / largestNumber;
    constexpr double closest = 1e12;
    return std::clamp(scale, widest, std::min(closest, 1 / tolerance(1e-3 + magnitude(center))));
}

Vec2 usableCenter(const Vec2& center)
{
    return center.cwiseMax(-largestNumber).cwiseMin(largestNumber);
}

} // namespace

Box Viewport::visible(double margin) const
{
    const Vec2 reach = (size / 2 + Vec2::Constant(margin)) / scale;
    return {center - reach, center + reach};
}

Viewport Viewport::panned(const Vec2& pixels) const
{
    Viewport view = *this;
    view.center = usableCenter(center - flipped(pixels) / scale);
    return view;
}

Viewport Viewport::zoomed(double factor, const Vec2& pixel) const
{
    Viewport view = *this;
    const Vec2 kept = toScene(pixel);
    view.scale = usableScale(scale * factor, usableCenter(kept));
    view.center = usableCenter(kept + (center - kept) * (scale / view.scale));
    return view;
}

Viewport Viewport::fitted(const Box& box, double margin) const
{
    Viewport view = *this;
    view.center = usableCenter(box.center());
    const Vec2 room = (size - Vec2::Constant(2 * margin)).cwiseMax(size / 2).cwiseMax(1);
    const double unitsPerPixel = box.sizes().cwiseQuotient(room).maxCoeff();
    view.scale = usableScale(unitsPerPixel > 0 ? 1 / unitsPerPixel : scale, view.center);
    return view;
}

} // namespace carom
