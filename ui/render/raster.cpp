#include "ui/render/raster.h"

namespace carom {
namespace {

/// `weight` runs from 0 to 256. All four channels are mixed at once, 16 bits apart.
inline void blend(QRgb& pixel, QRgb color, unsigned weight)
{
    constexpr quint64 channels = 0x00ff00ff00ff00ff;
    constexpr quint64 half = 0x0080008000800080; // so that faint lines do not add up to grey
    const auto spread = [](QRgb rgb) { return (rgb | quint64(rgb) << 24) & channels; };
    const quint64 mixed =
        (spread(color) * weight + spread(pixel) * (256 - weight) + half) >> 8 & channels;
    pixel = QRgb(mixed | mixed >> 24);
}

/// The same sum, in a form that compilers turn into vector instructions.
void blendRun(QRgb* pixels, int count, QRgb color, unsigned weight)
{
    constexpr QRgb channels = 0x00ff00ff;
    const QRgb low = (color & channels) * weight;
    const QRgb high = (color >> 8 & channels) * weight;
    for (int i = 0; i < count; ++i)
        pixels[i] = ((low + (pixels[i] & channels) * (256 - weight)) >> 8 & channels) |
                    ((high + (pixels[i] >> 8 & channels) * (256 - weight)) & ~channels);
}

inline float unitClamp(float value)
{
    return std::min(std::max(value, 0.0F), 1.0F);
}

/// Rounds down, to a pixel from 0 to `size`.
inline int pixelAt(double coordinate, int size)
{
    return int(std::min(std::max(coordinate, 0.0), double(size)));
}

} // namespace

Raster::Raster(QImage& image)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_width(image.width()),
      m_height(image.height()), m_stride(int(image.bytesPerLine() / sizeof(QRgb)))
{
}

void Raster::path(std::span<const Vec2> points, double scale, const Pen& pen)
{
    double phase = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 from = scale * points[i - 1];
        const Vec2 to = scale * points[i];
        if (pen.period > 0)
            dashes(from, to, pen, phase);
        else if (pen.width <= 1)
            hairline(from, to, pen.color, pen.opacity * pen.width);
        else
            capsule(from, to, pen);
    }
}

void Raster::disc(const Vec2& center, double radius, const Pen& pen, float fill)
{
    if (pen.period > 0) {
        dashedCircle(center, radius, pen);
        return;
    }
    const float edge = pen.width / 2 + 0.5F;
    const float lineWeight = pen.width > 0 ? 256 * pen.opacity : 0;
    const double outer = radius + edge;
    const double inner = std::max(radius - edge, 0.0);
    const int lastRow = pixelAt(center.y() + outer + 1, m_height);
    for (int y = pixelAt(center.y() - outer, m_height); y < lastRow; ++y) {
        const double dy = y + 0.5 - center.y();
        const double outerReach = std::sqrt(std::max(outer * outer - dy * dy, 0.0));
        const double innerReach = std::sqrt(std::max(inner * inner - dy * dy, 0.0));
        const auto column = [&](double dx) { return pixelAt(center.x() + dx + 0.5, m_width); };
        QRgb* pixels = row(y);
        const auto shadeRim = [&](int first, int end) {
            for (int x = first; x < end; ++x) {
                const double dx = x + 0.5 - center.x();
                const auto out = float(std::sqrt(dx * dx + dy * dy) - radius);
                blend(pixels[x], pen.color,
                      unsigned(std::max(256 * fill * unitClamp(0.5F - out),
                                        lineWeight * unitClamp(edge - std::abs(out)))));
            }
        };
        const int left = column(-innerReach);
        const int right = column(innerReach);
        shadeRim(column(-outerReach), left);
        if (fill > 0)
            blendRun(pixels + left, right - left, pen.color, unsigned(256 * fill));
        shadeRim(right, column(outerReach));
    }
}

void Raster::box(const Box& box, QRgb color, float opacity)
{
    const int left = pixelAt(box.min().x() + 0.5, m_width);
    const int right = pixelAt(box.max().x() + 0.5, m_width);
    const int bottom = pixelAt(box.max().y() + 0.5, m_height);
    for (int y = pixelAt(box.min().y() + 0.5, m_height); y < bottom; ++y) {
        if (opacity == 1)
            std::fill(row(y) + left, row(y) + right, color);
        else
            blendRun(row(y) + left, right - left, color, unsigned(256 * opacity));
    }
}

/// Two pixels share each step along the longer axis. A step that the line only partly crosses
/// counts in part, so a mass of tiny lines shades evenly.
void Raster::hairline(Vec2 from, Vec2 to, QRgb color, float opacity)
{
    const bool steep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    if (steep) {
        from.reverseInPlace();
        to.reverseInPlace();
    }
    if (from.x() > to.x())
        from.swap(to);
    const double run = to.x() - from.x();
    if (run == 0)
        return;
    const int length = steep ? m_height : m_width;
    const auto breadth = unsigned(steep ? m_width : m_height);
    const std::ptrdiff_t forward = steep ? m_stride : 1;
    const std::ptrdiff_t sideways = steep ? 1 : m_stride;
    const double slope = (to.y() - from.y()) / run;

    // Fixed point, with 32 bits of fraction.
    constexpr double one = 4294967296.0;
    const int first = pixelAt(from.x(), length);
    const int last = pixelAt(to.x() + 1, length) - 1;
    const auto rise = qint64(slope * one);
    auto across = qint64((from.y() - 0.5 + (first + 0.5 - from.x()) * slope) * one);
    const auto shade = [&](int step, unsigned weight) {
        const auto lane = unsigned(across >> 32);
        const unsigned second = (unsigned(across) >> 24) * weight >> 8;
        if (lane < breadth)
            blend(m_pixels[step * forward + lane * sideways], color, weight - second);
        if (lane + 1 < breadth)
            blend(m_pixels[step * forward + (lane + 1) * sideways], color, second);
        across += rise;
    };
    const auto shadeEnd = [&](int step) {
        const double part = std::min(to.x(), step + 1.0) - std::max(from.x(), double(step));
        shade(step, unsigned(std::lrint(256 * opacity * std::max(part, 0.0))));
    };
    if (first > last)
        return;
    shadeEnd(first);
    const auto full = unsigned(256 * opacity);
    for (int step = first + 1; step < last; ++step)
        shade(step, full);
    if (last > first)
        shadeEnd(last);
}

/// Each pixel is shaded by its distance from the segment.
void Raster::capsule(const Vec2& from, const Vec2& to, const Pen& pen)
{
    const auto length = float((to - from).norm());
    const Eigen::Vector2f unit =
        length > 0 ? Eigen::Vector2f((to - from).cast<float>() / length) : Eigen::Vector2f(1, 0);
    const float reach = pen.width / 2 + 0.5F;
    const float weight = 256 * pen.opacity;
    const double left = std::min(from.x(), to.x()) - reach;
    const double right = std::max(from.x(), to.x()) + reach;
    const bool level = std::abs(unit.y()) < 1e-6F;
    const double drift = level ? 0 : unit.x() / unit.y();
    const double halfRun = level ? right - left : reach / std::abs(unit.y());

    const int lastRow = pixelAt(std::max(from.y(), to.y()) + reach + 0.5, m_height);
    for (int y = pixelAt(std::min(from.y(), to.y()) - reach + 0.5, m_height); y < lastRow; ++y) {
        const auto dy = float(y + 0.5 - from.y());
        const double middle = from.x() + drift * dy;
        const int first = pixelAt(std::max(middle - halfRun, left) + 0.5, m_width);
        const int end = pixelAt(std::min(middle + halfRun, right) + 0.5, m_width);
        QRgb* pixels = row(y);
        auto dx = float(first + 0.5 - from.x());
        for (int x = first; x < end; ++x, dx += 1) {
            const float along = unit.x() * dx + unit.y() * dy;
            const float aside = unit.x() * dy - unit.y() * dx;
            const float past = std::max(-along, along - length);
            const float distance =
                past > 0 ? std::sqrt(aside * aside + past * past) : std::abs(aside);
            blend(pixels[x], pen.color, unsigned(weight * unitClamp(reach - distance)));
        }
    }
}

/// `phase` is how far into a period the line starts, and afterwards ends.
void Raster::dashes(const Vec2& from, const Vec2& to, const Pen& pen, double& phase)
{
    const double length = (to - from).norm();
    if (length == 0)
        return;
    const Vec2 unit = (to - from) / length;
    for (int dash = 0; dash * pen.period - phase < length; ++dash) {
        const double start = dash * pen.period - phase;
        if (start + pen.dash > 0)
            capsule(from + std::max(start, 0.0) * unit,
                    from + std::min(start + pen.dash, length) * unit, pen);
    }
    phase = std::fmod(phase + length, pen.period);
}

void Raster::dashedCircle(const Vec2& center, double radius, const Pen& pen)
{
    // A whole number of dashes, so that there is no seam.
    constexpr double fullTurn = 2 * std::numbers::pi;
    const int count = std::max(int(fullTurn * radius / pen.period), 4);
    const auto at = [&](double turns) -> Vec2 {
        return center + radius * Vec2(std::cos(fullTurn * turns), std::sin(fullTurn * turns));
    };
    for (int dash = 0; dash < count; ++dash)
        capsule(at(double(dash) / count), at((dash + double(pen.dash) / pen.period) / count), pen);
}

} // namespace carom
